import { ToolError } from "@quayside/mcp-core";
import { z } from "zod";
import { fit } from "../answers/fit.js";
import { omitted, place } from "../answers/shapes.js";
import type { DevServer } from "../dev-server.js";
import { withCodeFrame } from "../errors/code-frame.js";
import type { BuildIssue } from "../next/build-message.js";
import { ownUrl, routeAt } from "../routes/urls.js";
import { defineTool } from "./tool.js";

const issues = z.object({
  issues: z.array(
    z.object({
      severity: z.enum(["error", "warning"]),
      message: z.string(),
      ...place,
      endLine: z.number().optional(),
      endColumn: z.number().optional(),
    }),
  ),
  omitted,
});

export const getCompilationIssues = defineTool({
  name: "get_compilation_issues",
  description:
    "Compiles every route, without running any, and lists syntax errors, missing modules and warnings.",
  input: z.object({}),
  output: issues,
  readOnly: true,
  run: async (dev, _input, call) => list(dev, await dev.compiler.everything(dev.routes, call)),
});

export const compileRoute = defineTool({
  name: "compile_route",
  description:
    "Compiles one route, without running it, and lists its issues. Give either routeSpecifier or path.",
  input: z.object({
    routeSpecifier: z.string().optional().describe("A route from get_routes, such as /blog/[slug]"),
    path: z.string().optional().describe("A URL path, such as /blog/hello. Rewrites are followed"),
  }),
  output: issues.extend({ routeSpecifier: z.string(), file: z.string() }),
  readOnly: true,
  async run(dev, { routeSpecifier, path }, call) {
    if ((routeSpecifier === undefined) === (path === undefined)) {
      throw new ToolError("Give exactly one of routeSpecifier and path.");
    }
    const route =
      path === undefined
        ? dev.routes().find((candidate) => candidate.route === routeSpecifier)
        : routeAt(dev, ownUrl(dev, path));
    if (!route)
      throw new ToolError(`No route serves ${path ?? routeSpecifier}. get_routes lists the routes.`);
    const found = await dev.compiler.compile([route], call);
    return { routeSpecifier: route.route, file: route.file, ...list(dev, found.get(route) ?? []) };
  },
});

function list(dev: DevServer, found: BuildIssue[]): z.input<typeof issues> {
  const errorsFirst = found.toSorted((a, b) => a.severity.localeCompare(b.severity));
  const { items, omitted } = fit(errorsFirst.map((issue) => withCodeFrame(dev.next.dir, issue)));
  return { issues: items, omitted };
}
