import { ToolError } from "@quayside/mcp-core";
import { z } from "zod";
import { fit } from "../answers/fit.js";
import { omitted } from "../answers/shapes.js";
import { serverActions } from "../next/server-actions.js";
import { defineTool } from "./tool.js";

export const getServerActionById = defineTool({
  name: "get_server_action_by_id",
  description:
    "A Server Action's file, line and function. Without actionId, lists those of the routes compiled so far.",
  input: z.object({ actionId: z.string().optional() }),
  output: z.object({
    actions: z.array(
      z.object({
        actionId: z.string(),
        runtime: z.enum(["node", "edge"]),
        file: z.string().optional(),
        line: z.number().optional(),
        functionName: z.string(),
        usedBy: z.array(z.string()),
      }),
    ),
    omitted,
  }),
  readOnly: true,
  run({ next }, { actionId }) {
    const actions = serverActions(next, actionId).map((action) => ({
      ...action,
      usedBy: action.usedBy.slice(0, 10),
    }));
    if (actionId !== undefined && actions.length === 0) {
      throw new ToolError(
        `No compiled route has the action ${actionId}. Run compile_route on its page first.`,
      );
    }
    const { items, omitted } = fit(actions);
    return { actions: items, omitted };
  },
});
