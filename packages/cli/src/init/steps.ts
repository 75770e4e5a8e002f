import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { CannotEdit, type Insertion, Source } from "./source.js";

/** What `init` does about one file. All steps are worked out before the first is taken. */
export type Step =
  | { action: "keep"; file: string }
  | { action: "check"; file: string; why: string }
  | { action: "create" | "edit"; file: string; text: string; added: string }
  | { action: "manual"; file: string; why: string; added: string };

export const create = (file: string, text: string): Step => ({ action: "create", file, text, added: text });

/** `change` gives the insertions, none if the work is done, or throws `CannotEdit` to have `byHand` printed. */
export function edit(
  dir: string,
  file: string,
  byHand: string,
  change: (source: Source) => Insertion[],
): Step {
  try {
    const source = Source.read(join(dir, file));
    const insertions = change(source);
    if (insertions.length === 0) return { action: "keep", file };
    const text = source.with(insertions);
    const before = new Set(source.text.split(/\r\n?|\n/));
    const added = text.split(/\r\n?|\n/).filter((line) => !before.has(line));
    return { action: "edit", file, text, added: added.join("\n") };
  } catch (error) {
    if (!(error instanceof CannotEdit)) throw error;
    return { action: "manual", file, why: error.message, added: byHand };
  }
}

export function take(dir: string, step: Step): void {
  if (step.action !== "create" && step.action !== "edit") return;
  const path = join(dir, step.file);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, step.text, { flag: step.action === "create" ? "wx" : "w" });
}
