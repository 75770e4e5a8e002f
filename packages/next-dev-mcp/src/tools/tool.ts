import { z } from "zod";
import type { DevServer } from "../dev-server.js";

/** How a caller follows a call, and cancels it. */
export interface Call {
  signal: AbortSignal;
  progress: (done: number, total: number, message: string) => void;
}

export interface ToolCall extends Call {
  /** Adds a JPEG image to the answer. */
  attach: (jpeg: Buffer) => void;
}

export interface DevTool<Input extends z.ZodType = z.ZodType, Output extends z.ZodType = z.ZodType> {
  name: string;
  /** A model reads this on every turn: keep it short and exact. */
  description: string;
  input: Input;
  output: Output;
  /** False if the tool can make the app change something, as by submitting a form. */
  readOnly: boolean;
  /** What it returns is redacted and sent as structured content. What it throws reaches the agent as `isError`. */
  run(dev: DevServer, input: z.output<Input>, call: ToolCall): z.input<Output> | Promise<z.input<Output>>;
}

export function defineTool<Input extends z.ZodType, Output extends z.ZodType>(
  tool: DevTool<Input, Output>,
): DevTool<Input, Output> {
  return tool;
}

/** The inputs of a tool that opens pages behind a login. */
export const login = {
  cookies: z.record(z.string(), z.string()).optional().describe("By name, for pages behind a login"),
  storageState: z.string().optional().describe("The path of a Playwright storage state file"),
};
