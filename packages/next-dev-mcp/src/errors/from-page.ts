import { z } from "zod";
import type { Logs } from "../activity/logs.js";
import type { TabMessage } from "../tab/messages.js";
import type { Ledger, Recorded } from "./ledger.js";

const text = (length: number): z.ZodType<string> => z.string().transform((value) => value.slice(0, length));

export const pageState = z.object({
  url: text(2000),
  title: text(300),
  ageMs: z.number(),
  hydrated: z.boolean(),
  pagesRoute: text(500).optional(),
  segments: z.array(z.object({ type: text(50), pagePath: text(500) })).transform((all) => all.slice(0, 200)),
});

/** Any script in a page can send these, so nothing about them is taken on trust. */
export const tabMessage: z.ZodType<TabMessage> = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("error"),
    kind: z.enum(["uncaught", "console"]),
    url: text(2000),
    name: text(100),
    message: text(8000),
    stack: text(16_000),
    ownerStack: text(8000),
    afterInput: z.boolean(),
  }),
  z.object({ type: z.literal("log"), level: z.enum(["info", "warn", "error"]), text: text(8000) }),
  z.object({ type: z.literal("state"), id: z.number(), state: pageState }),
]);

/** Where what pages report is kept. */
export interface Records {
  ledger: Ledger;
  logs: Logs;
}

/** Keeps what a page reports, be it a user's tab or the headless browser. An error comes back located. */
export function recordReport(
  message: TabMessage,
  { ledger, logs }: Records,
): Promise<Recorded | undefined> | undefined {
  if (message.type === "log") logs.add("browser", message.level, message.text);
  if (message.type !== "error") return undefined;
  if (message.kind === "uncaught")
    logs.add("browser", "error", `Uncaught ${message.name}: ${message.message}`);
  return ledger.record(message, {
    side: "browser",
    action: message.afterInput ? "input" : "GET",
    url: message.url,
  });
}
