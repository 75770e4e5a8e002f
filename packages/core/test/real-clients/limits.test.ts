import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { beforeAll, describe, expect, test } from "vitest";
import { ERAS } from "../wire.js";

const MiB = 1024 * 1024;
const script = fileURLToPath(new URL("small-heap.js", import.meta.url));

describe.each(ERAS)("%s, with default limits and a heap of 128 MB", (era) => {
  let seen;

  beforeAll(async () => {
    const flags = ["--max-old-space-size=128", "--max-semi-space-size=8"];
    const { stdout } = await promisify(execFile)(process.execPath, [...flags, script, era]);
    const lines = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    seen = Object.fromEntries(lines.map((line) => [line.name, line]));
    if (seen.heap.limit > 160 * MiB) throw new Error("The heap was not capped.");
  }, 240_000);

  test.each([
    ["a body with a length", 413, "limits.bodyBytes"],
    ["a body without a length", 413, "limits.bodyBytes"],
    ["nested arrays", 400, "limits.depth"],
    ["nested objects", 400, "limits.depth"],
    ["nesting inside a string", 200, "limits.depth"],
    ["a long batch", 400, "at most 100"],
    ["large calls in flight", 503, "limits.bytesInFlight"],
    ["watched resources", 200, "limits.watchedResources"],
    ["an unread stream", 200, "limits.unreadBytes"],
    ["items of the wrong type", 200, "x.0: "],
    ["items that fail a check", 200, "x.0.id: "],
    ["items that are not multiples", 200, "even.0: "],
  ])("%s: %i, naming %s", (name, status, cause) => {
    expect(seen[name]).toMatchObject({ status, message: expect.stringContaining(cause) });
  });

  test.each([
    ["calls in a minute", 429, "limits.callsPerMinute"],
    ["calls of one caller", 429, "limits.callsPerCaller"],
    ["calls in flight", 503, "limits.callsInFlight"],
    ["streams of one caller", 429, "limits.streamsPerCaller"],
    ["open streams", 503, "maxSubscriptions"],
  ])("%s: %i with Retry-After, just past %s", (name, status, limit) => {
    const { served, retryAfter } = seen[name];
    expect(seen[name]).toMatchObject({ status, message: expect.stringContaining(`${limit} is ${served}.`) });
    expect(Number(retryAfter)).toBeGreaterThan(0);
  });

  test("a large body is refused before it is read", () => {
    expect(seen["a body with a length"].bytesRead).toBe(0);
    expect(seen["a body without a length"].bytesRead).toBeLessThan(5 * MiB);
  });

  test("a body at the limit is repaired", () => {
    expect(seen["items to repair"]).toEqual({ name: "items to repair", status: 200, retryAfter: null });
  });
});
