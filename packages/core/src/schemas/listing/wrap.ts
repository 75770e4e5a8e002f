import { listOf } from "../../list-of.js";
import { type JsonSchema, mapSubschemas } from "../json-schema.js";

const RESULT = "#/properties/result";

/**
 * An output schema as 2025 clients need it: a root that is not an object becomes the field `result` of one.
 * An object root is returned as it is, so `wrapOutputSchema(json) !== json` says that results need wrapping too.
 */
export function wrapOutputSchema(json: JsonSchema): JsonSchema {
  if (json.type === "object") return json;
  const dialect = typeof json.$schema === "string" ? json.$schema : undefined;
  // In draft 2019-09, `$recursiveRef` means the root unless the root has a recursive anchor.
  const recursesToRoot = dialect?.includes("/draft/2019-09/") === true && json.$recursiveAnchor !== true;
  return {
    ...(dialect !== undefined && { $schema: dialect }),
    type: "object",
    properties: { result: moveRefs(json, recursesToRoot) },
    required: ["result"],
  };
}

function moveRefs(node: JsonSchema, recursesToRoot: boolean): JsonSchema {
  // Pointers below an `$id` start from that node, wherever it stands.
  if (typeof node.$id === "string" && !node.$id.startsWith("#")) return node;
  const moved = mapSubschemas(node, (child) => moveRefs(child, recursesToRoot));
  for (const keyword of ["$ref", "$dynamicRef"]) {
    const ref = moved[keyword];
    if (typeof ref === "string" && (ref === "#" || ref.startsWith("#/")))
      moved[keyword] = RESULT + ref.slice(1);
  }
  if (recursesToRoot && moved.$recursiveRef === "#") {
    delete moved.$recursiveRef;
    if ("$ref" in moved) moved.allOf = [...listOf(moved.allOf), { $ref: RESULT }];
    else moved.$ref = RESULT;
  }
  return moved;
}
