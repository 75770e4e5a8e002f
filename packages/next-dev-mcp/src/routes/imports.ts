import { readFileSync, statSync } from "node:fs";
import { isBuiltin } from "node:module";
import path from "node:path";
import { relativePath } from "../next/project-path.js";
import { rootFiles, segmentsOf } from "./conventions.js";
import { perEvent } from "./per-event.js";
import type { Route, RouteFolders } from "./scan.js";
import { type Specifiers, specifiersOf } from "./specifiers.js";

const SOURCE = /\.([cm]?[jt]sx?|mdx?|s?css|sass)$/;
/** Found by pattern and not by parsing, because the file in question is often the one that does not parse. */
const SPECIFIER =
  /(?:\bfrom|\bimport|@use|@forward|\brequire)\s*\(?\s*(?:\/\*.*?\*\/\s*)?["']([^"'\n]+)["']/g;
const TEMPLATE = /\b(?:import|require)\s*\(\s*(?:\/\*.*?\*\/\s*)?`([^`\n]+)`/g;
const NOT_AT_RUN_TIME = /^[ \t]*(\/\/|(import|export) type\b).*/gm;

interface Module {
  editedAt: number;
  imports: string[];
}

/** What has been read for the event at hand, in which callers ask about many routes that share most files. */
interface Fresh {
  imports: Map<string, string[]>;
  rootFiles?: string[];
  specifiers?: Specifiers;
}

/** Which of the project's files import which, read from the source on demand. Installed packages are left out. */
export class ImportGraph {
  readonly #project: RouteFolders;
  readonly #modules = new Map<string, Module>();
  readonly #fresh = perEvent((): Fresh => ({ imports: new Map() }));

  constructor(project: RouteFolders) {
    this.#project = project;
  }

  /** Every file that can affect any of `routes`. */
  ofRoutes(routes: Route[]): Set<string> {
    const own = routes.flatMap((route) => segmentsOf(this.#project, route).map(({ file }) => file));
    const shared = (this.#fresh().rootFiles ??= rootFiles(this.#project).map(({ file }) => file));
    return this.reachedFrom([...own, ...shared]);
  }

  /** `files`, and all that they import at any depth. */
  reachedFrom(files: string[]): Set<string> {
    const reached = new Set(files);
    for (const file of reached) for (const imported of this.#importsOf(file)) reached.add(imported);
    return reached;
  }

  /** When the most recently saved of `files` was saved. For a file that is gone, when its folder changed. */
  lastEdit(files: Iterable<string>): number {
    let last = 0;
    for (const file of files) {
      last = Math.max(last, this.#editedAt(file) ?? this.lastEdit([path.dirname(file)]));
    }
    return last;
  }

  #editedAt(file: string): number | undefined {
    // The change time also moves when an older copy is put back with its own date.
    return statSync(path.join(this.#project.dir, file), { throwIfNoEntry: false })?.ctimeMs;
  }

  #importsOf(file: string): string[] {
    const { imports } = this.#fresh();
    const found = imports.get(file) ?? this.#read(file);
    imports.set(file, found);
    return found;
  }

  #read(file: string): string[] {
    const editedAt = SOURCE.test(file) ? this.#editedAt(file) : undefined;
    if (editedAt === undefined) return [];
    const known = this.#modules.get(file);
    if (known?.editedAt === editedAt && known.imports.every((imported) => this.#editedAt(imported)))
      return known.imports;

    const { dir } = this.#project;
    const source = readFileSync(path.join(dir, file), "utf8").replace(NOT_AT_RUN_TIME, "");
    const specifiers = (this.#fresh().specifiers ??= specifiersOf(dir));
    const folder = path.dirname(path.join(dir, file));
    const templates = [...source.matchAll(TEMPLATE)].flatMap(([, template]) => template ?? []);
    const targets = [...source.matchAll(SPECIFIER)]
      .flatMap(([, specifier]) => (specifier && !isBuiltin(specifier) ? specifier : []))
      .map((specifier) => specifiers.fileOf(specifier, folder))
      .concat(templates.flatMap((template) => specifiers.filesOf(template, folder)));
    const imports = targets.flatMap((target) =>
      target && !target.includes("node_modules") ? relativePath(dir, target.replace(/\?.*/, "")) : [],
    );
    // A missing file, or one more that fits a template, may appear without this one changing.
    if (targets.every(Boolean) && templates.length === 0) this.#modules.set(file, { editedAt, imports });
    return imports;
  }
}
