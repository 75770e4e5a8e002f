import {
  classifyInboundRequest,
  PROTOCOL_VERSION_META_KEY,
  ProtocolErrorCode,
  RELATED_TASK_META_KEY,
  SUPPORTED_PROTOCOL_VERSIONS,
  UnsupportedProtocolVersionError,
  type JSONRPCMessage,
  type RequestId,
} from "@modelcontextprotocol/server";
import { isRecord } from "../is-record.js";
import { refuse, type Refusal } from "../refusal.js";
import { noteAccepted, wasAccepted } from "./envelope.js";

export type Era = "2025" | "2026";

export const MODERN_VERSION = "2026-07-28";
const LONGEST_BATCH = 100;

/** A body that is known to be JSON-RPC of one era. Only the 2025 era has batches. */
export interface Inbound {
  readonly era: Era;
  readonly content: JSONRPCMessage | JSONRPCMessage[];
}

/** Tells the era of a POST. `versions` are the 2025-era revisions that are served. */
export function classify(
  body: unknown,
  headers: Headers,
  versions = SUPPORTED_PROTOCOL_VERSIONS,
): Inbound | Refusal {
  const version = headers.get("mcp-protocol-version") ?? undefined;
  // Both ways below have checked that the body has this shape.
  const content = body as Inbound["content"];

  // The SDK's classifier costs as much as the rest of a call, so the commonest shapes are told apart here.
  if (isPlain(body)) {
    const meta = body.params?._meta;
    const claim = meta?.[PROTOCOL_VERSION_META_KEY];
    if (!meta || claim === undefined) {
      if (version === undefined || (version < MODERN_VERSION && versions.includes(version)))
        return { era: "2025", content };
    } else if (claim === MODERN_VERSION && version === claim && body.id !== undefined && wasAccepted(meta)) {
      return { era: "2026", content };
    }
  }

  if (Array.isArray(body) && body.length > LONGEST_BATCH) {
    const code = ProtocolErrorCode.InvalidRequest;
    return refuse(400, `A batch may hold at most ${LONGEST_BATCH} messages.`, { code });
  }
  const id = isRecord(body) && typeof body.method === "string" && isId(body.id) ? body.id : null;
  const outcome = classifyInboundRequest({
    httpMethod: "POST",
    protocolVersionHeader: version,
    mcpMethodHeader: headers.get("mcp-method") ?? undefined,
    body,
  });
  if (outcome.kind === "reject") {
    return refuse(outcome.httpStatus, outcome.message, { id, code: outcome.code, data: outcome.data });
  }
  if (outcome.kind === "modern") {
    const { revision = "unknown" } = outcome.classification;
    if (revision === MODERN_VERSION) {
      // Of a notification's envelope, only the version has been checked.
      if (outcome.messageKind === "request") noteAccepted(outcome.message.params?._meta ?? {});
      return { era: "2026", content };
    }
    const error = new UnsupportedProtocolVersionError({ supported: [MODERN_VERSION], requested: revision });
    return refuse(400, error.message, { id, code: error.code, data: error.data });
  }
  if (version !== undefined && outcome.reason !== "initialize" && !versions.includes(version)) {
    return refuse(
      400,
      `Unsupported protocol version: ${version} (supported versions: ${versions.join(", ")})`,
      { id },
    );
  }
  return { era: "2025", content };
}

function isId(value: unknown): value is RequestId {
  return typeof value === "string" || Number.isSafeInteger(value);
}

/** True only for what the SDK also takes for a request, a notification or an answer. */
function isPlain(body: unknown): body is { id?: RequestId; params?: { _meta?: Record<string, unknown> } } {
  if (!isRecord(body) || body.jsonrpc !== "2.0") return false;
  const { id, method, params, result } = body;
  const keys = Object.keys(body).length;
  if (typeof method !== "string") return keys === 3 && isId(id) && isRecord(result) && !("_meta" in result);
  if (id !== undefined && !isId(id)) return false;
  if (keys !== 2 + Number(id !== undefined) + Number(params !== undefined)) return false;
  if (params === undefined) return true;
  if (!isRecord(params)) return false;
  const meta = params._meta;
  if (meta === undefined) return true;
  return (
    isRecord(meta) &&
    !(RELATED_TASK_META_KEY in meta) &&
    (meta.progressToken === undefined || isId(meta.progressToken))
  );
}
