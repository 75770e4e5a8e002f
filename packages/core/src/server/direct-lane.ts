import {
  LOG_LEVEL_META_KEY,
  ProtocolError,
  ProtocolErrorCode,
  SERVER_INFO_META_KEY,
  type JSONRPCRequest,
  type Result,
  type ScopeChallengeHandler,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import type { Exchange } from "../exchange/exchange.js";
import { reachesLevel } from "../exchange/log-levels.js";
import { Round } from "../exchange/round.js";
import { isEnvelopeKey } from "../inbound/envelope.js";
import { isRecord } from "../is-record.js";

type Handler = (request: JSONRPCRequest, ctx: ServerContext) => Promise<Result>;
type McpRequest = ServerContext["mcpReq"];

const NO_STATE = (): undefined => undefined;

/**
 * Calls the SDK's own handler for a plain request, without going through its transport.
 *
 * On that way the SDK tells a request from a response by failing two schemas, and checks the envelope again.
 * That is half of a call's cost, and the garbage doubles the process's memory. The handler, which validates the
 * request and the result, is the `next` that the SDK gives to middleware. All that is written here is the
 * context, and the two fields of a 2026 result; the differential test holds both to the SDK's.
 */
export class DirectLane {
  readonly #server: Server;
  readonly #use: Server["use"];
  readonly #pushCalls: Pick<McpRequest, "send" | "elicitInput" | "requestSampling">;
  /** A change replaces the map, so a handler that is being captured meanwhile is lost with it. */
  #handlers = new Map<string, Handler>();

  /** Make it before `server.use` is wrapped. */
  constructor(server: Server) {
    this.#server = server;
    this.#use = server.use.bind(server);
    this.#pushCalls = {
      send: server.request.bind(server),
      elicitInput: (params, options) => server.elicitInput(params, options),
      requestSampling: (params, options) => server.createMessage(params, options),
    };
  }

  /** Whether the request needs nothing else of the transport's way: no cache hints, no malformed answers. */
  static takes({ era }: Exchange, { method, params }: JSONRPCRequest): boolean {
    const plain = method === "tools/call" || method === "prompts/get" || method === "completion/complete";
    if (!plain && !(method === "resources/read" && era === "2025")) return false;
    const answers = params?.inputResponses;
    return (
      params !== undefined &&
      (answers === undefined || (isRecord(answers) && Object.values(answers).every(isBareAnswer)))
    );
  }

  forget(): void {
    this.#handlers = new Map();
  }

  /** Runs the request. The first for each method goes by `viaTransport`, and shows where its handler is. */
  dispatch(
    exchange: Exchange,
    message: JSONRPCRequest,
    passed: ScopeChallengeHandler | undefined,
    viaTransport: () => Round,
  ): Round {
    const handlers = this.#handlers;
    const handler = handlers.get(message.method);
    if (handler) return this.#run(handler, exchange, message, passed);
    const remove = this.#use(message.method, (request, ctx, next) => {
      handlers.set(message.method, next);
      return next(request, ctx);
    });
    const round = viaTransport();
    remove();
    return round;
  }

  #run(
    handler: Handler,
    exchange: Exchange,
    { method, params }: JSONRPCRequest,
    passed: ScopeChallengeHandler | undefined,
  ): Round {
    const controller = new AbortController();
    const round = exchange.startRound(new Round((why) => controller.abort(why), passed, false));
    if (round.settled) return round;
    round.checking = false;

    const envelope: Record<string, unknown> = {};
    let _meta: Record<string, unknown> | undefined;
    const sent = params?._meta;
    for (const key in sent) {
      if (isEnvelopeKey(key)) envelope[key] = sent[key];
      else (_meta ??= {})[key] = sent[key];
    }
    const ctx = this.#contextFor(exchange, method, _meta, envelope, controller.signal);
    const own = { ...params, _meta };
    const isResumed = "requestState" in own || "inputResponses" in own;
    handler(
      { jsonrpc: "2.0", id: exchange.id, method, params: isResumed ? lifted(own, ctx) : own },
      ctx,
    ).then(
      (result) => round.settle({ result: exchange.era === "2026" ? stamped(result, exchange) : result }),
      (error: unknown) => round.fail(wireError(error)),
    );
    return round;
  }

  #contextFor(
    { id, request, caller }: Exchange,
    method: string,
    _meta: McpRequest["_meta"],
    envelope: Record<string, unknown>,
    signal: AbortSignal,
  ): ServerContext {
    const server = this.#server;
    const notify: McpRequest["notify"] = (notification) =>
      server.notification(notification, { relatedRequestId: id });
    const log: McpRequest["log"] = async (level, data, logger) => {
      const threshold = server.getCapabilities().logging && envelope[LOG_LEVEL_META_KEY];
      if (threshold && reachesLevel(level, threshold)) {
        await notify({ method: "notifications/message", params: { level, data, logger } });
      }
    };
    const { send, elicitInput, requestSampling } = this.#pushCalls;
    return {
      mcpReq: {
        id,
        method,
        _meta,
        envelope,
        requestState: NO_STATE,
        signal,
        notify,
        log,
        send,
        elicitInput,
        requestSampling,
      },
      http: caller ? { authInfo: caller.authInfo, req: request } : { req: request },
    };
  }
}

/** The SDK drops an answer that is wrapped like a JSON-RPC message. */
function isBareAnswer(answer: unknown): boolean {
  return isRecord(answer) && !("method" in answer) && !("result" in answer);
}

/** Moves what earlier rounds have left from the params to the context. */
function lifted(
  { requestState, inputResponses, ...params }: Record<string, unknown>,
  { mcpReq }: ServerContext,
): JSONRPCRequest["params"] {
  Object.assign(mcpReq, { requestState: () => requestState }, inputResponses && { inputResponses });
  return params;
}

function stamped(result: Result, { services }: Exchange): Result {
  const complete: Result = { ...result };
  complete.resultType ??= "complete";
  complete._meta = { [SERVER_INFO_META_KEY]: services.serverInfo, ...result._meta };
  return complete;
}

/** Handlers are contained, so what they throw is a protocol error, unless their exchange is over. */
function wireError(error: unknown): { code: number; message: string; data?: unknown } {
  if (!(error instanceof ProtocolError))
    return { code: ProtocolErrorCode.InternalError, message: "Internal error" };
  // The SDK sends the older code for a missing resource as invalid params.
  const code: ProtocolErrorCode = error.code;
  return {
    code: code === ProtocolErrorCode.ResourceNotFound ? ProtocolErrorCode.InvalidParams : code,
    message: error.message,
    data: error.data,
  };
}
