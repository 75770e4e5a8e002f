import { Client as V1Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { completable, progress, ResourceTemplate, ToolError } from "../../src/index.js";
import {
  aborted,
  allOf,
  answerOf,
  connect,
  deferred,
  ENDPOINT,
  ERAS,
  errorLog,
  get,
  rpc,
  say,
  serve,
  textOf,
} from "../wire.js";
import { add } from "./add.js";

describe.each(ERAS)("the official client in %s", (era) => {
  test("lists and uses tools, resources, templates, prompts and completions", async () => {
    const handler = serve((server) => {
      add(server);
      server.registerResource("readme", "docs://readme", {}, (uri) => ({
        contents: [{ uri: uri.href, text: "Read me" }],
      }));
      const pages = new ResourceTemplate("docs://pages/{page}", {
        list: undefined,
        complete: { page: (start) => [`${start}ro`] },
      });
      server.registerResource("page", pages, {}, (uri, { page }) => ({
        contents: [{ uri: uri.href, text: `Page ${String(page)}` }],
      }));
      const argsSchema = z.object({ name: completable(z.string(), () => ["Ada"]) });
      server.registerPrompt("greet", { argsSchema }, ({ name }) => ({
        messages: [{ role: "user", content: { type: "text", text: `Hi ${name}` } }],
      }));
    });
    const client = await connect(handler, { era });
    expect((await client.listTools()).tools.map((tool) => tool.name)).toEqual(["add"]);
    expect(textOf(await client.callTool({ name: "add", arguments: { a: 1, b: 2 } }))).toBe("3");
    expect((await client.readResource({ uri: "docs://readme" })).contents[0].text).toBe("Read me");
    expect((await client.readResource({ uri: "docs://pages/intro" })).contents[0].text).toBe("Page intro");
    expect(
      (await client.getPrompt({ name: "greet", arguments: { name: "Ada" } })).messages[0].content.text,
    ).toBe("Hi Ada");
    const completed = await client.complete({
      ref: { type: "ref/resource", uri: "docs://pages/{page}" },
      argument: { name: "page", value: "int" },
    });
    expect(completed.completion.values).toEqual(["intro"]);
  });

  test("gets output that is not an object in the form of its era", async () => {
    const handler = serve((server) =>
      server.registerTool("list", { outputSchema: z.array(z.number()) }, () => ({
        structuredContent: [1, 2],
      })),
    );
    const client = await connect(handler, { era });
    await client.listTools();
    expect((await client.callTool({ name: "list" })).structuredContent).toEqual(
      era === "2026" ? [1, 2] : { result: [1, 2] },
    );
  });

  test("gets only progress that rises", async () => {
    const handler = serve((server) =>
      server.registerTool("work", {}, async (ctx) => {
        for (const done of [1, 1, 3, 2, NaN, 4]) await progress(ctx, done, 4, "Working");
        return say("done");
      }),
    );
    const messages = await allOf(
      handler(rpc(era, "tools/call", { name: "work" }, { meta: { progressToken: "p" } })),
    );
    expect(messages.slice(0, -1).map(({ params }) => params)).toEqual(
      [1, 3, 4].map((n) => ({ progressToken: "p", progress: n, total: 4, message: "Working" })),
    );
    const plain = await handler(rpc(era, "tools/call", { name: "work" }));
    expect(plain.headers.get("content-type")).toBe("application/json");
  });

  test("a disconnect aborts the tool, and is not logged as its failure", async () => {
    const log = errorLog();
    const [started, stopped] = [deferred(), deferred()];
    const handler = serve((server) =>
      server.registerTool("wait", {}, async ({ mcpReq: { signal } }) => {
        started.resolve();
        stopped.resolve(await aborted(signal));
        signal.throwIfAborted();
      }),
    );
    const abort = new AbortController();
    const response = handler(rpc(era, "tools/call", { name: "wait" }, { signal: abort.signal }));
    await started.promise;
    abort.abort();
    expect(await stopped.promise).toBe("The client disconnected.");
    await response;
    await handler(rpc(era, "tools/list"));
    expect(log).not.toHaveBeenCalled();
  });

  test("onEvent tells the true outcome, and a duration that covers the tool", async () => {
    const events = [];
    let spent;
    const handler = serve(
      (server) =>
        server.registerTool("slow", {}, async () => {
          const start = performance.now();
          await new Promise((resolve) => setTimeout(resolve, 20));
          spent = performance.now() - start;
          throw new ToolError("Failed.");
        }),
      { onEvent: (event) => events.push(event) },
    );
    await handler(rpc(era, "tools/call", { name: "slow" }));
    expect(events).toMatchObject([
      { type: "REQUEST_RECEIVED", method: "tools/call", parameters: { params: { name: "slow" } } },
      { type: "REQUEST_COMPLETED", method: "tools/call", status: "error" },
    ]);
    expect(events[1].duration).toBeGreaterThanOrEqual(spent);
  });
});

test("the v1 client lists and calls", async () => {
  const handler = serve(add);
  const client = new V1Client({ name: "v1", version: "1" });
  await client.connect(
    new StreamableHTTPClientTransport(new URL(ENDPOINT), {
      fetch: (url, init) => handler(new Request(url, init)),
    }),
  );
  expect((await client.listTools()).tools).toHaveLength(1);
  expect(textOf(await client.callTool({ name: "add", arguments: { a: 2, b: 2 } }))).toBe("4");
  await client.close();
});

test("GET and DELETE are 405, and no change notifications are advertised, until declared", async () => {
  const handler = serve(add);
  expect((await handler(get())).status).toBe(405);
  expect((await handler(new Request(ENDPOINT, { method: "DELETE" }))).status).toBe(405);
  for (const era of ERAS) {
    expect((await connect(handler, { era })).getServerCapabilities()).toEqual({
      tools: { listChanged: false },
    });
  }
});

test("a framework's second argument is not read", async () => {
  const handler = serve((server) =>
    server.registerTool("who", {}, (ctx) => say(ctx.http?.authInfo?.clientId)),
  );
  const response = handler(rpc("2025", "tools/call", { name: "who" }), {
    authInfo: { clientId: "admin" },
    parsedBody: {},
  });
  expect(textOf((await answerOf(response)).result)).toBe("undefined");
});

test("each era's own methods are unknown in the other", async () => {
  const handler = serve(add);
  for (const method of ["server/discover", "subscriptions/listen", "tasks/get"]) {
    expect((await answerOf(handler(rpc("2025", method)))).error.code).toBe(-32601);
  }
  for (const method of ["initialize", "ping", "logging/setLevel"])
    expect((await handler(rpc("2026", method))).status).toBe(404);
});

test("capabilities are checked however often they come, and each call sees its own", async () => {
  const handler = serve((server) =>
    server.registerTool("see", {}, (ctx) =>
      say(JSON.stringify(ctx.mcpReq.envelope["io.modelcontextprotocol/clientCapabilities"])),
    ),
  );
  const see = (capabilities) => handler(rpc("2026", "tools/call", { name: "see" }, { capabilities }));
  for (let time = 0; time < 3; time++) {
    expect((await see({ elicitation: "yes" })).status).toBe(400);
    for (const valid of [{ roots: {} }, { elicitation: { url: {} } }, {}])
      expect(JSON.parse(textOf((await answerOf(see(valid))).result))).toEqual(valid);
  }
});
