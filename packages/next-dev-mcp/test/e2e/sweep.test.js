import { once } from "node:events";
import fs from "node:fs";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { App, COMMAND, startApp } from "../support/app.mjs";
import { client, LAYOUT, page, urls } from "../support/pages.mjs";
import { watchFamily } from "../support/processes.mjs";

const price = 'import { Price } from "@/components/price";';

const files = {
  "app/layout.jsx": LAYOUT,
  "app/page.jsx": page('<a href="/users/9">Nine</a> <a href="/users/7">Seven</a><p>{Math.random()}</p>'),
  "components/price.jsx": "export const Price = ({ amount }) => <p>{amount.toFixed(2)}</p>;",
  "app/cart/page.jsx": page("<Price amount={1} />", price),
  "app/shop/[item]/page.jsx": page(
    "<Price amount={2} />",
    `${price} export const generateStaticParams = () => [{ item: "hat" }];`,
  ),
  "app/users/[id]/page.jsx": page("User {(await params).id}"),
  // The order "endless" never comes, so a sweep that asks for it is sure to be under way when it is stopped.
  "app/orders/[id]/page.jsx": page(
    'Order {(await params).id === "endless" && (await new Promise(() => {}))}',
  ),
  "app/writes/page.jsx": client(
    'fetch("/api/hits", { method: "POST" }).then((response) => response.json());',
  ),
  "app/account/page.jsx": `import { cookies } from "next/headers";
    import { redirect } from "next/navigation";
    export default async function Page() {
      const user = (await cookies()).get("user")?.value ?? redirect("/cart");
      return <p>Hello {user}</p>;
    }`,
  "app/form/page.jsx": `"use client";
    import { useState } from "react";
    export default function Page() {
      const [name, setName] = useState("");
      const save = () => { console.log("saving", name); fetch("/api/hits", { method: "POST" }); fetch("/api/none"); };
      return <><input onChange={(event) => setName(event.target.value)} /><button onClick={save}>Save {name}</button></>;
    }`,
  "app/api/hits/route.js": `const hit = ({ method }) => (console.log("handler ran", method), Response.json({}));
    export { hit as GET, hit as POST };`,
  "app/icon.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>',
  "proxy.js": `export const config = { matcher: ["/users/:id"] };
    export default function proxy() {}`,
  "public/note.txt": "Note",
};
const config = `
  redirects: async () => [{ source: "/old/:id", destination: "/users/:id", permanent: true }],
  rewrites: async () => ({
    beforeFiles: [{ source: "/cart", has: [{ type: "cookie", key: "beta" }], destination: "/form" }],
    afterFiles: [{ source: "/u/:id", destination: "/users/:id" }, { source: "/form", destination: "/cart" }],
    fallback: [{ source: "/legacy/:path*", destination: "https://legacy.example/:path*" }],
  })`;

describe("a healthy app", () => {
  let app;
  beforeAll(async () => void (app = await startApp({ files, config })));
  afterAll(() => app?.remove());

  test("a sweep finds params, sends progress, writes nothing, and says what it left out", async () => {
    const updates = [];
    const report = await app.call(
      "check_routes",
      { saveAs: "before" },
      { onprogress: (update) => updates.push(update) },
    );
    expect(report).toMatchObject({ errors: [], broken: [], summary: { inBrowser: true } });
    expect(urls(report.passed)).toEqual([
      "/",
      "/account",
      "/cart",
      "/form",
      "/shop/hat",
      "/users/7",
      "/writes",
    ]);
    expect(report.passed[0]).toMatchObject({ url: "/account", status: 200, redirectedTo: "/cart" });
    expect(Object.fromEntries(report.notChecked.map(({ reason, routes }) => [reason, routes]))).toEqual({
      "Compiled only: pass handlers": ["/api/hits", "/icon.svg"],
      "No params: pass them in params": ["/orders/[id]"],
      "Held back the page's POST /api/hits.": ["/writes"],
    });
    expect(app.output).not.toContain("handler ran");
    expect(updates.length).toBeGreaterThan(5);
  });

  test("routes are chosen by name, by URL and by file, and take the caller's params", async () => {
    const checked = async (input) => urls((await app.call("check_routes", input)).passed);
    expect(await checked({ files: ["components/price.jsx"] })).toEqual(["/cart", "/shop/hat"]);
    const params = { "/orders/[id]": { id: "a b" } };
    expect(await checked({ routes: ["/orders/*", "/u/3", "/api/hits"], params, handlers: true })).toEqual([
      "/api/hits",
      "/orders/a%20b",
      "/u/3",
    ]);
    await expect(checked({ routes: ["/nowhere"] })).rejects.toThrow("No route serves /nowhere");
    await expect(checked({ params: { "/orders/[id]": {} } })).rejects.toThrow("must have id");
    await expect(checked({ compareWith: "other" })).rejects.toThrow("no baseline named other");
    await expect(checked({ saveAs: "../token" })).rejects.toThrow("Use letters");
  });

  test("a cancelled sweep stops, and saves nothing", async () => {
    const cancel = new AbortController();
    const onprogress = ({ message }) => message.startsWith("Checked") && cancel.abort("enough");
    const input = { routes: ["/cart", "/form", "/orders/endless"], saveAs: "cut" };
    await expect(app.call("check_routes", input, { signal: cancel.signal, onprogress })).rejects.toThrow(
      "enough",
    );
    expect((await app.call("check_routes", { compareWith: "before" })).comparison).toMatchObject({
      equal: true,
    });
    expect(fs.existsSync(app.path(".next-dev-mcp/baselines/cut.json"))).toBe(false);
  });

  test("visit_page fills in, clicks and takes a screenshot", async () => {
    // Compiled beforehand, since a visit waits only some seconds for a page's requests.
    await fetch(`${app.origin}/api/none`).then((response) => response.text());
    const steps = [{ fill: "input", value: "Ada" }, { click: "text=Save" }];
    const { structuredContent, content } = await app.callRaw("visit_page", {
      url: "/form",
      steps,
      screenshot: true,
    });
    expect(structuredContent).toMatchObject({
      text: "Save Ada",
      errors: [],
      console: [{ level: "info", text: "saving Ada" }],
      failedRequests: [{ method: "GET", url: "/api/none", status: 404 }],
      segments: expect.arrayContaining([expect.objectContaining({ path: "app/form/page.jsx" })]),
    });
    expect(Buffer.from(content[1].data, "base64").toString("hex", 0, 2)).toBe("ffd8");
    await expect.poll(() => app.output).toContain("handler ran POST");
  });

  test("a step that fails is noted in plain text", async () => {
    const { notChecked } = await app.call("visit_page", {
      url: "/form",
      steps: [{ fill: "button", value: "a" }],
    });
    expect(notChecked).toEqual([expect.stringMatching(/^Stopped early: .*not an <input>.*waiting for/)]);
    expect(notChecked[0]).not.toContain("\x1b");
  });

  test("cookies or a storage state open a page behind a login", async () => {
    expect((await app.call("visit_page", { url: "/account", cookies: { user: "ada" } })).text).toBe(
      "Hello ada",
    );
    const cookie = { name: "user", value: "bob", domain: "localhost", path: "/" };
    app.write("login.json", JSON.stringify({ cookies: [cookie], origins: [] }));
    expect((await app.call("visit_page", { url: "/account", storageState: "login.json" })).text).toBe(
      "Hello bob",
    );
    await expect(app.call("visit_page", { url: "/", storageState: "public/note.txt" })).rejects.toThrow(
      "not a readable",
    );
  });

  test.for([
    ["/old/1?a=b", {}, { outcome: "redirect", rules: [{ statusCode: 308, to: "/users/1?a=b" }] }],
    ["/cart/", {}, { outcome: "redirect", rules: [{ to: "/cart" }] }],
    [
      "/users/1",
      {},
      { route: "/users/[id]", proxy: "proxy.js", segments: [{ type: "layout" }, { type: "page" }] },
    ],
    ["/u/2", {}, { route: "/users/[id]", params: { id: "2" }, rules: [{ stage: "afterFiles" }] }],
    ["/form", {}, { route: "/form", rules: [] }],
    ["/cart", { Cookie: "beta=1" }, { route: "/form", rules: [{ stage: "beforeFiles" }] }],
    ["/cart", {}, { route: "/cart" }],
    ["/note.txt", {}, { outcome: "public-file", file: "public/note.txt" }],
    ["/legacy/a", {}, { outcome: "external", rules: [{ to: "https://legacy.example/a" }] }],
    ["/nowhere", {}, { outcome: "not-found" }],
  ])("resolve_url follows %s with %o", async ([url, headers, expected]) => {
    expect(await app.call("resolve_url", { url, headers })).toMatchObject(expected);
  });

  test("a comparison passes over a clock, and finds a change at the end of a long page", async () => {
    onTestFinished(() => fs.rmSync(app.path("app/long"), { recursive: true }));
    const body = '<p>{new Date().toTimeString()}</p><p>{"word ".repeat(5000)} ends well</p>';
    app.write("app/long/page.jsx", page(body));
    await app.call("check_routes", { routes: ["/long"], saveAs: "long" });
    app.edit("app/long/page.jsx", "ends well", "ends badly");
    const { comparison, notChecked } = await app.call("check_routes", {
      routes: ["/long"],
      compareWith: "long",
    });
    expect(comparison.changes).toMatchObject([
      {
        before: expect.stringMatching(/^…[\w ]+ends well$/),
        after: expect.stringMatching(/^…[\w ]+ends badly$/),
      },
    ]);
    expect(notChecked).toEqual([
      { reason: expect.stringContaining("change on every load"), routes: ["/long"] },
    ]);
  });

  test("a file that does not compile is reported once, for the routes that use it", async () => {
    app.edit("components/price.jsx", "=>", "=> =");
    const { errors, comparison } = await app.call("check_routes", {
      routes: ["/cart", "/shop/*", "/form"],
      compareWith: "before",
    });
    expect(errors).toMatchObject([{ kind: "build", file: "components/price.jsx", line: 1 }]);
    expect(comparison).toMatchObject({ newlyBroken: ["/cart", "/shop/hat"], changes: [] });
  });

  test("the command starts a server, and compares a refactor with a baseline from before the restart", async () => {
    await app.stop();
    app.write("components/price.jsx", "export const Price = ({ cents }) => <p>{cents.toFixed(2)}</p>;");
    app.edit("app/cart/page.jsx", "amount={1}", "cents={100}");
    fs.renameSync(app.path("app/writes"), app.path("app/posts"));

    const { code, stdout, stderr } = await app.command("check", "--compare", "before", "--json");
    expect(JSON.parse(stdout)).toMatchObject({
      errors: [{ file: "components/price.jsx", line: 1, urls: ["/shop/hat"] }],
      comparison: {
        newlyBroken: ["/shop/hat"],
        added: ["/posts"],
        gone: ["/writes"],
        changes: [{ what: "text", before: "1.00", after: "100.00", urls: ["/account", "/cart"] }],
      },
    });
    expect(code).toBe(1);
    expect(stderr).toMatch(/\d+% Checked/);
    expect(fs.existsSync(app.path(".next-dev-mcp/server.json"))).toBe(false);

    await (await app.start()).connect();
    expect(await app.command("check", "/cart")).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/✓ \/cart +200/),
    });
    expect(await app.command("check", "/nowhere")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("No route"),
    });
  });

  test("SIGHUP ends the command, and the server and the browser that it has started", async () => {
    await app.stop();
    app.output = "";
    const command = app.spawn([COMMAND, "check", "/cart", "/orders/endless"]);
    const exited = once(command, "exit");
    await expect.poll(() => app.output).toContain("Checked /cart");
    const stillRunning = watchFamily(command.pid);
    expect(stillRunning().join()).toMatch(/next-server.*chrom/i);

    command.kill("SIGHUP");
    expect(await exited).toEqual([2, null]);
    await expect.poll(stillRunning).toEqual([]);
  });
});

test("the command says so when the config lacks the wrapper", async () => {
  const app = new App({ files: { "pages/index.jsx": page("") }, wrap: false });
  onTestFinished(() => app.remove());
  expect(await app.command("check")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("does not use withDevMcp"),
  });
});
