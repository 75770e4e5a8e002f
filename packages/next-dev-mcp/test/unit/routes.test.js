import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { normalizeMetadataRoute } from "next/dist/lib/metadata/get-metadata-route.js";
import { expect, test, vi } from "vitest";
import { methodsOf, segmentsOf } from "../../src/routes/conventions.ts";
import { ImportGraph } from "../../src/routes/imports.ts";
import { fillRoute, matchRoute } from "../../src/routes/pattern.ts";
import { routeScanner, scanRoutes } from "../../src/routes/scan.ts";
import { ownUrl } from "../../src/routes/urls.ts";
import { select } from "../../src/sweep/select.ts";
import { projectOf } from "../support/folder.mjs";

test("the scan follows Next's file conventions", () => {
  const { routes, intercepts } = scanRoutes(
    projectOf([
      "app/page.tsx",
      "app/(shop)/cart/page.tsx",
      "app/(shop)/cart/button.tsx",
      "app/_private/page.tsx",
      "app/%5Fopen/page.tsx",
      "app/dash/@stats/page.tsx",
      "app/dash/page.tsx",
      "app/dash/@stats/views/page.tsx",
      "app/feed/@modal/(..)photo/[id]/page.tsx",
      "app/api/[...all]/route.ts",
      "app/sitemap.ts",
      "app/feed/robots.ts",
      "app/favicon.ico",
      "pages/_app.tsx",
      "pages/old/index.tsx",
      "pages/api/ping.ts",
      "pages/types.d.ts",
    ]),
  );
  expect(routes.map(({ route, kind, file, slots }) => [route, kind, file, ...slots])).toEqual([
    ["/", "page", "app/page.tsx"],
    ["/_open", "page", "app/%5Fopen/page.tsx"],
    ["/api/[...all]", "handler", "app/api/[...all]/route.ts"],
    ["/api/ping", "handler", "pages/api/ping.ts"],
    ["/cart", "page", "app/(shop)/cart/page.tsx"],
    ["/dash", "page", "app/dash/page.tsx", "app/dash/@stats/page.tsx"],
    ["/dash/views", "page", "app/dash/@stats/views/page.tsx"],
    ["/favicon.ico", "metadata", "app/favicon.ico"],
    ["/old", "page", "pages/old/index.tsx"],
    ["/sitemap.xml", "metadata", "app/sitemap.ts"],
  ]);
  expect(intercepts).toEqual([{ route: "/photo/[id]", file: "app/feed/@modal/(..)photo/[id]/page.tsx" }]);
});

test("the scan is kept until a folder changes", async ({ onTestFinished }) => {
  const project = projectOf(["app/a/b/page.tsx", "pages/c.tsx"]);
  const scan = routeScanner(project);
  // A scan is trusted only if the folders were some seconds old by then.
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 2100);
  onTestFinished(() => clock.mockRestore());
  const first = scan();
  await nextTurn();
  expect(scan()).toBe(first);

  await sleep(200);
  await nextTurn();
  project.write("app/a/page.tsx", "");
  expect(scan().routes.map(({ route }) => route)).toEqual(["/a", "/a/b", "/c"]);
});

test("a file saved between two events of one turn of the event loop is seen by the second", async () => {
  const project = projectOf({ "app/page.tsx": "", "lib/chart.tsx": "" });
  const scan = routeScanner(project);
  const graph = new ImportGraph(project);
  const files = () => [...graph.ofRoutes(scan().routes)].sort();
  // Immediates that are queued together run in one turn, as do requests that arrive together.
  const [before, after] = await Promise.all([
    nextTurn().then(files),
    nextTurn().then(() => {
      project.write("app/page.tsx", 'import "../lib/chart";');
      project.write("app/new/page.tsx", "");
      return files();
    }),
  ]);
  expect(before).toEqual(["app/page.tsx"]);
  expect(after).toEqual(["app/new/page.tsx", "app/page.tsx", "lib/chart.tsx"]);
});

test("an image in a route group has the name that Next gives it", () => {
  const { routes } = scanRoutes(
    projectOf(["app/(shop)/a/icon.png", "app/(shop)/b/opengraph-image.tsx", "app/c/icon.png"]),
  );
  const pages = ["/(shop)/a/icon.png", "/(shop)/b/opengraph-image", "/c/icon.png"];
  expect(routes.map(({ entry }) => entry)).toEqual(pages.map((page) => normalizeMetadataRoute(page)));
});

test("pageExtensions decide what is a route", () => {
  const project = projectOf(["pages/a.page.tsx", "pages/b.tsx", "app/c/page.mdx"], ["page.tsx", "mdx"]);
  expect(scanRoutes(project).routes.map(({ route }) => route)).toEqual(["/a", "/c"]);
});

test("a handler's methods are found however they are exported", () => {
  const project = projectOf({
    "app/route.ts": `export async function GET() {}\nexport const PUT = x;\nexport { PATCH as DELETE, h as POST };\n// export function HEAD() {}`,
  });
  expect(methodsOf(project.dir, scanRoutes(project).routes[0])).toEqual(["GET", "POST", "PUT", "DELETE"]);
});

test("a page's segments go from the root layout in", () => {
  const project = projectOf([
    "app/layout.tsx",
    "app/@ad/default.tsx",
    "app/(a)/error.tsx",
    "app/(a)/x/page.tsx",
    "app/y/layout.tsx",
  ]);
  expect(segmentsOf(project, scanRoutes(project).routes[0]).map(({ file }) => file)).toEqual([
    "app/layout.tsx",
    "app/@ad/default.tsx",
    "app/(a)/error.tsx",
    "app/(a)/x/page.tsx",
  ]);
});

test("imports are followed through aliases, cycles and broken files, but not into packages", () => {
  const project = projectOf({
    "tsconfig.json": '{ /* aliases */ "compilerOptions": { "paths": { "@/*": ["./*"] } } }',
    "app/page.tsx":
      'import a from "@/lib/a";\nimport type { T } from "@/lib/types";\n// import "@/lib/old";\nconst = ;',
    "lib/a.ts": 'export * from "./b.js"; import "dep"; const lazy = () => import("./lazy");',
    "lib/b.ts": 'import "./a"; import "./style.css";',
    "lib/lazy/index.tsx": "",
    "lib/style.css": "",
    "lib/types.ts": "",
    "lib/old.ts": "",
    "proxy.ts": "",
    "node_modules/dep/index.js": "",
  });
  expect([...new ImportGraph(project).ofRoutes(scanRoutes(project).routes)].sort()).toEqual([
    "app/page.tsx",
    "lib/a.ts",
    "lib/b.ts",
    "lib/lazy/index.tsx",
    "lib/style.css",
    "proxy.ts",
  ]);
});

test("a template in import() reaches each file that fits it, also one that comes later", async () => {
  const project = projectOf({
    "tsconfig.json": '{ "compilerOptions": { "paths": { "@/*": ["./*"] } } }',
    "app/page.tsx":
      "import(`@/posts/${slug}.mdx`); import(`./icon-${name}`); import(`./plain`); import(`${any}`); import(`dep/${x}`);",
    "app/icon-cart.tsx": "",
    "app/plain.ts": "",
    "app/other.ts": "",
    "posts/2026/a.mdx": 'import "../../lib/chart";',
    "posts/notes.txt": "",
    "lib/chart.tsx": "",
    "node_modules/dep/index.js": "",
  });
  const graph = new ImportGraph(project);
  const reached = () => [...graph.reachedFrom(["app/page.tsx"])].sort();
  expect(reached()).toEqual([
    "app/icon-cart.tsx",
    "app/page.tsx",
    "app/plain.ts",
    "lib/chart.tsx",
    "posts/2026/a.mdx",
  ]);
  project.write("posts/b.mdx", "");
  await nextTurn();
  expect(reached()).toContain("posts/b.mdx");
});

test("a file selects the routes that import it by name and those that import it through a template", () => {
  const project = projectOf({
    "app/about/page.tsx": 'import "../../posts/a.mdx";',
    "app/blog/[slug]/page.tsx": "import(`../../../posts/${slug}.mdx`);",
    "app/cart/page.tsx": "",
    "posts/a.mdx": "",
    "posts/b.mdx": "",
  });
  const dev = { next: project, routes: () => scanRoutes(project).routes, imports: new ImportGraph(project) };
  const selected = (file) => select(dev, { files: [file] }).map(({ route }) => route.route);
  expect(selected("posts/a.mdx")).toEqual(["/about", "/blog/[slug]"]);
  expect(selected("posts/b.mdx")).toEqual(["/blog/[slug]"]);
  expect(selected("next.config.ts")).toHaveLength(3);
});

test.for([
  ["/a/new", "/a/new", {}],
  ["/a/caf%C3%A9/", "/a/[id]", { id: "café" }],
  ["/a/1/2", "/a/[...rest]", { rest: ["1", "2"] }],
  ["/b/new", "/[lang]/new", { lang: "b" }],
  ["/", "/[[...all]]", {}],
])("%s is served by %s", ([path, route, params]) => {
  const routes = ["/[[...all]]", "/[lang]/new", "/a/[...rest]", "/a/[id]", "/a/new"].map((route) => ({
    route,
  }));
  expect(matchRoute(routes, path)).toEqual({ route: { route }, params });
});

test("any params come back from the path that they fill", () => {
  const value = fc.string({ minLength: 1, unit: "grapheme" });
  const route = "/x/[id]/[...rest]";
  fc.assert(
    fc.property(value, fc.array(value, { minLength: 1 }), (id, rest) => {
      expect(matchRoute([{ route }], fillRoute(route, { id, rest })).params).toEqual({ id, rest });
    }),
    { seed: 1 },
  );
  expect(fillRoute(route, { id: "1" })).toBeUndefined();
});

test("a caller's URL is on the dev server, or is refused", () => {
  const dev = { origin: () => "http://localhost:3000", next: { config: { basePath: "/docs" } } };
  for (const input of ["/a?b=1", "a?b=1", "/docs/a?b=1#c", "http://127.0.0.1:3000/docs/a?b=1"]) {
    expect(ownUrl(dev, input).href).toBe("http://localhost:3000/docs/a?b=1");
  }
  const pieces = fc.constantFrom(
    "/",
    "\\",
    "//",
    "@",
    ":",
    ".",
    "..",
    "evil.test",
    "localhost:3000",
    "http:",
    "file:",
    "\t",
  );
  fc.assert(
    fc.property(fc.array(pieces), (parts) => {
      let outcome;
      try {
        outcome = ownUrl(dev, parts.join("")).href;
      } catch (error) {
        outcome = error.name;
      }
      expect(outcome).toMatch(/^(http:\/\/localhost:3000\/|ToolError$)/);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
