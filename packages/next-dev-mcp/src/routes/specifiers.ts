import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type { ResolverFactory } from "oxc-resolver";
import { walk } from "./walk.js";

const EXTENSIONS = [".tsx", ".ts", ".jsx", ".js", ".mjs", ".cjs", ".json", ".mdx"];

/** Finds the files that imports name, as seen from a folder and through the project's aliases. It caches the disk. */
export interface Specifiers {
  /** Nothing if there is no such file. */
  fileOf(specifier: string, from: string): string | undefined;
  /** All that a template such as `./posts/${slug}.mdx` can name. A bundler compiles each of them. */
  filesOf(template: string, from: string): string[];
}

export function specifiersOf(dir: string): Specifiers {
  // Loaded here so that a dev server which nobody asks does not pay for it.
  const oxc: { ResolverFactory: typeof ResolverFactory } = createRequire(import.meta.url)("oxc-resolver");
  const configFile = ["tsconfig.json", "jsconfig.json"]
    .map((name) => path.join(dir, name))
    .find((file) => existsSync(file));
  const options = {
    extensions: EXTENSIONS,
    extensionAlias: { ".js": [".js", ".ts", ".tsx"] },
    conditionNames: ["import", "require", "development"],
    ...(configFile && { tsconfig: { configFile } }),
  };
  const files = new oxc.ResolverFactory(options);
  const folders = files.cloneWithOptions({ ...options, resolveToContext: true });

  return {
    fileOf: (specifier, from) => files.sync(from, specifier).path,
    filesOf(template, from) {
      const [start = "", ...rest] = template.split(/\$\{[^}]*\}/);
      if (rest.length === 0) return [files.sync(from, start).path ?? []].flat();

      const fixedFolder = start.slice(0, start.lastIndexOf("/") + 1);
      const root = fixedFolder && folders.sync(from, fixedFolder).path;
      if (!root || root.includes("node_modules")) return [];

      const literals = [start.slice(fixedFolder.length), ...rest].map((text) => text.replace(/\W/g, "\\$&"));
      const fits = new RegExp(`^${literals.join(".*")}(\\.\\w+|/index\\.\\w+)?$`);
      return walk(root, (name) => name.startsWith("."))
        .files.map((file) => [...file.folders, file.name].join("/"))
        .filter((file) => fits.test(file))
        .map((file) => path.join(root, file));
    },
  };
}
