import { existsSync } from "node:fs";
import { join } from "node:path";
import { CannotEdit, Source } from "./source.js";

const extensions = ["ts", "js", "tsx", "jsx", "mts", "mjs", "cts", "cjs"];

/** The file with this name and any extension of code. */
export function findFile(dir: string, stem: string): string | undefined {
  return extensions.map((extension) => `${stem}.${extension}`).find((file) => existsSync(join(dir, file)));
}

/** Reads a file only to learn from it: one that cannot be read teaches nothing. */
export function peek(dir: string, file: string | undefined): Source | undefined {
  try {
    return file === undefined ? undefined : Source.read(join(dir, file));
  } catch (error) {
    if (error instanceof CannotEdit) return undefined;
    throw error;
  }
}
