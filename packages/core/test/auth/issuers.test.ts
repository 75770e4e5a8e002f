import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createSharedWork } from "../../src/auth/issuer/shared-work.js";
import { advanceClock, bearer, createProtectedServer, RESOURCE } from "./protected-server.js";
import { createKey, startIssuer } from "./test-issuer.js";

async function start(auth: object = {}, layout?: Parameters<typeof startIssuer>[0]) {
  const issuer = await startIssuer(layout);
  const { url, introspection } = issuer;
  return {
    issuer,
    server: createProtectedServer({ issuer: url, resource: RESOURCE, introspection, ...auth }),
  };
}

describe("discovery", () => {
  test.for([
    { path: "", discovery: "/.well-known/oauth-authorization-server" },
    { path: "", discovery: "/.well-known/openid-configuration" },
    { path: "/", discovery: "/.well-known/openid-configuration" },
    { path: "/realms/acme", discovery: "/.well-known/oauth-authorization-server/realms/acme" },
    { path: "/realms/acme", discovery: "/.well-known/openid-configuration/realms/acme" },
    { path: "/realms/acme", discovery: "/realms/acme/.well-known/openid-configuration" },
    { path: "/realms/acme/", discovery: "/realms/acme/.well-known/openid-configuration" },
  ])("finds the issuer at $path through $discovery", async (layout) => {
    const { issuer, server } = await start({}, layout);
    expect(await server.status(await issuer.sign())).toBe(200);
  });

  test("takes an issuer that was configured without its final slash", async () => {
    const issuer = await startIssuer({ path: "/", discovery: "/.well-known/openid-configuration" });
    const server = createProtectedServer({ issuer: issuer.url.slice(0, -1), resource: RESOURCE });
    expect(await server.status(await issuer.sign())).toBe(200);
  });

  test("is skipped with jwksUri", async () => {
    const issuer = await startIssuer();
    const server = createProtectedServer({
      issuer: issuer.url,
      resource: RESOURCE,
      jwksUri: `${issuer.url}/keys`,
    });
    expect(await server.status(await issuer.sign())).toBe(200);
    expect(issuer.requests).toEqual(["/keys"]);
  });

  test.for([
    [{ issuer: "https://other.test" }, "Check that `auth.issuer` equals"],
    [{ jwks_uri: undefined }, "Set `auth.jwksUri`"],
    [{ jwks_uri: "file:///keys.json" }, "Set `auth.jwksUri`"],
  ] as const)("distrusts metadata with %j, and logs the fix", async ([changes, fix]) => {
    const { issuer, server } = await start();
    issuer.metadata = { ...issuer.metadata, ...changes };
    expect(await server.status(await issuer.sign())).toBe(503);
    expect(server.logged()).toContain(fix);
  });

  test("waits for the first token, and concurrent first requests share each fetch", async () => {
    const { issuer, server } = await start();
    advanceClock(0);
    await server.call();
    expect(issuer.requests).toEqual([]);
    const opaque = issuer.opaque();
    const tokens = [
      ...(await Promise.all(Array.from({ length: 10 }, () => issuer.sign()))),
      opaque,
      opaque,
      opaque,
    ];
    expect(new Set(await Promise.all(tokens.map(server.status)))).toEqual(new Set([200]));
    expect(issuer.requests.toSorted()).toEqual([
      "/.well-known/oauth-authorization-server",
      "/introspect",
      "/keys",
    ]);
  });
});

test("of several issuers, none can sign for another or is shown another's opaque tokens", async () => {
  const [one, two] = [await startIssuer(), await startIssuer()];
  const introspection = { ...two.introspection, issuer: two.url };
  const server = createProtectedServer({ issuer: [one.url, two.url], resource: RESOURCE, introspection });
  expect(await server.status(await one.sign())).toBe(200);
  expect(await server.status(await two.sign())).toBe(200);
  expect(await server.status(await one.sign({ iss: two.url }))).toBe(401);
  expect(await server.status(two.opaque())).toBe(200);
  expect(one.count("/introspect")).toBe(0);
});

describe("key rotation", () => {
  test.for(["new", null])("a new key (id: %s) works at once", async (kid) => {
    const { issuer, server } = await start();
    expect(await server.status(await issuer.sign())).toBe(200);
    issuer.keys.unshift(await createKey("ES256", kid));
    expect(await server.status(await issuer.sign())).toBe(200);
  });

  test("a withdrawn key stops working within ten minutes", async () => {
    const { issuer, server } = await start();
    const token = await issuer.sign();
    expect(await server.status(token)).toBe(200);
    issuer.keys = [await createKey()];
    advanceClock(600);
    expect(await server.status(token)).toBe(401);
  });

  test("unknown keys cause one fetch in ten seconds", async () => {
    const { issuer, server } = await start();
    advanceClock(0);
    await server.status(await issuer.sign());
    for (let index = 0; index < 20; index++) {
      expect(await server.status(await issuer.sign({}, undefined, { kid: `made-up-${index}` }))).toBe(401);
    }
    expect(issuer.count("/keys")).toBe(2);
    issuer.keys.unshift(await createKey());
    advanceClock(10);
    expect(await server.status(await issuer.sign())).toBe(200);
  });
});

describe("an outage", () => {
  test.for([500, 429, 404, 401, "reset", "html", "wrong shape", "redirect"] as const)(
    "(%s) gives 503, lets nobody in, logs no token, and ends",
    async (fault) => {
      const { issuer, server } = await start({ required: false });
      const tokens = [await issuer.sign(), issuer.opaque()];
      const expectUnavailable = async () => {
        for (const token of tokens) {
          advanceClock(10);
          const { status, headers } = await server.call(bearer(token));
          expect([status, headers.get("retry-after"), headers.get("www-authenticate")]).toEqual([
            503,
            "5",
            null,
          ]);
          expect(server.logged()).not.toContain(token);
        }
      };
      issuer.fault = fault;
      await expectUnavailable();

      // Again with discovery done, so that the keys and the introspection themselves fail.
      issuer.fault = undefined;
      advanceClock(5);
      await server.handler(new Request("https://app.example.com/.well-known/oauth-authorization-server"));
      issuer.fault = fault;
      await expectUnavailable();
      expect([issuer.count("/keys"), issuer.count("/introspect"), issuer.count("/moved")]).toEqual([1, 1, 0]);
      expect(server.runs).toEqual([]);
      expect(server.logged()).toContain("Could not introspect a token");

      issuer.fault = undefined;
      advanceClock(5);
      expect(await Promise.all(tokens.map(server.status))).toEqual([200, 200]);
    },
  );

  test("in which the issuer never answers gives 503", { timeout: 60_000 }, async () => {
    const { issuer, server } = await start();
    issuer.fault = "hang";
    expect(await server.status(await issuer.sign())).toBe(503);
  });

  test("is bridged by cached keys for a day, and a key that they lack is 503", async () => {
    const { issuer, server } = await start();
    await server.status(await issuer.sign());
    issuer.fault = 503;
    advanceClock(23 * 3600);
    expect(await server.status(await issuer.sign())).toBe(200);
    expect(server.logged()).toContain("Could not load");
    expect(await server.status(await issuer.sign({}, await createKey()))).toBe(503);
    expect(await server.status(await issuer.sign({}, await createKey(), { kid: issuer.keys[0]!.kid }))).toBe(
      401,
    );
    advanceClock(3600);
    expect(await server.status(await issuer.sign())).toBe(503);
  });

  test("does not make each request ask the issuer", async () => {
    const { issuer, server } = await start();
    advanceClock(0);
    issuer.fault = 500;
    const token = await issuer.sign();
    await server.status(token);
    const asked = issuer.requests.length;
    for (let index = 0; index < 20; index++) expect(await server.status(token)).toBe(503);
    expect(issuer.requests).toHaveLength(asked);
  });
});

test("work that died with its request is begun again, once, by those who wait for it", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  // At two levels, as a token's check and the keys that it needs are.
  const [outer, inner] = [createSharedWork<string>(), createSharedWork<string>()];
  const share = (key: string, load: () => Promise<string>) => outer(key, () => inner(key, load));
  void share("keys", () => new Promise(() => {}));
  const work = vi.fn(() => new Promise<string>((resolve) => setTimeout(resolve, 100, "fresh")));
  const waiting = Promise.all([share("keys", work), share("keys", work), share("keys", work)]);
  await vi.advanceTimersByTimeAsync(3500);
  expect(await waiting).toEqual(["fresh", "fresh", "fresh"]);
  expect(work).toHaveBeenCalledOnce();
  expect(vi.getTimerCount()).toBe(0);
});
