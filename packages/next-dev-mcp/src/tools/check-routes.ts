import { z } from "zod";
import { redactedJson, redactor } from "../access/redact.js";
import { stateFile, writeState } from "../access/state-folder.js";
import { withVisitor } from "../browser/visitor.js";
import { baselineName, loadBaseline, saveBaseline, type Snapshot, snapshotOf } from "../sweep/baseline.js";
import { compareTwice } from "../sweep/compare-twice.js";
import { briefReport, fullReport, report } from "../sweep/report.js";
import { select } from "../sweep/select.js";
import { sweep } from "../sweep/sweep.js";
import { defineTool, login } from "./tool.js";

const REPORT_FILE = "last-check.json";
const params = z.record(z.string(), z.union([z.string(), z.array(z.string())]));

export const checkRoutes = defineTool({
  name: "check_routes",
  description:
    "Compiles routes and opens each page in a headless browser; reports status, located errors, hydration " +
    "mismatches and failed requests. All routes by default. Sends only GET. To see what a change broke: " +
    "saveAs before it, compareWith after it.",
  input: z.object({
    routes: z.array(z.string()).optional().describe("Such as /blog/[slug], /blog/hello or /blog/*"),
    files: z.array(z.string()).optional().describe("Check the routes that these files can affect"),
    params: z
      .record(z.string(), z.union([params, z.array(params)]))
      .optional()
      .describe('By route: {"/blog/[slug]": {"slug": "a"}}. Default: generateStaticParams, then links seen'),
    handlers: z.boolean().default(false).describe("Also GET route handlers and API routes"),
    saveAs: baselineName.optional(),
    compareWith: baselineName.optional(),
    ...login,
  }),
  output: report.extend({
    omitted: z
      .record(z.string(), z.number())
      .optional()
      .describe("For each list, how many more reportFile has"),
    reportFile: z.string(),
  }),
  readOnly: true,
  run(dev, input, call) {
    const { dir } = dev.next;
    const startedAt = performance.now();
    const baseline = input.compareWith === undefined ? undefined : loadBaseline(dir, input.compareWith);
    const chosen = select(dev, input);

    return withVisitor(dev, { ...input, signal: call.signal, readOnly: true }, async (open) => {
      const found = await sweep(dev, chosen, open, {
        ...call,
        handlers: input.handlers,
        earlierUrls: ({ route }) =>
          (baseline?.pages ?? [])
            .filter((page) => page.route === route && route.includes("[") && !page.url.includes("["))
            .map(({ url }) => new URL(dev.origin() + url)),
      });
      const now: Snapshot = {
        version: 1,
        routes: dev.routes().map(({ route }) => route),
        pages: found.outcomes.map((outcome) => snapshotOf(outcome, dev.origin())),
      };
      const comparison = baseline && (await compareTwice(dev, open, baseline, now, found.outcomes));
      const seconds = Math.round((performance.now() - startedAt) / 100) / 10;
      const full = fullReport(found, { config: await dev.configFaults(), comparison, seconds });
      if (chosen.length === 0) full.notChecked.push({ reason: "No route was selected", routes: [] });

      call.signal.throwIfAborted();
      if (input.saveAs !== undefined) saveBaseline(dir, input.saveAs, now);
      writeState(dir, REPORT_FILE, redactedJson({ version: 1, ...full }, redactor(dev.token, process.env)));
      return { ...briefReport(full), reportFile: stateFile(dir, REPORT_FILE) };
    });
  },
});
