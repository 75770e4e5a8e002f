import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../../failure.js";
import type { Project } from "../../project/project.js";
import { findFile, peek } from "../app-files.js";
import type { Framework, Wish } from "../framework.js";
import { handlerFile, importPath } from "../handler-file.js";
import { mountedPath, mountCall } from "../mount.js";
import type { Source } from "../source.js";
import { create, type Step } from "../steps.js";

const adapter = "@quayside/mcp-next";

const configOf = ({ dir }: Project): Source | undefined => peek(dir, findFile(dir, "next.config"));

/** Next reads `src/` only if the root has neither `app/` nor `pages/`. */
function sourceRoot({ dir }: Project): string {
  const hasRoutes = (root: string): boolean =>
    ["app", "pages"].some((name) => existsSync(join(dir, root, name)));
  return !hasRoutes("") && hasRoutes("src") ? "src/" : "";
}

/** With `pageExtensions` such as `page.ts`, a route is `route.page.ts`. */
function routeExtension({ project, extension }: Wish): string {
  const list = configOf(project)?.value("pageExtensions");
  const allowed =
    list?.type === "ArrayExpression"
      ? list.elements.flatMap((item) => (item?.type === "StringLiteral" ? item.value : []))
      : [];
  const candidates = [extension, `${extension}x`, "js", "jsx"];
  return (
    candidates.flatMap((end) => allowed.filter((name) => `.${name}`.endsWith(`.${end}`)))[0] ?? extension
  );
}

function routeText(file: string, stem: string, methods: string, path: string): string {
  return `import { mountMcp } from "${adapter}";
import { mcpHandler } from "${importPath(file, stem)}";

export const { ${methods} } = ${mountCall(path)};
`;
}

function endpointRoute(root: string, stem: string, wish: Wish): Step {
  const { dir } = wish.project;
  const folder = `${root}app${wish.path}`;
  const file = `${folder}/route.${routeExtension(wish)}`;
  const rivals = [
    `${folder}/route`,
    `${folder}/page`,
    `${root}pages${wish.path}`,
    `${root}pages${wish.path}/index`,
  ];
  const taken = existsSync(join(dir, file))
    ? file
    : rivals.map((rival) => findFile(dir, rival)).find(Boolean);
  if (!taken) return create(file, routeText(file, stem, "GET, POST, DELETE, OPTIONS", wish.path));
  const source = peek(dir, taken);
  if (source?.hasString(adapter) && source.uses("mcpHandler")) return { action: "keep", file: taken };
  const advice = source?.hasString("mcp-handler")
    ? "Change its import, as docs/migrating.md shows, or choose"
    : "Choose";
  throw new Failure(
    `${taken} already serves ${wish.path}, and nothing was changed. ${advice} another URL with --path.`,
  );
}

function discoveryRoute(root: string, stem: string, wish: Wish): Step[] {
  const { dir } = wish.project;
  const folder = `${root}app/.well-known`;
  const file = `${folder}/[...path]/route.${routeExtension(wish)}`;
  const text = routeText(file, stem, "GET, OPTIONS", wish.path);
  const catchAll =
    existsSync(join(dir, folder)) && readdirSync(join(dir, folder)).find((name) => name.includes("[..."));
  if (!catchAll) return [create(file, text)];
  const existing = findFile(dir, `${folder}/${catchAll}/route`) ?? file;
  const source = existsSync(join(dir, existing)) ? peek(dir, existing) : undefined;
  if (source && mountedPath(source, adapter) === wish.path) return [{ action: "keep", file: existing }];
  // An open server does without discovery.
  return wish.auth
    ? [
        {
          action: "manual",
          file: `${folder}/${catchAll}`,
          why: "already takes the discovery URLs",
          added: text,
        },
      ]
    : [];
}

export const next: Framework = {
  title: "Next",
  dependency: "next",
  oldest: "15.5.0",
  adapter,
  address: (project) => ({ port: 3000, base: configOf(project)?.literal("basePath") ?? "" }),

  steps(wish) {
    const { project } = wish;
    if (configOf(project)?.literal("output") === "export") {
      throw new Failure(
        'With output: "export" this app is static files, and has no server to answer MCP requests.',
      );
    }
    const root = sourceRoot(project);
    const { stem, step } = handlerFile(`${root}lib`, adapter, wish);
    const proxy = findFile(project.dir, `${root}proxy`) ?? findFile(project.dir, `${root}middleware`);
    const reminder: Step[] = proxy
      ? [{ action: "check", file: proxy, why: `must let ${wish.path} and /.well-known/ through` }]
      : [];
    return [step, endpointRoute(root, stem, wish), ...discoveryRoute(root, stem, wish), ...reminder];
  },
};
