import { expect, test } from "vitest";
import { expectReadmeSnippetRuns, newApp, pinned } from "./consumer.js";
import { pnpmCutoff } from "./cutoff.js";
import { documented, sh } from "./shell.js";

const manifest = { private: true, type: "module", dependencies: pinned("hono") };

test("the documented tarballs install with npm, and serve a call", async () => {
  const { dir, asked } = await newApp({ "package.json": manifest }, "my app ");
  await sh(documented("docs/install.md", "tarballs"), dir);
  await expectReadmeSnippetRuns(dir);
  expect(await sh("npx --no -- quayside --help", dir)).toContain("doctor");
  expect(asked).toEqual([]);
});

// This installs the last commit, not the working tree.
test("the documented git URL installs with pnpm, and serves a call", async () => {
  const { dir, asked } = await newApp({ "package.json": manifest, "pnpm-workspace.yaml": pnpmCutoff() });
  await sh(documented("docs/install.md", "git+file"), dir);
  await expectReadmeSnippetRuns(dir);
  expect(asked).toEqual([]);
});
