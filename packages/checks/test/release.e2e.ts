import { readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { projects } from "../src/workspace.js";
import { expectReadmeSnippetRuns } from "./consumer.js";
import { cutoff } from "./cutoff.js";
import { freePort, scratch, sh, start, write } from "./shell.js";

/** A registry on loopback that knows only what is published to it. */
async function startVerdaccio() {
  const address = `127.0.0.1:${await freePort()}`;
  const config = {
    storage: "./storage",
    packages: { "@quayside/*": { access: "$all", publish: "$all" } },
    web: { enable: false },
    log: { type: "stdout", level: "warn" },
  };
  const verdaccio = join(import.meta.dirname, "../node_modules/.bin/verdaccio");
  const script = `"${verdaccio}" --config ./config.yaml --listen ${address}`;
  const dir = scratch({ "config.yaml": config });
  await start(script, dir, `http://${address}/-/ping`);
  return { address, storage: join(dir, "storage") };
}

/** npm would pass over what was published after the cutoff, our own packages too. */
function backdate(storage, name, version) {
  const file = join(name, "package.json");
  const stored = JSON.parse(readFileSync(join(storage, file), "utf8"));
  write(storage, { [file]: { ...stored, time: { ...stored.time, [version]: cutoff } } });
}

// This releases the last commit, not the working tree.
test("a changeset is versioned and published, and the result is all that an app needs", async () => {
  const { address, storage } = await startVerdaccio();
  const scoped = `@quayside:registry=http://${address}/\n`;
  const clone = scratch();
  await sh('git clone --quiet "$QUAYSIDE" . && pnpm install --frozen-lockfile', clone);
  write(clone, {
    ".changeset/rehearsal.md": '---\n"@quayside/mcp-core": patch\n---\n\nRehearse a release.\n',
  });
  // Changesets does not run on Node 20.
  const node24 = dirname((await sh(".ci/node24", clone)).trim());
  const identity = "git config user.name Rehearsal && git config user.email rehearsal@localhost";
  const release = (script) =>
    sh(`PATH="${node24}${delimiter}$PATH" && pnpm ${script}`, clone, {
      GITHUB_SERVER_URL: "https://git.example",
      GITHUB_REPOSITORY: "a/b",
    });
  await release("release:version");
  // The version commit must pass CI as it is.
  await sh(
    `${identity} && pnpm install --frozen-lockfile && git diff --name-only --diff-filter=M | xargs pnpm oxfmt --check`,
    clone,
  );
  // The default registry too, so that nothing can be published anywhere else.
  write(clone, { ".npmrc": `registry=http://${address}/\n${scoped}//${address}/:_authToken=rehearsal\n` });
  await release("release:publish");

  const names = projects()
    .filter(({ manifest }) => !manifest.private)
    .map(({ manifest }) => manifest.name);
  const versionOf = async (name) =>
    (await (await fetch(`http://${address}/${name}`)).json())["dist-tags"]?.latest;
  const { version } = JSON.parse(readFileSync(join(clone, "packages/core/package.json"), "utf8"));
  expect(version).not.toBe(
    projects().find(({ manifest }) => manifest.name === "@quayside/mcp-core").manifest.version,
  );
  expect(await Promise.all(names.map(versionOf))).toEqual(names.map(() => version));
  expect(readFileSync(join(clone, "packages/core/CHANGELOG.md"), "utf8")).toContain("Rehearse a release.");

  for (const name of names) backdate(storage, name, version);
  const app = scratch({ ".npmrc": scoped, "package.json": { private: true } });
  await sh("npm i @quayside/mcp-hono", app);
  await expectReadmeSnippetRuns(app);
  expect(await sh("npm view @quayside/mcp-hono repository.url", app)).toBe(
    "git+https://git.example/a/b.git\n",
  );

  const second = scratch({
    ".npmrc": scoped,
    "package.json": { dependencies: { hono: "^4" } },
    "index.js": "const app = new Hono();\n",
  });
  await sh("npx -y @quayside/mcp-cli init", second, { npm_config_cache: join(second, ".cache") });
  expect(JSON.parse(readFileSync(join(second, "package.json"), "utf8")).dependencies).toMatchObject({
    "@quayside/mcp-hono": `^${version}`,
  });
});
