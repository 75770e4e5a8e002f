import { describe, expect, test } from "vitest";
import { callerOf } from "../../src/auth/caller.js";
import { createTokenCache } from "../../src/auth/issuer/token-cache.js";
import { memoryBackend } from "../../src/backend/memory.js";
import { advanceClock, bearer, challengeOf, createProtectedServer, RESOURCE } from "./protected-server.js";
import { createKey, dpopHeaders, now, startIssuer } from "./test-issuer.js";

async function start(auth: object = {}, options: object = {}) {
  const issuer = await startIssuer();
  const { url, introspection } = issuer;
  const another = () =>
    createProtectedServer({ issuer: url, resource: RESOURCE, introspection, ...auth }, options);
  return { issuer, server: another(), another };
}

describe("a good token", () => {
  test("gives the tool its subject, scopes and claims", async () => {
    const { issuer, server } = await start();
    const exp = now() + 600;
    const token = await issuer.sign({ scope: "read write", org: "acme", exp });
    expect(await server.status(token)).toBe(200);
    expect(server.runs[0]).toMatchObject({
      token,
      clientId: "app",
      scopes: ["read", "write"],
      expiresAt: exp,
      resource: new URL(RESOURCE),
      extra: { iss: issuer.url, sub: "ada", org: "acme" },
    });
    expect(server.logged()).toContain("REQUEST_COMPLETED");
    expect(server.logged()).not.toContain(token);
  });

  test.for(["RS256", "PS256", "ES384", "EdDSA"])("may be signed with %s", async (alg) => {
    const { issuer, server } = await start();
    issuer.keys = [await createKey(alg)];
    expect(await server.status(await issuer.sign())).toBe(200);
  });

  test.for([
    { aud: `${RESOURCE}/` },
    { aud: "HTTPS://APP.example.com:443/api/mcp" },
    { aud: ["https://auth.example.com/userinfo", RESOURCE] },
    { scope: undefined, scp: "read other" },
    { scope: undefined, scp: ["read"] },
    { scope: ["other", "read"] },
    { client_id: undefined, azp: "app" },
    { nbf: now() + 5 },
  ])("may hold %j", async (claims) => {
    const { issuer, server } = await start({ scopes: ["read"] });
    expect(await server.status(await issuer.sign(claims, undefined, { typ: "JWT" }))).toBe(200);
    expect(server.runs[0]?.clientId).toBe("app");
  });

  test("is taken at the URL with a slash, and where the resource has one", async () => {
    const { issuer, server } = await start({ resource: `${RESOURCE}/` });
    expect((await server.call(bearer(await issuer.sign()), { url: `${RESOURCE}/` })).status).toBe(200);
  });

  test.for(["bearer ", "BEARER ", "Bearer   "])("may follow %j", async (scheme) => {
    const { issuer, server } = await start();
    expect((await server.call({ authorization: scheme + (await issuer.sign()) })).status).toBe(200);
  });

  test("names `audience` in place of the resource, if that is set", async () => {
    const { issuer, server } = await start({ audience: "7d2e9c41" });
    expect(await server.status(await issuer.sign({ aud: "7d2e9c41" }))).toBe(200);
    expect(await server.status(await issuer.sign())).toBe(401);
  });

  test.for(["client_secret_basic", "client_secret_post"])(
    "may be opaque, checked with %s",
    async (authMethod) => {
      const { issuer, server } = await start({
        introspection: { clientId: "server", clientSecret: "secret", authMethod },
      });
      expect(await server.status(issuer.opaque({ iss: undefined }))).toBe(200);
      expect(server.runs[0]?.extra).toMatchObject({ iss: issuer.url, sub: "ada" });
    },
  );
});

describe("the cache", () => {
  test.for(["sign", "opaque"] as const)("drops a token (%s) when it expires", async (make) => {
    const { issuer, server } = await start();
    advanceClock(0);
    const token = await issuer[make]({ exp: now() + 20 });
    expect(await server.status(token)).toBe(200);
    advanceClock(19);
    expect(await server.status(token)).toBe(200);
    advanceClock(1);
    expect(challengeOf(await server.call(bearer(token))).error_description).toBe("The token has expired");
    expect(server.runs).toHaveLength(2);
  });

  test("keeps a revoked token for a minute at most, however often it is used", async () => {
    const { issuer, server } = await start();
    advanceClock(0);
    const token = issuer.opaque();
    expect(await server.status(token)).toBe(200);
    issuer.revoke(token);
    advanceClock(59);
    expect(await server.status(token)).toBe(200);
    expect(issuer.count("/introspect")).toBe(1);
    advanceClock(1);
    expect(await server.status(token)).toBe(401);
  });

  test("lets no request change what the next one sees", async () => {
    const { issuer, server } = await start();
    const token = await issuer.sign({ org: { roles: ["member"] } });
    await server.status(token);
    const first = server.runs[0] as { scopes: string[]; extra: { org: { roles: string[] } }; resource: URL };
    expect(() => first.scopes.push("write")).toThrow(TypeError);
    expect(() => (first.scopes = ["write"])).toThrow(TypeError);
    expect(() => first.extra.org.roles.push("admin")).toThrow(TypeError);
    first.resource.hostname = "other.test";
    await server.status(token);
    expect(server.runs[1]).toMatchObject({ scopes: ["read"], extra: { org: { roles: ["member"] } } });
    expect(server.runs[1]?.resource?.href).toBe(RESOURCE);
  });

  test("is bounded, and forgets the oldest first", () => {
    const cache = createTokenCache();
    const headers = Array.from({ length: 2000 }, (_, index) => `${index}`.padEnd(16_000, "x"));
    for (const token of headers)
      cache.set(token, { id: "ada", authInfo: { token, clientId: "", scopes: [] } });
    const kept = headers.filter((header) => cache.get(header));
    expect(kept.length).toBeLessThanOrEqual(500);
    expect(kept.at(-1)).toBe(headers.at(-1));
  });
});

describe("DPoP", async () => {
  const key = await createKey();
  const cnf = { jkt: key.jkt };

  test("takes a proof once, across instances that share a backend", async () => {
    const { issuer, server, another } = await start({}, { backend: memoryBackend() });
    const headers = await dpopHeaders(await issuer.sign({ cnf }), key);
    const servers = [server, server, another(), another()];
    const responses = await Promise.all(servers.map((each) => each.call(headers)));
    expect(responses.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 401, 401, 401]);
  });

  test("remembers a proof from a fast clock for as long as it would be taken", async () => {
    const { issuer, server } = await start();
    advanceClock(0);
    const headers = await dpopHeaders(await issuer.sign({ cnf }), key, { iat: now() + 55 });
    expect((await server.call(headers)).status).toBe(200);
    advanceClock(110);
    expect(challengeOf(await server.call(headers)).error_description).toBe("The DPoP proof was used before");
  });

  test("wants a proof for a token that it has seen before", async () => {
    const { issuer, server } = await start();
    const token = issuer.opaque({ cnf });
    expect((await server.call(await dpopHeaders(token, key))).status).toBe(200);
    expect((await server.call(await dpopHeaders(token, key))).status).toBe(200);
    expect(issuer.count("/introspect")).toBe(1);
    expect((await server.call({ authorization: `DPoP ${token}` })).status).toBe(401);
    expect(await server.status(token)).toBe(401);
  });

  test("takes a proof for the public URL behind a proxy", async () => {
    const { issuer, server } = await start();
    const headers = await dpopHeaders(await issuer.sign({ cnf }), key);
    expect((await server.call(headers, { url: "http://localhost:3000/mcp" })).status).toBe(200);
  });

  test("answers 503 when replay cannot be checked", async () => {
    const backend = { ...memoryBackend(), add: () => Promise.reject(new Error("away")) };
    const { issuer, server } = await start({}, { backend });
    expect((await server.call(await dpopHeaders(await issuer.sign({ cnf }), key))).status).toBe(503);
    expect(server.runs).toEqual([]);
  });

  test.for([
    { dpop: "required", plain: 401, bound: 200, scheme: "DPoP" },
    { dpop: false, plain: 200, bound: 401, scheme: "Bearer" },
  ])("with dpop: $dpop", async ({ dpop, plain, bound, scheme }) => {
    const { issuer, server } = await start({ dpop });
    expect(await server.status(await issuer.sign())).toBe(plain);
    expect((await server.call(await dpopHeaders(await issuer.sign({ cnf }), key))).status).toBe(bound);
    expect(challengeOf(await server.call()).scheme).toBe(scheme);
  });
});

describe("who a caller is", () => {
  const id = (token: string, extra?: Record<string, unknown>) =>
    callerOf({ token, clientId: "shared", scopes: [], extra }).id;

  test("the issuer and subject, whatever the token", () => {
    expect(id("a", { iss: "https://one.test", sub: "ada" })).toBe(
      id("b", { iss: "https://one.test/", sub: "ada" }),
    );
    expect(id("a", { sub: 7 })).toBe(id("b", { sub: "7" }));
    expect(id("a", { iss: "https://one.test", sub: "ada" })).not.toBe(
      id("a", { iss: "https://two.test", sub: "ada" }),
    );
    expect(id("a", { iss: "x", sub: "y z" })).not.toBe(id("a", { iss: "x y", sub: "z" }));
  });

  test("with no subject, a hash of the token", () => {
    expect(id("first-key")).toBe(id("first-key", { sub: "" }));
    expect(id("first-key")).not.toBe(id("second-key"));
    expect(id("first-key")).not.toContain("first-key");
    expect(id("x", { sub: id("first-key") })).not.toBe(id("first-key"));
  });
});
