import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { Recorded } from "../errors/ledger.js";

/** One look that a tool takes at one URL. */
export interface Check {
  /** Goes into the User-Agent, the one header that a page sends everywhere without needing CORS for it. */
  mark: string;
  errors: Promise<Recorded | undefined>[];
  /** What Next goes on checking after it has answered. */
  validations: Promise<unknown>[];
  /** Next has sent the page errors which the page has yet to report. */
  errorsUnderWay: boolean;
}

/** The checks under way, so that a server error can be put down to the visit that caused it. */
export class Checks {
  readonly #open = new Map<string, Check>();

  async during<Result>(look: (check: Check) => Promise<Result>): Promise<Result> {
    const check: Check = {
      mark: `next-dev-mcp/${randomUUID()}`,
      errors: [],
      validations: [],
      errorsUnderWay: false,
    };
    this.#open.set(check.mark, check);
    try {
      return await look(check);
    } finally {
      this.#open.delete(check.mark);
    }
  }

  of({ headers }: IncomingMessage): Check | undefined {
    const agent = headers["user-agent"] ?? "";
    return this.#open.get(agent.slice(agent.lastIndexOf(" ") + 1));
  }
}
