import type { IncomingMessage, ServerResponse } from "node:http";

const H3_RAW_BODY: unique symbol = Symbol.for("h3RawBody");

/** Node's request, with the places where h3 and hosts keep a body that they have read. */
export interface NodeRequest extends IncomingMessage {
  readonly originalUrl?: string;
  readonly [H3_RAW_BODY]?: Promise<unknown>;
  readonly rawBody?: unknown;
  readonly body?: unknown;
}

/** The Web `Request` for `req`. Its body is read only as fast as the handler takes it. */
export async function toWebRequest(req: NodeRequest, headers: Headers, target: string): Promise<Request> {
  // Not h3's getRequestURL, which believes X-Forwarded-Proto.
  const origin = `${"encrypted" in req.socket && req.socket.encrypted ? "https" : "http"}://${req.headers.host}`;
  const url = (req.headers.host && URL.canParse(origin) ? new URL(origin).origin : "http://invalid") + target;
  const { method } = req;
  if (method === "GET" || method === "HEAD") return new Request(url, { method, headers });

  const kept = req[H3_RAW_BODY] ? await req[H3_RAW_BODY] : (req.rawBody ?? req.body);
  const body = kept === undefined ? req : serialized(kept);
  // The DOM's types know neither `duplex` nor Node's streams as a body.
  return new Request(url, { method, headers, body, duplex: "half" } as RequestInit);
}

function serialized(body: unknown): unknown {
  return Array.isArray(body) || body?.constructor === Object ? JSON.stringify(body) : body;
}

/** Aborts when the connection closes before the response has ended. */
export function disconnectSignal(res: ServerResponse): AbortSignal {
  const controller = new AbortController();
  onDisconnect(res, () => controller.abort());
  return controller.signal;
}

/** What to return to h3 v1 so that it sends `response` well. */
export function forH3(response: Response, res: ServerResponse): Response | Promise<Uint8Array> {
  const type = response.headers.get("content-type");
  if (type === null || response.body === null) return response;
  // JSON streams too, when a slow call leads it with keep-alives. Core then asks proxies not to buffer it.
  const streams = type.startsWith("text/event-stream") || response.headers.has("x-accel-buffering");
  if (streams) return new Response(paced(response.body, res), response);
  return type.startsWith("application/json") ? whole(response, res) : response;
}

/** h3 pipes any `Response` through a `WritableStream`, which costs more than the call itself. Bytes it just writes. */
async function whole(response: Response, res: ServerResponse): Promise<Uint8Array> {
  const bytes = new Uint8Array(await response.arrayBuffer());
  res.statusCode = response.status;
  for (const [name, value] of response.headers) {
    if (name === "set-cookie") res.appendHeader(name, value);
    else res.setHeader(name, value);
  }
  return bytes;
}

/** Makes a stream wait for a slow reader, and end when the reader leaves. */
function paced(body: ReadableStream<Uint8Array>, res: ServerResponse): ReadableStream<Uint8Array> {
  const reader = body.getReader();
  let resume: (() => void) | undefined;
  res.on("drain", () => resume?.());
  onDisconnect(res, () => {
    // A stream that has failed rejects this too, and the read below reports that.
    reader.cancel().catch(() => {});
    resume?.();
  });

  async function pull(controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    if (res.writableNeedDrain) await new Promise<void>((resolve) => (resume = resolve));
    const { done, value } = await reader.read();
    if (done) controller.close();
    else controller.enqueue(value);
  }
  const cancel = (reason: unknown): Promise<void> => reader.cancel(reason);
  return new ReadableStream({ pull, cancel }, { highWaterMark: 0 });
}

function onDisconnect(res: ServerResponse, listener: () => void): void {
  const closed = (): void => {
    if (!res.writableEnded) listener();
  };
  if (res.destroyed) closed();
  else res.once("close", closed);
}
