import { expect, vi } from "vitest";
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
  const [release, signals] = [deferred(), []];
  const wait = async ({ mcpReq: { signal } }) => {
    signals.push(signal);
    await Promise.race([release.promise, aborted(signal)]);
    return say("done");
  };
  const handler = serve((server) => server.registerTool("wait", {}, wait), options);
  const running = (count) => vi.waitFor(() => expect(signals).toHaveLength(count), { timeout: 4000 });
  return { handler, release: release.resolve, signals, running };
}
