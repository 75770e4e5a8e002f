import { existsSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import type { Node, Statement } from "@babel/types";
import type { Project } from "../../project/project.js";
import { findFile, peek } from "../app-files.js";
import type { Framework } from "../framework.js";
import { handlerFile, importPath } from "../handler-file.js";
import { mountCall, needsMount } from "../mount.js";
import { CannotEdit, type Insertion, type Source } from "../source.js";
import { edit } from "../steps.js";
import { endOf, isIdentifier, startOf, unwrap } from "../syntax.js";

const adapter = "@quayside/mcp-hono";

const isNewApp = (node: Node): boolean =>
  node.type === "NewExpression" && node.callee.type === "Identifier" && node.callee.name.endsWith("Hono");

/** The file that makes the app: one that a script runs, or else one with a usual name. */
function findEntry({ dir, scripts, main }: Project): string | undefined {
  const run = `${scripts.dev} ${scripts.start} ${main}`
    .split(/[\s"']+/)
    .filter(
      (word) => /\.[cm]?[jt]sx?$/.test(word) && !/^(\.\/)?(dist|build|node_modules)\/|^\.\.|^\//.test(word),
    )
    .map((word) => posix.normalize(word))
    .filter((file) => statSync(join(dir, file), { throwIfNoEntry: false })?.isFile());
  const usual = ["src/", ""].flatMap((folder) =>
    ["index", "app", "server", "main"].flatMap((name) => findFile(dir, folder + name) ?? []),
  );
  const files = [...run, ...usual];
  return files.find((file) => peek(dir, file)?.nodes.some(isNewApp)) ?? files[0];
}

interface Call {
  name: string;
  args: Node[];
}

/** Reads `a.b().c()` as its root, `a`, and its calls. */
function chain(node: Node): { root: Node; calls: Call[] } {
  const call = unwrap(node);
  if (call.type !== "CallExpression" || call.callee.type !== "MemberExpression")
    return { root: call, calls: [] };
  const { root, calls } = chain(call.callee.object);
  const { property } = call.callee;
  return {
    root,
    calls: [...calls, { name: property.type === "Identifier" ? property.name : "", args: call.arguments }],
  };
}

function findApps(source: Source): ({ name: string; statement: Statement } & ReturnType<typeof chain>)[] {
  return source.statements.flatMap((statement) => {
    const declaration = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
    if (declaration?.type !== "VariableDeclaration") return [];
    return declaration.declarations
      .flatMap(({ id, init }) =>
        id.type === "Identifier" && init ? { name: id.name, statement, ...chain(init) } : [],
      )
      .filter(({ root }) => isNewApp(root));
  });
}

const catchesAll = ({ name, args: [path] }: Call): boolean =>
  name === "mount" ||
  (["all", "post", "on"].includes(name) && path?.type === "StringLiteral" && /\*|^\/:/.test(path.value));

/** The mount goes after the app's last middleware, so that a login or a rate limit there covers it too. */
function mount(source: Source, handlerModule: string, path: string): Insertion[] {
  if (!needsMount(source, adapter, path)) return [];
  if (source.isCommonJs) throw new CannotEdit("is CommonJS");
  const apps = findApps(source);
  const app = apps.length === 1 ? apps[0] : apps.find(({ name }) => name === "app");
  if (!app) throw new CannotEdit("has no single `const app = new Hono()` at its top level");

  const calls = source.nodes.filter((node) => node.type === "CallExpression");
  const onApp = (call: Node): Call[] => (isIdentifier(chain(call).root, app.name) ? chain(call).calls : []);
  // A function that is given the app may add middleware too, unless it is one that starts the server.
  const middleware = calls.filter(
    (call) =>
      onApp(call).at(-1)?.name === "use" ||
      (call.arguments.some((argument) => isIdentifier(argument, app.name)) &&
        !/serve|handle|fire|route/i.test(source.text.slice(startOf(call.callee), endOf(call.callee)))),
  );
  const last = source.statements.findLast((statement) =>
    middleware.some((call) => startOf(statement) <= startOf(call) && endOf(call) <= endOf(statement)),
  );
  if (last && !["ExpressionStatement", "IfStatement"].includes(last.type)) {
    throw new CannotEdit("adds middleware inside other code");
  }
  const anchor = last ?? app.statement;
  const earlier = [...app.calls, ...calls.filter((call) => endOf(call) <= endOf(anchor)).flatMap(onApp)];
  if (earlier.some(catchesAll)) throw new CannotEdit("has a route that may take the endpoint's requests");
  return [
    source.imports(["mountMcp", adapter], ["mcpHandler", handlerModule]),
    source.below(anchor, `${app.name}.use(${mountCall(path)});`),
  ];
}

/** Node and Deno want a file's true extension. tsc, tsx and bundlers all take `.js` for a TypeScript file. */
function importExtension({ scripts }: Project, extension: string): string {
  const runsTypeScript =
    /\b(node|deno) .*\.m?ts\b/.test(scripts.dev ?? "") && !/tsx\b|ts-node/.test(scripts.dev ?? "");
  return runsTypeScript ? extension : "js";
}

export const hono: Framework = {
  title: "Hono",
  dependency: "hono",
  oldest: "4.13.0",
  adapter,

  address(project) {
    const entry = peek(project.dir, findEntry(project));
    const [base] = (entry && findApps(entry)[0]?.calls.find(({ name }) => name === "basePath")?.args) ?? [];
    const { dev = "" } = project.scripts;
    const usualPort = dev.includes("wrangler") ? 8787 : dev.includes("vite") ? 5173 : 3000;
    return {
      port: Number(entry?.literal("port")) || usualPort,
      base: base?.type === "StringLiteral" ? base.value : "",
    };
  },

  steps(wish) {
    const { dir } = wish.project;
    const entry = findEntry(wish.project);
    const file = entry ?? `${existsSync(join(dir, "src")) ? "src/" : ""}index.${wish.extension}`;
    const extension = /tsx?$/.test(file) ? "ts" : "js";
    const { stem, step } = handlerFile(posix.dirname(file), adapter, { ...wish, extension });
    const module = `${importPath(file, stem)}.${importExtension(wish.project, extension)}`;
    const byHand = `import { mountMcp } from "${adapter}";
import { mcpHandler } from "${module}";

// after the app's own middleware:
app.use(${mountCall(wish.path)});`;
    if (!entry)
      return [
        step,
        { action: "manual", file: "the file that makes the Hono app", why: "was not found", added: byHand },
      ];
    return [step, edit(dir, entry, byHand, (source) => mount(source, module, wish.path))];
  },
};
