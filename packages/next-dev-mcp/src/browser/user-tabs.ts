import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import { recordReport, type Records, tabMessage } from "../errors/from-page.js";
import type { PageState, TabMessage } from "../tab/messages.js";

const ANSWER_WITHIN_MS = 450;
const MAX_TABS = 100;
const MAX_MESSAGE_BYTES = 256 * 1024;

/** The user's open tabs. Each has a socket of its own, so two on one URL never hide each other. */
export class Tabs {
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  readonly #records: Records;
  /** For each tab, the questions that it has yet to answer. */
  readonly #tabs = new Map<WebSocket, Map<number, (state?: PageState) => void>>();
  #lastQuestion = 0;

  constructor(records: Records) {
    this.#records = records;
  }

  accept(req: IncomingMessage, socket: Duplex, head: Buffer): void {
    if (this.#tabs.size >= MAX_TABS) return void socket.destroy();
    this.#server.handleUpgrade(req, socket, head, (tab) => {
      const questions = new Map<number, (state?: PageState) => void>();
      this.#tabs.set(tab, questions);
      tab.on("error", () => tab.terminate());
      tab.on("close", () => {
        this.#tabs.delete(tab);
        for (const answer of questions.values()) answer();
      });
      tab.on("message", (data: Buffer) => {
        const message = parse(data);
        if (message?.type === "state") questions.get(message.id)?.(message.state);
        else if (message) void recordReport(message, this.#records);
      });
    });
  }

  /** Asks each tab for its state. Once a tab has answered, all its errors so far are in the ledger. */
  async ask(): Promise<{ answered: PageState[]; silent: number }> {
    const id = ++this.#lastQuestion;
    const askedAt = Date.now();
    const asked = [...this.#tabs].map(
      ([tab, questions]) =>
        new Promise<PageState | undefined>((resolve) => {
          const answer = (state?: PageState): void => {
            clearTimeout(timer);
            questions.delete(id);
            resolve(state);
          };
          const timer = setTimeout(answer, ANSWER_WITHIN_MS);
          questions.set(id, answer);
          tab.send(String(id));
        }),
    );
    const answered = (await Promise.all(asked)).filter((state) => state !== undefined);
    for (const { url, ageMs, hydrated } of answered) {
      if (hydrated)
        await this.#records.ledger.retried({ side: "browser", action: "GET", url }, askedAt - ageMs, false);
    }
    return { answered, silent: asked.length - answered.length };
  }
}

function parse(data: Buffer): TabMessage | undefined {
  try {
    return tabMessage.parse(JSON.parse(data.toString()));
  } catch {
    return undefined;
  }
}
