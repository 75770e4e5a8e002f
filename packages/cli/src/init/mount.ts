import { CannotEdit, type Source } from "./source.js";
import { isIdentifier, memberValue } from "./syntax.js";

export const defaultPath = "/api/mcp";

export function mountCall(path: string, base = ""): string {
  const options = [
    ...(path === defaultPath ? [] : [`path: "${path}"`]),
    ...(base ? [`base: ${JSON.stringify(base)}`] : []),
  ];
  return `mountMcp(mcpHandler${options.length === 0 ? "" : `, { ${options.join(", ")} }`})`;
}

/** The path at which a file already mounts the handler. */
export function mountedPath(source: Source, adapter: string): string | undefined {
  const call = source.nodes
    .filter((node) => node.type === "CallExpression")
    .find(({ callee }) => isIdentifier(callee, "mountMcp"));
  if (!call || !source.hasString(adapter)) return undefined;
  const [, options] = call.arguments;
  const path = options && memberValue(options, "path");
  return path?.type === "StringLiteral" ? path.value : defaultPath;
}

/** False if the file mounts our handler at `path` already. Throws `CannotEdit` if it serves MCP in another way. */
export function needsMount(source: Source, adapter: string, path: string): boolean {
  const mounted = mountedPath(source, adapter);
  if (mounted !== undefined && mounted !== path)
    throw new CannotEdit(`already serves the endpoint at ${mounted}`);
  if (mounted !== undefined && !source.uses("mcpHandler"))
    throw new CannotEdit("already mounts another handler there");
  if (mounted === undefined && source.hasString("mcp-handler")) {
    throw new CannotEdit("already serves MCP with mcp-handler (see docs/migrating.md)");
  }
  return mounted === undefined;
}
