import { z } from "zod";
import { fit, listFaults } from "../answers/fit.js";
import { fault, omitted } from "../answers/shapes.js";
import { clip, type Fault, headline, mergeFaults } from "../errors/fault.js";
import { buildFaults } from "../errors/from-build.js";
import { openPages, pageInput } from "./open-pages.js";
import { defineTool } from "./tool.js";

const SIDE_LIST_BYTES = 3000;

export const getErrors = defineTool({
  name: "get_errors",
  description:
    "Current config, build, server and browser errors, each once, with file, line and code frame. Without url: " +
    "all that has been seen so far, in any tab or request. With url: that page's. Type errors are not included.",
  input: pageInput,
  output: z.object({
    errors: z.array(fault),
    omitted,
    unconfirmed: z.array(fault).optional().describe("Seen before an edit or a clean request, and not since"),
    checked: z.object({
      tabs: z.array(z.string()),
      visited: z
        .object({
          url: z.string(),
          inBrowser: z.boolean(),
          status: z.number().optional(),
          redirectedTo: z.string().optional(),
        })
        .optional(),
      requests: z.number().describe("Recent requests whose server errors are included"),
    }),
    notChecked: z.array(z.string()),
  }),
  readOnly: true,
  async run(dev, { url }, call) {
    const { path, tabs, visit, notes } = await openPages(dev, url, call);
    const [config, build, { standing, unconfirmed }] = await Promise.all([
      dev.configFaults(),
      visit ? [] : dev.compiler.errors(dev.routes),
      dev.ledger.faults(),
    ]);
    const isAskedAbout = ({ urls }: Fault): boolean => !path || !urls || urls.includes(path);
    const doubts = unconfirmed.filter(isAskedAbout).map(({ kind, file, line, urls, ...rest }) => ({
      kind,
      message: clip(headline(rest), 200),
      file,
      line,
      urls,
    }));

    return {
      ...listFaults(
        mergeFaults([
          ...config,
          ...buildFaults(dev.next.dir, build),
          ...(visit?.faults ?? []),
          ...standing.filter(isAskedAbout),
        ]),
      ),
      unconfirmed: doubts.length > 0 ? listFaults(doubts, SIDE_LIST_BYTES).errors : undefined,
      checked: {
        tabs: fit(
          tabs.map((tab) => tab.url),
          SIDE_LIST_BYTES,
        ).items,
        visited: visit && {
          url: visit.url,
          inBrowser: visit.inBrowser,
          status: visit.status,
          redirectedTo: visit.redirectedTo,
        },
        requests: dev.requests.records.length,
      },
      notChecked: [
        ...notes,
        path
          ? "Other routes (check_routes), and types (get_type_errors)."
          : "Routes that nobody has requested (check_routes), and types (get_type_errors).",
      ],
    };
  },
});
