import { z } from "zod";
import { rule } from "../answers/shapes.js";
import { segmentsOf } from "../routes/conventions.js";
import { resolveUrl as resolve } from "../routes/resolve.js";
import { ownUrl, shortUrl } from "../routes/urls.js";
import { defineTool } from "./tool.js";

export const resolveUrl = defineTool({
  name: "resolve_url",
  description:
    "Which redirect, rewrites, proxy, layouts and page serve a URL, without running any. A proxy that is listed " +
    "may still send the request elsewhere.",
  input: z.object({
    url: z.string().describe("A path such as /blog/hello?draft=1"),
    headers: z
      .record(z.string(), z.string())
      .optional()
      .describe("For rules that depend on a header, cookie or host"),
  }),
  output: z.object({
    url: z.string(),
    outcome: z.enum(["route", "redirect", "external", "public-file", "not-found"]),
    rules: z.array(rule.extend({ stage: z.string(), to: z.string() })),
    proxy: z.string().optional(),
    route: z.string().optional(),
    params: z.record(z.string(), z.union([z.string(), z.array(z.string())])).optional(),
    file: z.string().optional(),
    segments: z.array(z.object({ type: z.string(), file: z.string() })).optional(),
  }),
  readOnly: true,
  run(dev, input) {
    const url = ownUrl(dev, input.url);
    const headers = { host: url.host, ...Object.fromEntries(new Headers(input.headers)) };
    const { route, ...found } = resolve(dev.next, dev.routes(), { url, headers });
    return {
      url: shortUrl(url, url.origin),
      ...found,
      ...(route && { route: route.route, file: route.file, segments: segmentsOf(dev.next, route) }),
    };
  },
});
