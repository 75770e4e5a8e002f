import { z } from "zod";
import { fit, listFaults } from "../answers/fit.js";
import { failedRequest, fault, omitted, segment } from "../answers/shapes.js";
import { compileAndOpen } from "../browser/open-route.js";
import { clip } from "../errors/fault.js";
import { ownUrl } from "../routes/urls.js";
import { segmentsOfPage } from "./page-segments.js";
import { defineTool, login } from "./tool.js";

const MAX_STEPS = 10;
const MAX_TEXT = 2000;
const SIDE_LIST_BYTES = 4000;

export const visitPage = defineTool({
  name: "visit_page",
  description:
    "Opens one URL of the app in a headless browser, clicks and fills in if asked, and returns its errors, " +
    "console, failed requests, text and segments. Each call starts with a fresh profile.",
  input: z.object({
    url: z.string().describe("A path such as /cart"),
    steps: z
      .array(
        z.union([
          z.strictObject({ click: z.string() }),
          z.strictObject({ fill: z.string(), value: z.string() }),
        ]),
      )
      .max(MAX_STEPS)
      .optional()
      .describe('With CSS or text= selectors: [{"fill": "#name", "value": "Ada"}, {"click": "text=Save"}]'),
    screenshot: z.boolean().default(false),
    ...login,
  }),
  output: z.object({
    url: z.string(),
    status: z.number().optional(),
    redirectedTo: z.string().optional().describe("Where the browser ended up, if elsewhere"),
    title: z.string().optional(),
    text: z.string(),
    errors: z.array(fault),
    omitted,
    console: z.array(z.object({ level: z.string(), text: z.string() })),
    failedRequests: z.array(failedRequest),
    segments: z.array(segment),
    notChecked: z.array(z.string()),
  }),
  readOnly: false,
  async run(dev, input, call) {
    const visit = await compileAndOpen(dev, ownUrl(dev, input.url), { ...input, ...call, readOnly: false });
    if (visit.screenshot) call.attach(visit.screenshot);
    const wasSkipped = !visit.inBrowser && (input.screenshot || !!input.steps?.length);
    return {
      url: visit.url,
      status: visit.status,
      redirectedTo: visit.redirectedTo,
      title: visit.state?.title,
      text: clip(visit.text, MAX_TEXT),
      ...listFaults(visit.faults, 12_000),
      console: fit(
        visit.console.map(({ level, text }) => ({ level, text: clip(text, 500) })),
        SIDE_LIST_BYTES,
      ).items,
      failedRequests: fit(visit.failedRequests, SIDE_LIST_BYTES).items,
      segments: visit.state ? segmentsOfPage(dev, visit.state) : [],
      notChecked: [
        ...visit.notes,
        ...(wasSkipped ? ["No page was opened, so there were no steps or screenshot."] : []),
      ],
    };
  },
});
