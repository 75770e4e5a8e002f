import type { JSONRPCRequest, RequestId, ServerContext } from "@modelcontextprotocol/server";
import type { Caller } from "../auth/caller.js";
import type { Places } from "../guards/traffic.js";
import type { Era } from "../inbound/classify.js";
import { SMALL_BODY_BYTES } from "../limits.js";
import { reasonOf, Refusal, SERVER_ERROR } from "../refusal.js";
import type { Services } from "../services.js";
import { failure, failureFor, serialize, succeeded, type Outcome } from "./outcome.js";
import type { Reply } from "./reply.js";
import type { Round } from "./round.js";
import { Watchdog, type Watched } from "./watchdog.js";

/** An HTTP request that has passed the guards. */
export interface Visit {
  readonly services: Services;
  readonly request: Request;
  readonly caller: Caller | undefined;
  /** What the limits for each caller are counted under. */
  readonly account: string | undefined;
  readonly era: Era;
}

/**
 * Every open exchange, by our own id. The server only ever sees these ids, never a client's, so nothing that a
 * client chooses can route a message to another.
 */
const open = new Map<number, Exchange>();
let lastId = 0;

/** One JSON-RPC request, from its arrival until its result, an error, an abort or its deadline. */
export class Exchange implements Visit, Watched {
  /** Each round has its own, so that what is left running of one cannot touch the next. */
  id: number = ++lastId;
  readonly startedAt: number = performance.now();
  readonly services: Services;
  readonly request: Request;
  readonly caller: Caller | undefined;
  readonly account: string | undefined;
  readonly era: Era;
  readonly reply: Reply;
  message: JSONRPCRequest;
  /** The message as it was sent. A tool may change its arguments; this stays. */
  source: string;
  variant: string | undefined;
  /** The pass through the server that is under way. */
  round: Round | undefined;
  /** Runs when the exchange has outlived a quick call, and at each keep-alive while it is still set. */
  whenSlow: ((exchange: Exchange) => void) | undefined;
  /** Says whether a notification may be sent, where that takes a look-up. */
  screen: ((method: string, params: unknown) => Promise<boolean> | undefined) | undefined;
  /** Notifications that wait for `screen`. The answer must not overtake them. */
  backlog: Promise<unknown> | undefined;
  /** Keeps a variant's server open, for work that outlives the exchange. Returns the function that lets it go. */
  holdServer: (() => () => void) | undefined;
  lastProgress = -Infinity;
  ended = false;
  #places: Places | undefined;
  #watchdog: Watchdog | undefined;
  #rounds = 0;
  #cleanups: (() => void)[] | undefined;

  constructor(visit: Visit, reply: Reply, message: JSONRPCRequest, source: string) {
    this.services = visit.services;
    this.request = visit.request;
    this.caller = visit.caller;
    this.account = visit.account;
    this.era = visit.era;
    this.reply = reply;
    this.message = message;
    this.source = source;
  }

  get clientId(): RequestId {
    return this.message.id;
  }

  get isStream(): boolean {
    return this.#places === this.services.traffic.streams;
  }

  /** Takes a place under the limits and starts the clock. If it returns false, the exchange has been refused. */
  begin(kind: "call" | "stream"): boolean {
    const { traffic, limits, reporter } = this.services;
    reporter.received(this.message);
    const places = kind === "call" ? traffic.calls : traffic.streams;
    const refusal =
      (kind === "call" ? this.#holdBytes() : undefined) ??
      traffic.admit(this, places, this.clientId, this.startedAt);
    if (refusal) {
      this.end(refusal);
      return false;
    }
    this.#places = places;
    open.set(this.id, this);
    this.reply.writers = this.reply.writers.concat(this);
    // A stream ends with its token, so that a caller who has lost access stops hearing.
    const tokenMs = (): number => (this.caller?.authInfo.expiresAt ?? Infinity) * 1000 - Date.now();
    const lifetime = kind === "call" ? limits.callMs : Math.min(limits.streamMs, tokenMs());
    this.#watchdog = new Watchdog(this, this.startedAt, lifetime, limits.keepAliveMs);
    return true;
  }

  /** Lets go of the request's body, which an open stream would otherwise hold all its life. */
  forgetParams(): void {
    this.message = { jsonrpc: "2.0", id: this.clientId, method: this.message.method };
    this.source = "";
  }

  /** Makes `round` the current one. It is settled at once if the exchange has ended. */
  startRound(round: Round): Round {
    if (this.ended) round.settle(failure(SERVER_ERROR, "The request has ended."));
    else if (this.#rounds++ > 0 && open.delete(this.id)) open.set((this.id = ++lastId), this);
    return (this.round = round);
  }

  shortenDeadline(inMs: number): void {
    this.#watchdog?.shorten(inMs);
  }

  /** Stops the call's clock while it waits for its client, for `waitMs` at most. Then it ends with `late`. */
  waitFor<T>(work: Promise<T>, waitMs: number, late: Outcome): Promise<T> {
    return this.#watchdog?.pauseFor(work, waitMs, () => this.end(late)) ?? work;
  }

  /** Runs `cleanup` when the exchange ends, or now if it has. */
  defer(cleanup: () => void): void {
    if (this.ended) cleanup();
    else this.#cleanups = this.#cleanups?.concat(cleanup) ?? [cleanup];
  }

  /** Ends the exchange with `outcome`, or with no answer at all. A tool that still runs is aborted with `why`. */
  end(outcome: Outcome | undefined, why = "The request has ended."): void {
    if (this.ended) return;
    this.ended = true;
    this.#watchdog?.stop();
    this.#places?.release(this);
    open.delete(this.id);
    this.round?.abort(why);
    const sent = outcome && this.#answer(outcome);
    if (!outcome) this.reply.answer(undefined);
    if (this.#cleanups) for (const cleanup of this.#cleanups) cleanup();
    const result = sent && "result" in sent ? sent.result : undefined;
    // A stream has no other way to end than to be closed.
    const good = sent ? succeeded(sent) : this.isStream;
    this.services.reporter.completed(this.message.method, this.startedAt, good, result);
  }

  /** Ends the exchange with an error that names a limit. */
  exceed(message: string): void {
    this.services.reporter.refused(message);
    this.end(failure(SERVER_ERROR, message), message);
  }

  tookTooLong(): void {
    this.exceed(`The call took too long: limits.callMs is ${this.services.limits.callMs}.`);
  }

  onSlow(): void {
    this.whenSlow?.(this);
  }

  onKeepAlive(): void {
    this.reply.keepAlive();
    this.whenSlow?.(this);
  }

  onDeadline(): void {
    // A stream that closes with no result tells its client to reconnect.
    if (this.isStream) this.end(undefined);
    else this.tookTooLong();
  }

  onDisconnect(): void {
    this.end(undefined, "The client disconnected.");
  }

  #holdBytes(): Refusal | undefined {
    const { length } = this.source;
    if (length <= SMALL_BODY_BYTES) return undefined;
    const { bytes } = this.services.traffic;
    const refusal = bytes.take(this, this.clientId, length);
    if (!refusal) this.defer(() => bytes.release(this, length));
    return refusal;
  }

  /** Returns what was really sent. */
  #answer(outcome: Outcome): Outcome {
    if (outcome instanceof Refusal) {
      this.services.reporter.refused(reasonOf(outcome));
      if (this.reply.canRefuse) {
        this.reply.refuse(outcome);
        return outcome;
      }
    }
    let json: string;
    try {
      json = serialize(outcome, this.clientId);
    } catch (cause) {
      const error = new TypeError(`The result of ${this.message.method} cannot be written as JSON.`, {
        cause,
      });
      return this.#answer(failureFor(error, this.services.reporter));
    }
    // A 2025 client reads a JSON-RPC error only from a 200.
    this.reply.answer(json, "error" in outcome && this.era === "2026" ? outcome.status : undefined);
    return outcome;
  }
}

export function exchangeById(id: RequestId | undefined): Exchange | undefined {
  return typeof id === "number" ? open.get(id) : undefined;
}

/** The exchange that a handler's `ctx` belongs to, until it ends. */
export function exchangeOf(ctx: ServerContext): Exchange | undefined {
  const exchange = exchangeById(ctx.mcpReq.id);
  // A ctx from another server, or from another copy of this package, has ids that mean nothing here.
  return exchange?.request === ctx.http?.req ? exchange : undefined;
}

export function openExchanges(services: Services): Exchange[] {
  return [...open.values()].filter((exchange) => exchange.services === services);
}
