import { EventEmitter, once } from "node:events";
import { expect } from "vitest";
import { aborted, deferred, say, serve } from "../wire.js";

export const refusalOf = async (pending) => {
  const response = await pending;
  return {
    status: response.status,
    retry: response.headers.get("retry-after"),
    message: (await response.json()).error.message,
  };
};
export const naming = (status, limit) => ({
  status,
  retry: expect.stringMatching(/^\d+$/),
  message: expect.stringContaining(limit),
});

/** A server whose tool runs until it is released or aborted. */
export function waiting(options) {
  const [release, signals, calls] = [deferred(), [], new EventEmitter()];
  const wait = async ({ mcpReq: { signal } }) => {
    signals.push(signal);
    calls.emit("start");
    await Promise.race([release.promise, aborted(signal)]);
    return say("done");
  };
  const handler = serve((server) => server.registerTool("wait", {}, wait), options);
  async function running(count) {
    while (signals.length < count) await once(calls, "start");
    expect(signals).toHaveLength(count);
  }
  return { handler, release: release.resolve, signals, running };
}
