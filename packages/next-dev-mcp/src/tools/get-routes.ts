import { z } from "zod";
import { fit } from "../answers/fit.js";
import { rule } from "../answers/shapes.js";
import { rules } from "../next/route-table.js";
import { methodsOf, proxyFile } from "../routes/conventions.js";
import { paramNames } from "../routes/pattern.js";
import { defineTool } from "./tool.js";

const PAGE_SIZE = 200;
const SIDE_LIST_BYTES = 4000;

export const getRoutes = defineTool({
  name: "get_routes",
  description: `Lists routes with their file, kind, params and methods, ${PAGE_SIZE} at a time, and the redirects and rewrites. Routes are written without basePath.`,
  input: z.object({
    routerType: z.enum(["app", "pages"]).optional(),
    contains: z.string().optional().describe("Only routes whose pattern or file contains this"),
    offset: z.int().min(0).default(0),
  }),
  output: z.object({
    basePath: z.string(),
    total: z.number(),
    nextOffset: z.number().optional(),
    routes: z.array(
      z.object({
        route: z.string(),
        router: z.enum(["app", "pages"]),
        kind: z.enum(["page", "handler", "metadata"]),
        file: z.string(),
        params: z.array(z.string()).optional(),
        methods: z.array(z.string()).optional(),
        slots: z.array(z.string()).optional(),
      }),
    ),
    intercepts: z.array(z.object({ route: z.string(), file: z.string() })).optional(),
    redirects: z.array(rule).optional(),
    rewrites: z.array(rule).optional(),
    omittedRules: z.number().optional(),
    proxy: z.string().optional(),
  }),
  readOnly: true,
  run(dev, { routerType, contains = "", offset }) {
    const { next } = dev;
    const scan = dev.scan();
    const matching = scan.routes.filter(
      ({ route, router, file }) =>
        router === (routerType ?? router) && (route.includes(contains) || file.includes(contains)),
    );
    const routes = matching.slice(offset, offset + PAGE_SIZE).map((found) => ({
      route: found.route,
      router: found.router,
      kind: found.kind,
      file: found.file,
      params: unlessEmpty(paramNames(found.route)),
      methods: methodsOf(next.dir, found),
      slots: unlessEmpty(found.slots),
    }));
    const end = offset + routes.length;
    const page = {
      basePath: next.config.basePath,
      total: matching.length,
      nextOffset: end < matching.length ? end : undefined,
      routes,
    };
    if (offset > 0) return page;

    const redirects = fit(rules(next, "redirects"), SIDE_LIST_BYTES);
    const stages = ["beforeFiles", "afterFiles", "fallback"] as const;
    const rewrites = fit(
      stages.flatMap((stage) => rules(next, stage)),
      SIDE_LIST_BYTES,
    );
    const intercepts = fit(routerType === "pages" ? [] : scan.intercepts, SIDE_LIST_BYTES);
    return {
      ...page,
      intercepts: unlessEmpty(intercepts.items),
      redirects: unlessEmpty(redirects.items),
      rewrites: unlessEmpty(rewrites.items),
      omittedRules:
        (redirects.omitted ?? 0) + (rewrites.omitted ?? 0) + (intercepts.omitted ?? 0) || undefined,
      proxy: proxyFile(next),
    };
  },
});

function unlessEmpty<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}
