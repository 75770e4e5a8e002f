import type { Node } from "@babel/types";
import type { Project } from "../../project/project.js";
import { findFile } from "../app-files.js";
import { CannotEdit, type Insertion, type Source } from "../source.js";
import { create, edit, type Step } from "../steps.js";
import { endOf, isIdentifier, startOf } from "../syntax.js";

export const devEndpointPackage = "@quayside/next-dev-mcp";

const importLine = `import { withDevMcp } from "${devEndpointPackage}";`;

function exportedConfig(node: Node): Node[] {
  if (node.type === "ExportDefaultDeclaration") return [node.declaration];
  if (node.type !== "AssignmentExpression" || node.left.type !== "MemberExpression") return [];
  return isIdentifier(node.left.object, "module") && isIdentifier(node.left.property, "exports")
    ? [node.right]
    : [];
}

function wrap(source: Source): Insertion[] {
  if (source.hasString(devEndpointPackage)) return [];
  const [config, second] = source.nodes.flatMap(exportedConfig);
  if (!config || second) throw new CannotEdit("has no single `export default` or `module.exports =`");
  const isDeclaration = config.type === "FunctionDeclaration";
  // As an argument, a function is no longer declared for the rest of the file.
  const name = isDeclaration ? config.id?.name : undefined;
  if (name && source.nodes.filter((node) => isIdentifier(node, name)).length > 1) {
    throw new CannotEdit(`exports the function ${name} and also uses that name`);
  }
  return [
    source.imports(["withDevMcp", devEndpointPackage]),
    { at: startOf(config), text: "withDevMcp(" },
    { at: endOf(config), text: isDeclaration ? ");" : ")" },
  ];
}

/** Wraps the app's Next config, so that the dev server gets the endpoint for coding agents. */
export function devEndpoint({ dir }: Project): Step {
  const file = findFile(dir, "next.config");
  if (!file) return create("next.config.mjs", `${importLine}\n\nexport default withDevMcp({});\n`);
  return edit(dir, file, `${importLine}\n\nexport default withDevMcp(nextConfig);`, wrap);
}
