import { expect, test } from "vitest";
import { expectRolls, newApp, pinned, quayside } from "./consumer.js";
import { pnpmCutoff } from "./cutoff.js";
import { expectNextProgramsRun, expectNuxtProgramRuns, migrated, startIssuer } from "./programs.js";
import { documented, freePort, sh, start, write } from "./shell.js";

const tsc = '"$QUAYSIDE/node_modules/.bin/tsc" --noEmit';
const pnpmFiles = { "pnpm-workspace.yaml": `strictDepBuilds: false\n${pnpmCutoff()}` };

/** Makes an app, and runs the manual's `init` in it. Returns the URL from the client config that it prints. */
async function initApp({ dev, dependencies, more = {}, files, flags = "" }) {
  const manifest = {
    name: "shop",
    private: true,
    type: "module",
    scripts: { dev },
    dependencies: { ...pinned(...dependencies), ...more },
  };
  const { dir, asked } = await newApp({ "package.json": manifest, ...files });
  const printed = await sh(`${documented("docs/install.md", "init")} ${flags}`, dir);
  expect(asked).toEqual([]);
  return {
    dir,
    url: /"url": "(.*)"/.exec(printed)[1],
    startCommand: /Start the app with "(.*)"/.exec(printed)[1],
  };
}

async function expectServes({ dir, url, startCommand }, env) {
  await start(startCommand, dir, url, env);
  expect(await quayside(`doctor ${url}`, dir)).toMatch(
    /speaks 2026.*speaks 2025.*ok +project.*0 faults, 0 warnings/s,
  );
  await expectRolls(url, dir);
}

test("Hono, with npm, and then with auth", async () => {
  const app = await initApp({
    dev: "tsx src/index.ts",
    dependencies: ["hono", "@hono/node-server", "@types/node", "tsx"],
    files: {
      "tsconfig.json": {
        compilerOptions: { module: "nodenext", types: ["node"], strict: true, skipLibCheck: true },
      },
      "src/index.ts": `import { serve } from '@hono/node-server'
import { Hono } from 'hono'

const app = new Hono()

serve({ fetch: app.fetch, hostname: 'localhost', port: Number(process.env.PORT ?? ${await freePort()}) })
`,
    },
  });
  await expectServes(app);

  const port = await freePort();
  const url = `http://localhost:${port}/api/mcp`;
  await sh(
    `node "$QUAYSIDE/packages/cli/bin/quayside.js" init --issuer ${await startIssuer()} --resource ${url} && ${tsc}`,
    app.dir,
  );
  await start(app.startCommand, app.dir, url, { PORT: port });
  expect(await quayside(`doctor ${url}`)).toMatch(
    /401 names its metadata.*offers PKCE.*0 faults, 0 warnings/s,
  );
});

test("Next, with the dev endpoint and the programs written for mcp-handler", async () => {
  const app = await initApp({
    dev: `next dev -H localhost -p ${await freePort()}`,
    dependencies: [
      "next",
      "react",
      "react-dom",
      "typescript",
      "@types/node",
      "@types/react",
      "@modelcontextprotocol/server",
    ],
    flags: "--dev-endpoint",
    files: {
      ...pnpmFiles,
      "tsconfig.json": {
        compilerOptions: {
          module: "esnext",
          moduleResolution: "bundler",
          target: "es2022",
          strict: true,
          skipLibCheck: true,
        },
        include: ["**/*.ts", "app/.well-known/**/*.ts"],
      },
      "next.config.ts":
        "const config = { agentRules: false, experimental: { agentUpgrade: false } };\n\nexport default config;\n",
      "app/layout.tsx": "export default function Layout() {\n  return <html />;\n}\n",
    },
  });
  write(app.dir, migrated("next", "@quayside/mcp-next"));
  await expectServes(app, { ISSUER: await startIssuer() });
  const { origin } = new URL(app.url);
  const discovery = await fetch(`${origin}/.well-known/oauth-protected-resource/api/mcp`);
  expect([discovery.status, discovery.headers.get("content-type")]).toEqual([
    404,
    expect.stringContaining("json"),
  ]);
  await expectNextProgramsRun(origin);
  expect((await fetch(`${origin}/_next/mcp`, { method: "POST" })).status).toBe(401);
  expect(await sh(tsc, app.dir)).toBe("");
});

test("Nuxt, with the program written for mcp-handler", async () => {
  const app = await initApp({
    dev: `nuxt dev --host localhost --port ${await freePort()}`,
    dependencies: ["nuxt", "vue", "h3"],
    files: {
      ...pnpmFiles,
      "tsconfig.json": { files: [] },
      "nuxt.config.ts":
        "export default defineNuxtConfig({\n  compatibilityDate: '2025-07-15',\n  devtools: { enabled: false }\n})\n",
      "app/app.vue": "<template>Shop</template>\n",
    },
  });
  write(app.dir, migrated("nuxt", "@quayside/mcp-nitro"));
  await expectServes(app);
  await expectNuxtProgramRuns(new URL(app.url).origin);
  expect(await sh(`${tsc} -p .nuxt/tsconfig.server.json`, app.dir)).toBe("");
});

test("SvelteKit, with a hook of its own and zod 3", async () => {
  const app = await initApp({
    dev: `vite dev --strictPort --port ${await freePort()}`,
    dependencies: ["@sveltejs/kit", "@sveltejs/vite-plugin-svelte", "svelte", "vite"],
    files: {
      ...pnpmFiles,
      "svelte.config.js": "export default {};\n",
      "vite.config.js":
        "import { sveltekit } from '@sveltejs/kit/vite';\n\nexport default { plugins: [sveltekit()] };\n",
      "src/app.html": "<html><head>%sveltekit.head%</head><body><div>%sveltekit.body%</div></body></html>\n",
      "src/routes/+page.svelte": "Shop\n",
      "src/hooks.server.js": `export async function handle({ event, resolve }) {
\tif (event.url.pathname === '/api/mcp' && event.url.searchParams.has('banned')) {
\t\treturn new Response(null, { status: 418 });
\t}
\tconst response = await resolve(event);
\tresponse.headers.set('x-shop', 'open');
\treturn response;
}
`,
    },
    more: { zod: "3.25.76" },
  });
  await expectServes(app);
  expect((await fetch(app.url)).headers.get("x-shop")).toBe("open");

  expect((await fetch(`${app.url}/?banned`)).status).toBe(418);
  await expectRolls(`${app.url}/`, app.dir);
  write(app.dir, { "src/routes/api/mcp/+server.ts": documented("docs/sveltekit.md", "trailingSlash") });
  const slashStatus = async () => (await fetch(`${app.url}/`, { redirect: "manual" })).status;
  // The handler's own answer to a GET.
  await expect.poll(slashStatus, { timeout: 120_000, interval: 250 }).toBe(405);
});
