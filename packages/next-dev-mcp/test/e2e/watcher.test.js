import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startApp } from "../support/app.mjs";
import { LAYOUT, page } from "../support/pages.mjs";

// Left to itself, Next's watcher loses about one new folder in a thousand.
const LOSSY_WATCHER = `import fs from "node:fs";
  const { watch } = fs;
  fs.watch = (...args) => {
    const watcher = watch(...args);
    const emit = watcher.emit.bind(watcher);
    let hasLostOne = false;
    watcher.emit = (type, event, name) => {
      if (name === "never-seen") return false;
      if (name === "lost" && !hasLostOne) return !(hasLostOne = true);
      return emit(type, event, name);
    };
    return watcher;
  };`;

const files = { "app/layout.tsx": LAYOUT, "app/page.tsx": page("Start"), "lossy-watcher.mjs": LOSSY_WATCHER };
const HANDLER = "export const GET = () => Response.json({});";

describe.for(["turbopack", "webpack"])("when Next's watcher loses a new route, with %s", (bundler) => {
  let app;
  const check = (route) => app.call("check_routes", { routes: [route], handlers: true });

  beforeAll(async () => {
    app = await startApp({ files, bundler }, { env: { NODE_OPTIONS: "--import ./lossy-watcher.mjs" } });
  });
  afterAll(() => app?.remove());

  test("it is reminded of the file", async () => {
    app.write("app/lost/route.js", HANDLER);
    expect((await fetch(`${app.origin}/lost`, { method: "HEAD" })).status).toBe(404);

    expect(await check("/lost")).toMatchObject({ errors: [], passed: [{ url: "/lost", status: 200 }] });
  });

  test("a handler that it never sees is broken, and one that answers 404 itself is not", async () => {
    app.write("app/api/route.js", "export const GET = () => new Response(null, { status: 404 });");
    expect(await check("/api")).toMatchObject({ errors: [], passed: [{ url: "/api", status: 404 }] });

    app.write("app/never-seen/route.js", HANDLER);
    expect(await check("/never-seen")).toMatchObject({
      errors: [{ file: "app/never-seen/route.js", message: expect.stringContaining("has not seen") }],
      broken: [{ url: "/never-seen", status: 404 }],
    });
  });
});
