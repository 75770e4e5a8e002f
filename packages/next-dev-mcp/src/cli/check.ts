import { readFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { type Report, report } from "../sweep/report.js";
import { callTool } from "./call-tool.js";
import { findProject } from "./find-project.js";
import { withServer } from "./own-server.js";
import { formatReport, plain } from "./print-report.js";

export interface CheckOptions {
  dir: string;
  files?: string[];
  handlers?: boolean;
  save?: string;
  compare?: string;
  storageState?: string;
  bundler?: string;
  json?: boolean;
}

export const EXIT = { passed: 0, broken: 1, couldNotCheck: 2 } as const;

/** Runs `check_routes` for a person or a CI job, and gives the exit code. */
export async function check(routes: string[], options: CheckOptions): Promise<number> {
  const input = {
    routes: routes.length > 0 ? routes : undefined,
    files: options.files?.map((file) => path.resolve(file)),
    handlers: options.handlers,
    saveAs: options.save,
    compareWith: options.compare,
    storageState: options.storageState && path.resolve(options.storageState),
  };
  const interrupt = new AbortController();
  const { signal } = interrupt;
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(name, () => interrupt.abort());

  const flags = options.bundler ? [`--${options.bundler}`] : [];
  const found = await withServer(findProject(options.dir), { flags, signal }, async (server) => {
    const { isError, content, structuredContent } = await callTool(server, "check_routes", input, {
      signal,
      progress: progressDisplay(),
    }).finally(() => process.stderr.isTTY && process.stderr.write("\r\x1b[K"));
    if (isError) throw new Error(content[0]?.type === "text" ? content[0].text : "The check failed.");
    // The answer is cut to suit a model. The file has it all.
    const { reportFile } = z.object({ reportFile: z.string() }).parse(structuredContent);
    return report.parse(JSON.parse(readFileSync(reportFile, "utf8")));
  });

  const color = process.stdout.isTTY && process.stdout.hasColors();
  console.log(options.json ? JSON.stringify(found, null, 2) : formatReport(found, color));
  return exitCode(found);
}

/** Against a baseline, only what has broken since counts. Without a browser, nothing can be said to have passed. */
export function exitCode({ summary, comparison, errors }: Report): number {
  const problems = comparison ? comparison.newlyBroken.length : summary.broken + errors.length;
  return problems > 0
    ? EXIT.broken
    : summary.inBrowser && summary.checked > 0
      ? EXIT.passed
      : EXIT.couldNotCheck;
}

/** One line that is redrawn on a terminal, and a line for each tenth in a log. */
function progressDisplay(): (done: number, total: number, message: string) => void {
  let lastTenth = -1;
  return (done, total, message) => {
    const percent = Math.floor((100 * done) / total);
    const line = plain(`${String(percent).padStart(3)}% ${message}`);
    const tenth = Math.floor(percent / 10);
    if (process.stderr.isTTY)
      process.stderr.write(`\r\x1b[K${line.slice(0, (process.stderr.columns || 80) - 1)}`);
    else if (tenth > lastTenth) console.error(line);
    lastTenth = tenth;
  };
}
