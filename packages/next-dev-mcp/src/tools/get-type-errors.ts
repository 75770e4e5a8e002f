import { z } from "zod";
import { listFaults } from "../answers/fit.js";
import { fault, omitted } from "../answers/shapes.js";
import { withCodeFrame } from "../errors/code-frame.js";
import { typeErrors } from "../errors/from-typescript.js";
import { defineTool } from "./tool.js";

/** More than this many never fit into an answer, so their files are not read. */
const MAX_FRAMED = 300;

export const getTypeErrors = defineTool({
  name: "get_type_errors",
  description: "Runs the project's TypeScript compiler, incrementally, and lists its errors.",
  input: z.object({
    contains: z.string().optional().describe("Only errors in files whose path contains this"),
  }),
  output: z.object({
    typescriptVersion: z.string(),
    total: z.number(),
    errors: z.array(fault),
    omitted,
    notChecked: z.array(z.string()),
  }),
  readOnly: true,
  async run({ next: { dir, config }, imports }, { contains = "" }, { signal }) {
    const tsconfig = config.typescript.tsconfigPath ?? "tsconfig.json";
    const { version, faults, skipped } = await typeErrors({ dir, tsconfig, imports }, signal);
    const matching = faults.filter(({ file }) => !file || file.includes(contains));
    const framed = matching.map((found, index) => (index < MAX_FRAMED ? withCodeFrame(dir, found) : found));
    const notChecked =
      skipped > 0 ? [`The types in ${skipped} file(s), until the errors above are fixed.`] : [];
    return { typescriptVersion: version, total: faults.length, ...listFaults(framed), notChecked };
  },
});
