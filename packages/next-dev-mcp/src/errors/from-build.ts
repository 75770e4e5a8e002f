import type { BuildIssue } from "../next/build-message.js";
import { withCodeFrame } from "./code-frame.js";
import type { Fault } from "./fault.js";

/** The errors among `issues`, with the source around each. */
export function buildFaults(dir: string, issues: BuildIssue[], urls?: string[]): Fault[] {
  return issues
    .filter(({ severity }) => severity === "error")
    .map(({ message, file, line, column }) =>
      withCodeFrame(dir, { kind: "build", message, file, line, column, urls }),
    );
}
