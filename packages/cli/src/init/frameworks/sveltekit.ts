import type { Node } from "@babel/types";
import type { Project } from "../../project/project.js";
import { findFile, peek } from "../app-files.js";
import type { Framework } from "../framework.js";
import { handlerFile, importPath } from "../handler-file.js";
import { mountCall, needsMount } from "../mount.js";
import { CannotEdit, type Insertion, type Source } from "../source.js";
import { create, edit } from "../steps.js";
import { endOf, isIdentifier, startOf, unwrap } from "../syntax.js";

const adapter = "@quayside/mcp-sveltekit";
const hooks = "@sveltejs/kit/hooks";

/** SvelteKit 2 is set up in svelte.config, and 3 in vite.config. */
function setting({ dir }: Project, ...keys: [string, ...string[]]): string | undefined {
  return ["svelte.config", "vite.config"]
    .map((stem) => peek(dir, findFile(dir, stem))?.literal(...keys))
    .find(Boolean);
}

/** The function or value that the file exports as `handle`. */
function exportedHandle(source: Source): Node | undefined {
  return source.statements.flatMap((statement): Node[] => {
    const declaration = statement.type === "ExportNamedDeclaration" ? statement.declaration : undefined;
    if (declaration?.type === "FunctionDeclaration")
      return isIdentifier(declaration.id, "handle") ? [declaration] : [];
    if (declaration?.type !== "VariableDeclaration") return [];
    return declaration.declarations.flatMap(({ id, init }) =>
      isIdentifier(id, "handle") && init ? init : [],
    );
  })[0];
}

/** The mount goes after the app's own hook, so that a login there covers it and `locals` is filled. */
function addHook(source: Source, handlerModule: string, mount: string): Insertion[] {
  const imports: [string, string][] = [
    ["mountMcp", adapter],
    ["mcpHandler", handlerModule],
  ];
  const handle = exportedHandle(source);
  if (!handle) {
    if (source.uses("handle") || source.statements.some(({ type }) => type === "ExportAllDeclaration")) {
      throw new CannotEdit("gets its `handle` from elsewhere");
    }
    const blankLine = source.text === "" ? "" : /[\r\n]$/.test(source.text) ? "\n" : "\n\n";
    return [
      source.imports(...imports),
      { at: source.text.length, text: `${blankLine}${source.styled(`export const handle = ${mount};`)}\n` },
    ];
  }

  const call = unwrap(handle);
  const hasSequence = source.hasString(hooks) && source.uses("sequence");
  const last =
    hasSequence && call.type === "CallExpression" && isIdentifier(call.callee, "sequence")
      ? call.arguments.at(-1)
      : undefined;
  const added = `, ${source.styled(mount)}`;
  if (last) return [source.imports(...imports), { at: endOf(last), text: added }];
  if (!hasSequence) imports.unshift(["sequence", hooks]);
  const isDeclaration = handle.type === "FunctionDeclaration";
  return [
    source.imports(...imports),
    { at: startOf(handle), text: `${isDeclaration ? "const handle = " : ""}sequence(` },
    { at: endOf(handle), text: `${added})${isDeclaration ? ";" : ""}` },
  ];
}

export const sveltekit: Framework = {
  title: "SvelteKit",
  dependency: "@sveltejs/kit",
  oldest: "2.70.0",
  adapter,

  address: (project) => ({
    port: Number(setting(project, "server", "port")) || 5173,
    base: setting(project, "paths", "base") ?? "",
  }),

  steps(wish) {
    const { project, path, extension } = wish;
    const { stem, step } = handlerFile("src/lib/server", adapter, wish);
    const hooksStem =
      setting(project, "hooks", "server")?.replace(/^\.\/|\.[jt]s$/g, "") ?? "src/hooks.server";
    const existing = findFile(project.dir, hooksStem) ?? findFile(project.dir, `${hooksStem}/index`);
    const file = existing ?? `${hooksStem}.${extension}`;
    const handlerModule = `${importPath(file, stem)}.js`;
    const mount = mountCall(path, sveltekit.address(project).base);
    const imports = `import { mountMcp } from "${adapter}";\nimport { mcpHandler } from "${handlerModule}";\n`;
    if (!existing) return [step, create(file, `${imports}\nexport const handle = ${mount};\n`)];

    const byHand = `import { sequence } from "${hooks}";\n${imports}\nexport const handle = sequence(yourHandle, ${mount});`;
    const change = (source: Source): Insertion[] =>
      needsMount(source, adapter, path) ? addHook(source, handlerModule, mount) : [];
    return [step, edit(project.dir, existing, byHand, change)];
  },
};
