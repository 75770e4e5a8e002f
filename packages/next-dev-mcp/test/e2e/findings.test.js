import fs from "node:fs";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { startApp } from "../support/app.mjs";
import { places } from "../support/faults.mjs";
import { client, LAYOUT, page, urls } from "../support/pages.mjs";

const navigation = 'import { notFound, redirect } from "next/navigation";';

const files = {
  "app/layout.jsx": LAYOUT,
  "app/page.jsx": page("Start"),
  "proxy.js": `export const config = { matcher: "/_next/static/:path*" };
    export default async function proxy({ url }) {
      if (url.includes("slow-chart")) await new Promise((resolve) => setTimeout(resolve, 500));
    }`,
};

describe("faults that are easy to miss or to misplace", () => {
  let app;
  beforeAll(async () => void (app = await startApp({ files })));
  afterAll(() => app?.remove());

  test("a redirect loop, a streamed 404 and a throw that is no Error are broken", async () => {
    onTestFinished(() => fs.rmSync(app.path("app/odd"), { recursive: true }));
    app.write("app/odd/loop/page.jsx", page('{redirect("/odd/loop")}', navigation));
    app.write("app/odd/gone/page.jsx", page("{notFound()}", navigation));
    app.write("app/odd/gone/loading.jsx", "export default () => <p>Loading</p>;");
    app.write("app/odd/object/route.js", "export function GET() { throw { code: 1 }; }");
    const { broken, errors } = await app.call("check_routes", { routes: ["/odd/*"], handlers: true });
    expect(urls(broken)).toEqual(["/odd/gone", "/odd/loop", "/odd/object"]);
    expect(broken.map(({ status }) => status)).toEqual([404, undefined, 500]);
    expect(errors).toMatchObject([
      { file: "app/odd/object/route.js", message: expect.stringContaining("no Error was thrown") },
    ]);
  });

  test("a page that redirects to one with a syntax error is given that error", async () => {
    onTestFinished(() => fs.rmSync(app.path("app/moved"), { recursive: true }));
    app.write("app/moved/from/page.jsx", page('{redirect("/moved/to")}', navigation));
    app.write("app/moved/to/page.jsx", page("", "const total = ;"));
    expect(await app.call("check_routes", { routes: ["/moved/from"] })).toMatchObject({
      errors: [{ kind: "build", file: "app/moved/to/page.jsx", line: 1 }],
      broken: [{ url: "/moved/from", status: 500, redirectedTo: "/moved/to", errors: [0] }],
    });
  });

  test("a visit waits for code that loads lazily, and for a timer that comes after another", async () => {
    onTestFinished(() => fs.rmSync(app.path("app/late"), { recursive: true }));
    app.write("app/late/chunk/page.jsx", client('import("./slow-chart").then(({ draw }) => draw());'));
    app.write("app/late/chunk/slow-chart.js", 'export function draw() { throw new Error("no chart"); }');
    app.write(
      "app/late/timer/page.jsx",
      client('setTimeout(() => setTimeout(() => { throw new Error("no"); }, 400));'),
    );
    app.write("app/late/poll/page.jsx", client("(function poll() { setTimeout(poll, 20); })();"));
    const { errors, passed, notChecked } = await app.call("check_routes", { routes: ["/late/*"] });
    expect(places(errors)).toEqual(["app/late/chunk/slow-chart.js:1", "app/late/timer/page.jsx:3"]);
    expect([urls(passed), notChecked]).toEqual([["/late/poll"], []]);
  });

  test("a page that goes on failing is not taken for the page after it", async () => {
    onTestFinished(() => fs.rmSync(app.path("app/noisy"), { recursive: true }));
    const effect = `if (location.pathname.endsWith("/1")) {
      const fail = () => console.error("failed at", performance.now());
      fail();
      addEventListener("beforeunload", () => setInterval(fail, 20));
    }`;
    app.write("app/noisy/[id]/page.jsx", client(effect));
    const params = { "/noisy/[id]": [{ id: "1" }, { id: "2" }] };
    const { broken, passed } = await app.call("check_routes", { routes: ["/noisy/*"], params });
    expect([urls(broken), urls(passed)]).toEqual([["/noisy/1"], ["/noisy/2"]]);
  });

  test("an error that sounds like a build error is not put down to another route's", async () => {
    onTestFinished(() => fs.rmSync(app.path("app/echo"), { recursive: true }));
    app.write("app/echo/broken/page.jsx", page("", "const total = ;"));
    app.write("app/echo/own/page.jsx", client("throw new Error(\"Cannot find module './de.json'\");"));
    const { errors } = await app.call("check_routes", { routes: ["/echo/*"] });
    expect(places(errors)).toEqual(["app/echo/broken/page.jsx:1", "app/echo/own/page.jsx:3"]);
  });
});

test("ten faults of other kinds are located", async () => {
  const app = await startApp({ fixture: "more-faults" });
  onTestFinished(() => app.remove());
  const { css, ...others } = app.planted();
  const { errors, passed } = await app.call("check_routes");
  // To a CSS parser a stray brace starts a selector, so Turbopack finds fault with the end of the file.
  expect(places(errors)).toEqual(places([{ ...css, line: css.line + 1 }, ...Object.values(others)]));
  expect(passed).toEqual([]);
});

test("with Cache Components, a route that Next finds fault with after its response is broken", async () => {
  const blocking = page("{await connection()}", 'import { connection } from "next/server";');
  const app = await startApp({
    files: {
      "app/layout.jsx": LAYOUT,
      "app/page.jsx": page("Static"),
      "app/blocking/page.jsx": blocking,
    },
    config: "cacheComponents: true",
  });
  onTestFinished(() => app.remove());
  expect(await app.call("check_routes")).toMatchObject({
    errors: [{ file: "app/blocking/page.jsx", line: 2, urls: ["/blocking"] }],
    passed: [{ url: "/" }],
    notChecked: [],
  });
});
