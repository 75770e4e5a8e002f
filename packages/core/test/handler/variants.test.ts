import { describe, expect, onTestFinished, test, vi } from "vitest";
import { startTask, tasks, ToolError } from "../../src/index.js";
import { answerOf, connect, deferred, ERAS, errorLog, rpc, say, serve, textOf } from "../wire.js";

const variant = (request) => request.headers.get("x-tenant") ?? undefined;
const as = (tenant) => ({ headers: { "x-tenant": tenant } });

describe.each(ERAS)("in %s", (era) => {
  test("each variant has its own server, built once", async () => {
    const setup = vi.fn((server, { variant }) =>
      server.registerTool(`only_${variant}`, {}, () => say(variant)),
    );
    const handler = serve(setup, { variant });
    const [a, b] = await Promise.all(
      ["a", "b", "a"].map((tenant) => connect(handler, { era, ...as(tenant) })),
    );
    expect((await a.listTools()).tools.map(({ name }) => name)).toEqual(["only_a"]);
    expect((await b.listTools()).tools.map(({ name }) => name)).toEqual(["only_b"]);
    await expect(b.callTool({ name: "only_a" })).rejects.toThrow("not found");
    expect(setup).toHaveBeenCalledTimes(2);
  });
});

test("the least recently used variant goes first, and is closed only when its calls are over", async () => {
  const [built, closed, release] = [[], [], deferred()];
  const setup = (server, { variant }) => {
    built.push(variant);
    server.server.onclose = () => closed.push(variant);
    server.registerTool("wait", {}, async () => (await release.promise, say(variant)));
  };
  const handler = serve(setup, { variant, limits: { variants: 2 } });
  const running = answerOf(handler(rpc("2025", "tools/call", { name: "wait" }, as("a"))));
  await vi.waitFor(() => expect(built).toEqual(["a"]));
  for (const tenant of ["b", "c", "b", "d", "b"]) await handler(rpc("2025", "ping", {}, as(tenant)));
  expect([built, closed]).toEqual([["a", "b", "c", "d"], ["c"]]);
  release.resolve();
  expect(textOf((await running).result)).toBe("a");
  expect(closed).toEqual(["c", "a"]);
});

describe("with more variants than room", () => {
  const names = (prefix, count) => Array.from({ length: count }, (_, index) => `${prefix}${index}`);

  /** `visit` pings each tenant in turn, and gives those for which `setup` ran. */
  function crowded() {
    const open = new Set();
    let built = [];
    const setup = ({ server }, { variant }) => {
      built.push(variant);
      open.add(server);
      server.onclose = () => open.delete(server);
    };
    const handler = serve(setup, { variant, limits: { variants: 100 } });
    async function visit(tenants) {
      built = [];
      for (const tenant of tenants) await handler(rpc("2025", "ping", {}, as(tenant)));
      expect(open.size).toBeLessThanOrEqual(100);
      return built;
    }
    return { handler, open, visit };
  }

  test("as many as fit are all kept, and all are closed with the handler", async () => {
    const { handler, open, visit } = crowded();
    await visit(names("a", 100));
    expect(await visit(names("a", 100))).toEqual([]);
    await handler.close();
    expect(open.size).toBe(0);
  });

  test("a sweep through new keys leaves the regulars their servers", async () => {
    const { visit } = crowded();
    await visit([...names("regular", 50), ...names("once", 300)]);
    expect(await visit(names("regular", 50))).toEqual([]);
  });

  test("calls that go round them all still find most of the room's worth", async () => {
    const { visit } = crowded();
    await visit([...names("a", 120), ...names("a", 120)]);
    expect((await visit(names("a", 120))).length).toBeLessThan(60);
  });

  test("a newcomer is built once for a burst, and then outlasts a sweep", async () => {
    const { visit } = crowded();
    await visit(names("idle", 100));
    expect(await visit(["new", "other", "new", "new"])).toEqual(["new", "other"]);
    await visit(names("once", 300));
    expect(await visit(["new"])).toEqual([]);
  });

  test("variants that become busy replace the idle ones by their second visit", async () => {
    const { visit } = crowded();
    await visit([...names("idle", 100), ...names("busy", 90), ...names("busy", 90)]);
    expect(await visit(names("busy", 90))).toEqual([]);
  });
});

test("a variant is built again after its lifetime", async () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const setup = vi.fn();
  const handler = serve(setup, { variant });
  for (const wait of [0, 599_000, 2000]) {
    vi.advanceTimersByTime(wait);
    await handler(rpc("2025", "ping", {}, as("a")));
    expect(setup).toHaveBeenCalledTimes(wait === 2000 ? 2 : 1);
  }
});

test.each([
  [403, "Unknown tenant.", () => Promise.reject(new ToolError("Unknown tenant."))],
  [500, "Internal error", () => Promise.reject(new Error("database password"))],
  [500, "Internal error", () => ({ tenant: "objects would all be one key" })],
])("a variant that fails gives %i", async (status, message, variant) => {
  errorLog();
  const response = await serve(() => {}, { variant })(rpc("2025", "ping"));
  expect([response.status, (await response.json()).error.message]).toEqual([
    status,
    expect.stringContaining(message),
  ]);
});

test("a running task keeps its variant's server open", async () => {
  const [release, closed] = [deferred(), []];
  const setup = (server, { variant }) => {
    server.server.onclose = () => closed.push(variant);
    server.registerTool("work", {}, (ctx) =>
      startTask(ctx, async () => (await release.promise, say("done"))),
    );
  };
  const handler = serve(setup, { variant, extensions: [tasks()], limits: { variants: 1 } });
  const capabilities = { extensions: { "io.modelcontextprotocol/tasks": {} } };
  const started = await answerOf(
    handler(rpc("2026", "tools/call", { name: "work" }, { ...as("a"), capabilities })),
  );
  await handler(rpc("2025", "ping", {}, as("b")));
  expect([started.result.resultType, closed]).toEqual(["task", []]);
  release.resolve();
  await vi.waitFor(() => expect(closed).toEqual(["a"]), { timeout: 10_000 });
});
