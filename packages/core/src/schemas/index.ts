export { prepareInput, repairArguments } from "./input.js";
export { prepareOutput, type PreparedOutput } from "./output.js";
export { repairParams } from "./repair/params.js";
export type { SchemaUse } from "./source.js";
export { wrapOutputSchema } from "./listing/wrap.js";
