import { readFileSync } from "node:fs";
import path from "node:path";
import { clip, type Fault } from "./fault.js";

type Place = Pick<Fault, "file" | "line" | "column">;

const MAX_MESSAGE = 1200;
const MAX_ROW = 160;
const CONTEXT_ROWS = 2;

export function sourceLines(dir: string, file: string): string[] {
  try {
    return readFileSync(path.join(dir, file), "utf8").split(/\r?\n/);
  } catch {
    return [];
  }
}

/** Shortens a finding's message, and adds the source around its place. */
export function withCodeFrame<Finding extends Place & { message: string }>(
  dir: string,
  finding: Finding,
): Finding & { codeFrame?: string } {
  const { file, line, column = 1 } = finding;
  const message = clip(finding.message, MAX_MESSAGE);
  const lines = file && line ? sourceLines(dir, file) : [];
  if (!line || line > lines.length) return { ...finding, message };

  const first = Math.max(1, line - CONTEXT_ROWS);
  const width = String(line + CONTEXT_ROWS).length;
  const rows = lines.slice(first - 1, line + CONTEXT_ROWS).flatMap((text, index) => {
    const isFaulty = first + index === line;
    const row =
      `${isFaulty ? ">" : " "} ${String(first + index).padStart(width)} | ${clip(text, MAX_ROW)}`.trimEnd();
    if (!isFaulty || column > MAX_ROW) return [row];
    return [row, `  ${" ".repeat(width)} | ${text.slice(0, column - 1).replace(/\S/g, " ")}^`];
  });
  return { ...finding, message, codeFrame: rows.join("\n") };
}
