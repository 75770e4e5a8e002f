import { configProblems } from "../next/config-problems.js";
import type { NextDev } from "../next/next-dev.js";
import { relativePath } from "../next/project-path.js";
import type { Fault } from "./fault.js";

export async function configFaults(next: NextDev): Promise<Fault[]> {
  const file = next.config.configFile && relativePath(next.dir, next.config.configFile);
  return (await configProblems(next)).map((message) => ({ kind: "config", message, file }));
}
