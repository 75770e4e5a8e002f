import { posix } from "node:path";
import { Failure } from "../failure.js";
import { findFile, peek } from "./app-files.js";
import type { Wish } from "./framework.js";
import { CannotEdit, type Insertion, type Source } from "./source.js";
import { create, edit, type Step } from "./steps.js";
import { endOf, hasKey, isIdentifier, unwrap } from "./syntax.js";

type Auth = NonNullable<Wish["auth"]>;

function authOption({ issuer, resource }: Auth): string {
  return `auth: { issuer: ${JSON.stringify(issuer)}, resource: ${JSON.stringify(resource)} }`;
}

export function handlerText(exportAs: string, adapter: string, { project, zod, auth }: Wish): string {
  const options = [
    `serverInfo: { name: ${JSON.stringify(project.name)}, version: ${JSON.stringify(project.version)} },`,
    ...(auth
      ? [
          "// `resource` is the URL that clients use: set it to the public one when you deploy.",
          `${authOption(auth)},`,
        ]
      : []),
  ];
  return `import { createMcpHandler } from "${adapter}";
import { z } from "${zod}";

${exportAs} createMcpHandler(
  (server) => {
    server.registerTool(
      "roll_dice",
      {
        description: "Rolls a die.",
        inputSchema: z.object({ sides: z.number().int().min(2).default(6) }),
      },
      ({ sides }) => {
        const roll = 1 + Math.floor(Math.random() * sides);
        return { content: [{ type: "text", text: \`You rolled a \${roll}\` }] };
      },
    );
  },
  {
    ${options.join("\n    ")}
  },
);
`;
}

function addAuth(source: Source, auth: Auth): Insertion[] {
  const option = authOption(auth);
  const calls = source.nodes
    .filter((node) => node.type === "CallExpression")
    .filter(({ callee }) => isIdentifier(callee, "createMcpHandler"));
  const [setup, options] = calls[0]?.arguments ?? [];
  if (!setup || calls.length > 1) throw new CannotEdit("does not call createMcpHandler exactly once");
  if (!options) return [{ at: endOf(setup), text: `, { ${option} }` }];
  const object = unwrap(options);
  if (object.type !== "ObjectExpression") throw new CannotEdit("makes the handler's options elsewhere");
  const members = object.properties.filter((member) => member.type !== "SpreadElement");
  const existing = members.find((member) => hasKey(member, "auth"));
  if (existing && source.hasString(auth.issuer) && source.hasString(auth.resource)) return [];
  if (existing) throw new CannotEdit("already has other auth settings");
  if (members.length < object.properties.length) throw new CannotEdit("spreads options that may set auth");
  return [source.properties(object, option)];
}

/** A later run leaves the tools alone, and adds only what is newly asked for. */
export function updateHandler(file: string, { project, auth }: Wish): Step {
  if (!auth) return { action: "keep", file };
  const byHand = `// in the options of createMcpHandler:\n${authOption(auth)},`;
  return edit(project.dir, file, byHand, (source) => addAuth(source, auth));
}

/** The module that defines the tools, in `folder`. It takes the first name that is free or already ours. */
export function handlerFile(folder: string, adapter: string, wish: Wish): { stem: string; step: Step } {
  const { dir } = wish.project;
  const candidates = ["mcp", "mcp-server", "quayside"]
    .map((name) => posix.join(folder, name))
    .map((stem) => ({ stem, file: findFile(dir, stem) }));
  const ours = candidates.find(({ file }) => {
    const source = peek(dir, file);
    return source?.hasString(adapter) && source.uses("mcpHandler");
  });
  if (ours?.file) return { stem: ours.stem, step: updateHandler(ours.file, wish) };
  // A file that cannot be read may be ours, half edited: a second handler would only confuse.
  const broken = candidates.find(({ file }) => file && !peek(dir, file));
  if (broken)
    throw new Failure(
      `${broken.file} cannot be parsed, and nothing was changed. Mend it, and run this again.`,
    );
  const free = candidates.find(({ stem, file }) => !file && !findFile(dir, `${stem}/index`));
  if (!free) throw new Failure(`${candidates[0]?.file} is in the way, and nothing was changed.`);
  return {
    stem: free.stem,
    step: create(`${free.stem}.${wish.extension}`, handlerText("export const mcpHandler =", adapter, wish)),
  };
}

/** How `file` imports the module `stem`. */
export function importPath(file: string, stem: string): string {
  const path = posix.relative(posix.dirname(file), stem);
  return path.startsWith("../") ? path : `./${path}`;
}
