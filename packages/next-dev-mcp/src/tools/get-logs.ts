import { writeFileSync } from "node:fs";
import { z } from "zod";
import { redactor } from "../access/redact.js";
import { stateFile } from "../access/state-folder.js";
import type { LogEntry } from "../activity/logs.js";
import { fit } from "../answers/fit.js";
import { omitted } from "../answers/shapes.js";
import type { DevServer } from "../dev-server.js";
import { clip } from "../errors/fault.js";
import { defineTool } from "./tool.js";

const LEVELS = ["info", "warn", "error"] as const;
const source = z.enum(["server", "browser"]);
const MAX_TEXT = 2000;

export const getLogs = defineTool({
  name: "get_logs",
  description:
    "The latest output of the dev server and of browser consoles, oldest first, with secrets masked.",
  input: z.object({
    level: z.enum(LEVELS).default("info").describe("The lowest level to include"),
    source: source.optional(),
    contains: z.string().optional(),
    after: z.int().default(0).describe("Only entries after this id, such as an earlier answer's lastId"),
    limit: z.int().min(1).max(500).default(30),
  }),
  output: z.object({
    entries: z.array(
      z.object({ id: z.number(), time: z.string(), source, level: z.enum(LEVELS), text: z.string() }),
    ),
    omitted,
    lastId: z.number(),
    logFilePath: z.string().describe("All entries up to lastId"),
  }),
  readOnly: true,
  run(dev, { level, source, contains, after, limit }) {
    const logFilePath = flush(dev);
    const wanted = contains?.toLowerCase();
    const matching = dev.logs.entries.filter(
      (entry) =>
        entry.id > after &&
        entry.source === (source ?? entry.source) &&
        LEVELS.indexOf(entry.level) >= LEVELS.indexOf(level) &&
        (!wanted || entry.text.toLowerCase().includes(wanted)),
    );
    const newest = matching
      .slice(-limit)
      .map((entry) => ({ ...entry, time: timeOf(entry), text: clip(entry.text, MAX_TEXT) }));
    const entries = fit(newest.reverse()).items.reverse();
    const lastId = dev.logs.entries.at(-1)?.id ?? 0;
    return { entries, omitted: matching.length - entries.length || undefined, lastId, logFilePath };
  },
});

const flushed = new WeakMap<DevServer, { file: string; lastId: number }>();

/** Masks the entries that are new since the last call, so that no search can probe for a secret, and files them. */
function flush(dev: DevServer): string {
  const before = flushed.get(dev);
  const fresh = dev.logs.entries.filter(({ id }) => id > (before?.lastId ?? 0));
  if (before && fresh.length === 0) return before.file;
  const redact = redactor(dev.token, process.env);
  for (const entry of fresh) entry.text = redact(entry.text);
  const file = stateFile(dev.next.dir, "dev.log");
  const text = fresh
    .map((entry) => `${timeOf(entry)} ${entry.source} ${entry.level} ${entry.text}\n`)
    .join("");
  writeFileSync(file, text, { flag: before ? "a" : "w", mode: 0o600 });
  flushed.set(dev, { file, lastId: fresh.at(-1)?.id ?? 0 });
  return file;
}

function timeOf({ time }: LogEntry): string {
  return new Date(time).toISOString();
}
