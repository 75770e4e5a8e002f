import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { listFaults } from "../../src/answers/fit.ts";
import { withCodeFrame } from "../../src/errors/code-frame.ts";
import { mergeFaults } from "../../src/errors/fault.ts";
import { Ledger } from "../../src/errors/ledger.ts";
import { namedFile } from "../../src/errors/named-file.ts";
import { parseBuildMessage } from "../../src/next/build-message.ts";
import { findAction } from "../../src/next/server-actions.ts";
import { scanRoutes } from "../../src/routes/scan.ts";
import { projectOf } from "../support/folder.mjs";

describe("merging", () => {
  const thrown = { kind: "server", message: "no user", file: "a.tsx", line: 3, column: 9, urls: ["/a"] };

  test("retellings of one throw are one fault, with all its URLs", () => {
    const retold = { kind: "runtime", message: "Switched to client rendering:\n\nno user", urls: ["/a"] };
    expect(mergeFaults([retold, { ...thrown, kind: "runtime", urls: ["/b"] }, thrown])).toEqual([
      { ...thrown, urls: ["/a", "/b"] },
    ]);
  });

  test("the same words from another place are another fault", () => {
    const others = [
      { ...thrown, file: "b.tsx" },
      { kind: "runtime", message: "no user", urls: ["/c"] },
    ];
    expect(mergeFaults([thrown, ...others])).toHaveLength(3);
  });
});

describe("the ledger", () => {
  const load = { side: "browser", action: "GET", url: "/a" };

  async function ledgerWithError(attempt = load, { message = "no", broken = false } = {}) {
    const { dir, write } = projectOf({ "a.tsx": "throw no;" });
    const state = { editedAt: 0 };
    const ledger = new Ledger({
      dir,
      mapStack: async () => [{ name: "Page", file: "a.tsx", line: 1, column: 1 }],
      filesBehind: (files) => files,
      lastEdit: () => state.editedAt,
      buildErrors: async () => (broken ? [{ file: "b.tsx" }] : []),
    });
    await ledger.record({ kind: "uncaught", name: "Error", message, stack: "at Page", url: "/a" }, attempt);
    await sleep(2);
    const counts = async () => Object.values(await ledger.faults()).map(({ length }) => length);
    return { ledger, write, counts, edit: () => (state.editedAt = Date.now()) };
  }

  test("with no edit, a reload clears nothing, and a visit of our own only casts doubt", async () => {
    const { ledger, counts } = await ledgerWithError();
    await ledger.retried(load, Date.now(), false);
    expect(await counts()).toEqual([1, 0]);
    await ledger.retried(load, Date.now(), true);
    expect(await counts()).toEqual([0, 1]);
  });

  test("after an edit an error is unconfirmed, until a reload", async () => {
    const { ledger, counts, edit } = await ledgerWithError();
    edit();
    expect(await counts()).toEqual([0, 1]);
    await ledger.retried(load, Date.now() + 1, false);
    expect(await counts()).toEqual([0, 0]);
  });

  test("loading a page says nothing about an error that needed a click; removing its line does", async () => {
    const { ledger, counts, write, edit } = await ledgerWithError({ ...load, action: "input" });
    await ledger.retried(load, Date.now(), true);
    expect(await counts()).toEqual([1, 0]);
    write("a.tsx", "// moved down\nthrow no;");
    edit();
    expect(await counts()).toEqual([0, 1]);
    write("a.tsx", "return;");
    expect(await counts()).toEqual([0, 0]);
  });

  test.for([
    [true, 0],
    [false, 1],
  ])("with build errors %s, a missing module at run time counts %i times", async ([broken, count]) => {
    const { counts } = await ledgerWithError(load, { message: "Cannot find module 'x'", broken });
    expect(await counts()).toEqual([count, 0]);
  });
});

test.for([
  ['The default export is not a React Component in "/page"', "app/page.tsx"],
  ['The default export is not a React Component in "/a/[id]/layout"', "app/(shop)/layout.tsx"],
  ['The default export is not a React Component in page: "/old"', "pages/old.tsx"],
  ["Page /api/ping does not export a default function.", "pages/api/ping.ts"],
  ["No response is returned from route handler '[project]/app/b/route.ts'. Ensure", "app/b/route.ts"],
  ["No response is returned from route handler '.env'. Ensure", undefined],
])("%s is about %s", ([message, file]) => {
  const project = projectOf({
    ".env": "",
    "app/layout.tsx": "export default Root;",
    "app/page.tsx": "",
    "app/(shop)/layout.tsx": "export function Layout() {}",
    "app/(shop)/a/layout.tsx": "export { Layout as default };",
    "app/(shop)/a/[id]/page.tsx": "",
    "app/b/route.ts": "",
    "pages/old.tsx": "",
    "pages/api/ping.ts": "",
  });
  expect(namedFile(project, () => scanRoutes(project).routes, message)).toBe(file);
});

test("a code frame points at the column", () => {
  const { dir } = projectOf({ "a.ts": "one\r\n\ttwo()\r\nthree" });
  expect(withCodeFrame(dir, { message: "", file: "a.ts", line: 2, column: 2 }).codeFrame).toBe(
    "  1 | one\n> 2 | \ttwo()\n    | \t^\n  3 | three",
  );
});

test("a long list loses its code frames before it loses faults, and says what is left out", () => {
  const faults = (length) =>
    Array.from({ length }, () => ({ kind: "type", message: "m", codeFrame: "x".repeat(500) }));
  expect(listFaults(faults(3), 2000).errors[0].codeFrame).toBeDefined();
  expect(listFaults(faults(10), 2000)).toMatchObject({ errors: { length: 10 }, omitted: undefined });
  const { errors, omitted } = listFaults(faults(500), 2000);
  expect(errors.length + omitted).toBe(500);
  expect(JSON.stringify(errors).length).toBeLessThan(2200);
});

test.for([
  ["./a.tsx:3:17\nError: Expression expected\n  2 | a\n> 3 | b\n    |  ^\n\nImport trace:\n  ./b.tsx", 17],
  [
    "./a.tsx\nError:   x Expression expected\n   ,-[/p/a.tsx:1:1]\n 2 | a\n 3 | let = ;\n   :       ^\n   `----\n\nCaused by:\n    Syntax Error",
    7,
  ],
])("a build message gives its place %#", ([text, column]) => {
  expect(parseBuildMessage(text, "error", (name) => name.slice(2))).toEqual({
    severity: "error",
    message: "Expression expected",
    file: "a.tsx",
    line: 3,
    column,
  });
});

test("an action is found by its export, or by its number if it is inline", () => {
  const source =
    'export const saveAll = 1;\nexport async function save() {}\nconst drop = async () => {\n"use server";\n};';
  expect(findAction(source, "save")).toEqual({ functionName: "save", line: 2 });
  expect(findAction(source, "$$RSC_SERVER_ACTION_0")).toEqual({ functionName: "drop", line: 3 });
});
