import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { EventsClientExtension } from "@modelcontextprotocol/client/ext/events";
import { EventsExtension } from "@modelcontextprotocol/server/ext/events";
import { nodeWebhookSender } from "@modelcontextprotocol/server/ext/events/node";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { serve, errorLog } from "../wire.js";
import { connect, eventually } from "./harness.js";

/** A server with one event, which reaches only the user whom it is for. */
function mailServer(eventOptions = {}, handlerOptions = {}) {
  const events = new EventsExtension({
    getPrincipal: (ctx) => ctx.http?.authInfo?.extra?.sub,
    defaultNextPollMs: 20,
    ...eventOptions,
  });
  const onUnsubscribe = vi.fn();
  const mail = events.registerEvent("mail.received", {
    emitOnly: true,
    inputSchema: z.object({}),
    payloadSchema: z.object({ to: z.string() }),
    match: (ctx, event) => event.data.to === ctx.principal,
    onUnsubscribe,
  });
  const handler = serve(() => {}, { extensions: [events], ...handlerOptions });
  return { events, handler, onUnsubscribe, send: (to) => mail.emit({ data: { to } }) };
}

async function eventsClient(handler, user, options = {}) {
  const events = new EventsClientExtension({ pollIntervalFloorMs: 10, ...options });
  await connect(handler, { user, extensions: [events] });
  return events;
}

async function subscribe(events, delivery, name = "mail.received") {
  const subscription = await events.subscribe({ name, delivery });
  onTestFinished(() => subscription.cancel());
  const iterator = subscription[Symbol.asyncIterator]();
  return { cancel: () => subscription.cancel(), next: async () => (await iterator.next()).value?.data };
}

test.each(["poll", "push"])(
  "%s: two users with the same request ids each get their own events",
  async (mode) => {
    const { handler, send } = mailServer();
    const ada = await subscribe(await eventsClient(handler, "ada"), mode);
    const bob = await subscribe(await eventsClient(handler, "bob"), mode);
    for (const to of ["ada", "bob", "ada"]) await send(to);

    expect(await bob.next()).toEqual({ to: "bob" });
    expect([await ada.next(), await ada.next()]).toEqual([{ to: "ada" }, { to: "ada" }]);
  },
);

test("a stream outlives the deadline of calls, and ends when its client leaves", async () => {
  const { handler, send, onUnsubscribe } = mailServer({}, { limits: { callMs: 300 } });
  const ada = await subscribe(await eventsClient(handler, "ada"), "push");
  await sleep(1500);
  expect(onUnsubscribe).not.toHaveBeenCalled();
  await send("ada");
  expect(await ada.next()).toEqual({ to: "ada" });

  await ada.cancel();
  await eventually(() => expect(onUnsubscribe).toHaveBeenCalledOnce());
});

test("streams count towards streamsPerCaller, and end on close()", async () => {
  const { handler, onUnsubscribe } = mailServer({}, { limits: { streamsPerCaller: 1 } });
  const ada = await eventsClient(handler, "ada");
  await subscribe(ada, "push");
  // The extension's own client would keep trying.
  const again = { method: "events/stream", params: { name: "mail.received", cursor: null } };
  await expect((await connect(handler, { user: "ada" })).request(again, z.object({}))).rejects.toThrow(
    "streamsPerCaller",
  );
  await subscribe(await eventsClient(handler, "bob"), "push");

  await handler.close();
  await eventually(() => expect(onUnsubscribe).toHaveBeenCalledTimes(2));
});

test("webhooks are verified, signed and delivered", async () => {
  let receive;
  const receiver = createServer((incoming, outgoing) => {
    void buffer(incoming).then(async (body) => {
      const response = await receive(new Request(url, { method: "POST", headers: incoming.headers, body }));
      outgoing.writeHead(response.status, Object.fromEntries(response.headers)).end(await response.text());
    });
  }).listen(0, "127.0.0.1");
  await once(receiver, "listening");
  onTestFinished(() => void receiver.close());
  const url = `http://127.0.0.1:${receiver.address().port}`;

  const { handler, send } = mailServer({
    webhookTtlMs: 60_000,
    webhookSender: nodeWebhookSender(),
    trustedOrigins: [url],
  });
  const events = await eventsClient(handler, "ada", { webhook: { url: `${url}/hook` } });
  receive = events.createWebhookHandler();
  const ada = await subscribe(events, "webhook");
  await send("bob");
  await send("ada");
  expect(await ada.next()).toEqual({ to: "ada" });
});

test("what a source of events throws is masked, in a reply and on a stream", async () => {
  errorLog();
  const { events, handler } = mailServer({ checkIntervalMs: 10 });
  const check = async (_ctx, _args, cursor) => {
    if (cursor !== null) throw new Error("password=hunter2");
    return { events: [], cursor: "0" };
  };
  events.registerEvent("orders", { inputSchema: z.object({}), payloadSchema: z.object({}), check });
  const client = await connect(handler, { user: "ada" });
  const heard = [];
  client.fallbackNotificationHandler = async (notification) => void heard.push(notification);
  const request = (method, cursor) =>
    client.request({ method, params: { name: "orders", cursor } }, z.object({}));

  await expect(request("events/poll", "0")).rejects.toMatchObject({
    message: expect.not.stringContaining("hunter2"),
  });
  request("events/stream", null).catch(() => {});
  await eventually(() => expect(heard.map(({ method }) => method)).toContain("notifications/events/error"));
  expect(JSON.stringify(heard)).not.toContain("hunter2");
});

test("a 2025 client is not offered events", async () => {
  const client = await connect(mailServer().handler, { era: "2025" });
  expect(client.getServerCapabilities().extensions).toBeUndefined();
  await expect(client.request({ method: "events/list", params: {} }, z.object({}))).rejects.toMatchObject({
    code: -32601,
  });
});
