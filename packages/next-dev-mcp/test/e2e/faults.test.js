import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startApp } from "../support/app.mjs";
import { launchBrowser, openTab } from "../support/browser.mjs";
import { FAULT_URLS, MATRIX, NEEDS_CLICK, places } from "../support/faults.mjs";

const DATA_PAGE = `
export default async function Page() {
  await fetch(process.env.__NEXT_PRIVATE_ORIGIN + "/healthy?api_key=k-1234567", { cache: "no-store" });
  return <p>Data</p>;
}`;

const files = {
  "app/data/page.tsx": DATA_PAGE,
  "app/sitemap.ts": "export default () => [];",
};

describe.for(MATRIX)("Next $next with $bundler", (variant) => {
  let app, planted;
  const errorsAt = async (url) => places((await app.call("get_errors", { url })).errors);

  beforeAll(async () => {
    app = await startApp({ fixture: "faults", files, ...variant });
    planted = app.planted();
  });
  afterAll(() => app?.remove());

  test("runs on the Next and the bundler that it is meant to", async () => {
    const { nextVersion, bundler } = await app.call("get_project_metadata");
    expect({ next: parseInt(nextVersion), bundler }).toEqual(variant);
  });

  test("locates the faults that need a click, in a user's tab", async ({ onTestFinished }) => {
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    for (const name of NEEDS_CLICK) {
      const tab = await openTab(browser, app.origin + FAULT_URLS[name]);
      await Promise.all([tab.waitForEvent("pageerror"), tab.locator("button").first().click()]);
      await expect.poll(() => errorsAt(FAULT_URLS[name])).toEqual(places([planted[name]]));
      await tab.close();
    }
  });

  test("finds actions, segments and a request's spans", async () => {
    const { actions } = await app.call("get_server_action_by_id");
    const save = actions.find(({ functionName }) => functionName === "save");
    expect(await app.call("get_server_action_by_id", { actionId: save.actionId })).toMatchObject({
      actions: [{ file: "app/server-action/actions.ts", line: 3, runtime: "node" }],
    });
    expect(actions).toContainEqual(expect.objectContaining({ functionName: "discard", line: 4 }));

    const { sessions } = await app.call("get_page_metadata", { url: "/data" });
    expect(sessions).toMatchObject([{ from: "headless", routerType: "app", title: "Faults" }]);
    const own = sessions[0].segments.filter(({ isBuiltin }) => !isBuiltin);
    expect(own.map(({ path }) => path)).toEqual(["app/layout.tsx", "app/data/page.tsx"]);

    const { requestId } = (await app.call("get_request_insights")).requests.find(
      ({ url }) => url === "/data",
    );
    const [request] = (await app.call("get_request_insights", { requestId })).requests;
    expect(request).toMatchObject({
      route: "/data",
      source: "page",
      statusCode: 200,
      cacheStatuses: ["skip"],
    });
    expect(request.fetches[0].url).toBe(`${app.origin}/healthy?api_key=[redacted]`);
    expect(request.spans.map(({ type }) => type)).toEqual(
      expect.arrayContaining(["BaseServer.handleRequest", "AppRender.getBodyResult", "compile"]),
    );
    expect(JSON.stringify(request)).not.toContain("k-1234567");
  });

  test("locates each fault that is not a type error once, through tool calls alone", async () => {
    expect(Object.keys(planted)).toHaveLength(15);
    const swept = await app.call("check_routes", { handlers: true });
    const found = [...swept.errors];
    for (const name of NEEDS_CLICK) {
      const visit = await app.call("visit_page", { url: FAULT_URLS[name], steps: [{ click: "button" }] });
      expect(visit, `${JSON.stringify(visit)}\n${app.output.slice(-3000)}`).toMatchObject({
        errors: [planted[name]],
      });
      found.push(...visit.errors);
    }
    const { type: _, ...expected } = planted;
    expect(places(found)).toEqual(places(Object.values(expected)));

    const healthy = [
      "/",
      "/blog/hello",
      "/data",
      "/event-handler",
      "/healthy",
      "/server-action",
      "/sitemap.xml",
      "/type",
    ];
    expect(swept.passed.map(({ url }) => url).sort()).toEqual(healthy);
    expect(swept.notChecked).toEqual([]);

    const { errors } = await app.call("get_errors");
    expect(places(errors)).toEqual(places(Object.values(expected)));
    for (const { codeFrame } of errors) expect(codeFrame).toMatch(/^> +\d+ \|.*fault:/m);
  });

  test("finds nothing on healthy routes, even while others do not compile", async () => {
    for (const url of ["/blog/hello", "/healthy"]) {
      expect(await app.call("get_errors", { url })).toMatchObject({
        errors: [],
        checked: { visited: { url, status: 200, inBrowser: true } },
      });
    }
  });

  test("get_errors opens a page that no tab shows", async () => {
    for (const name of ["client-render", "syntax"])
      expect(await errorsAt(FAULT_URLS[name])).toEqual(places([planted[name]]));
  });

  test("locates the type error with the project's TypeScript, in spite of the syntax error", async () => {
    const { typescriptVersion, errors } = await app.call("get_type_errors", { contains: "app/type" });
    expect(parseInt(typescriptVersion)).toBe(variant.next < 16 ? 5 : 7);
    expect(errors).toMatchObject([{ ...planted.type, message: expect.stringContaining("TS2322") }]);
  });

  test("lists compilation issues, and forgets them once they are fixed", async () => {
    const broken = [planted.syntax, planted["missing-module"]];
    expect(places((await app.call("get_compilation_issues")).issues)).toEqual(places(broken));
    expect(await app.call("compile_route", { path: "/syntax?a=1" })).toMatchObject({
      routeSpecifier: "/syntax",
      issues: [{ severity: "error", ...planted.syntax, column: 17 }],
    });
    expect((await app.call("compile_route", { routeSpecifier: "/blog/[slug]" })).issues).toEqual([]);

    app.edit("app/syntax/page.tsx", "= ;", "= 1;");
    app.write("app/missing-module/no-such-chart.tsx", "export const Chart = () => <p>Chart</p>;");
    const buildErrors = async () =>
      (await app.call("get_errors")).errors.filter(({ kind }) => kind === "build");
    await expect.poll(buildErrors).toEqual([]);
    expect(await errorsAt("/missing-module")).toEqual([]);
  });

  test("routes made just before the call are checked, and what one leaves out is put down to its file", async () => {
    const lacking = {
      "app/new/(group)/no-export/page.tsx": "export const revalidate = 0;",
      "app/new/no-response/route.ts": "export function GET() {}",
    };
    for (const [name, text] of Object.entries(lacking)) app.write(name, text);
    const report = await app.call("check_routes", { routes: ["/new/*"], handlers: true });
    const errors = report.errors.toSorted((a, b) => a.urls[0].localeCompare(b.urls[0]));
    expect(errors, `The whole report: ${JSON.stringify(report)}`).toMatchObject([
      { file: "app/new/(group)/no-export/page.tsx", message: expect.stringContaining("default export") },
      { file: "app/new/no-response/route.ts", message: expect.stringContaining("No response") },
    ]);
  });
});
