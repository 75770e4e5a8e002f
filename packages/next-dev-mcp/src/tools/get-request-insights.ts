import { ToolError } from "@quayside/mcp-core";
import { z } from "zod";
import type { RequestRecord } from "../activity/requests.js";
import { fit } from "../answers/fit.js";
import { omitted } from "../answers/shapes.js";
import { clip } from "../errors/fault.js";
import { defineTool } from "./tool.js";

const RECENT = 20;
const DETAIL_BYTES = 10_000;
const MAX_TEXT = 500;

const timing = { startMs: z.number().describe("Since the request began"), durationMs: z.number().optional() };

const insight = z.object({
  requestId: z.string(),
  htmlRequestId: z.string(),
  method: z.string(),
  url: z.string(),
  route: z.string().optional(),
  source: z.enum(["page", "app-route", "pages-api", "image", "other"]),
  isRsc: z.boolean(),
  actionId: z.string().optional(),
  hasProxyActivity: z.boolean(),
  status: z.enum(["ok", "error", "pending"]),
  statusCode: z.number().optional(),
  startTime: z.number(),
  durationMs: z.number().optional(),
  spanCount: z.number(),
  fetchCount: z.number(),
  cacheStatuses: z.array(z.string()),
  spans: z
    .array(
      z.object({
        spanId: z.number(),
        parentSpanId: z.number().optional(),
        type: z.string(),
        name: z.string(),
        ...timing,
        error: z.string().optional(),
        attributes: z.record(z.string(), z.string()),
      }),
    )
    .optional(),
  fetches: z
    .array(
      z.object({
        method: z.string(),
        url: z.string(),
        statusCode: z.number(),
        ...timing,
        cacheStatus: z.string(),
        cacheReason: z.string(),
      }),
    )
    .optional(),
});

export const getRequestInsights = defineTool({
  name: "get_request_insights",
  description:
    `The last ${RECENT} requests with status and time. With requestId, or htmlRequestId for all that one page ` +
    "load caused: also their spans, and their fetches with cache status.",
  input: z.object({ requestId: z.string().optional(), htmlRequestId: z.string().optional() }),
  output: z.object({ requests: z.array(insight), omitted }),
  readOnly: true,
  run({ requests: { records } }, { requestId, htmlRequestId }) {
    if (requestId === undefined && htmlRequestId === undefined)
      return { requests: records.slice(-RECENT).map(summary) };
    const matching = records.filter(
      (record) =>
        record.requestId === (requestId ?? record.requestId) &&
        record.htmlRequestId === (htmlRequestId ?? record.htmlRequestId),
    );
    if (matching.length === 0)
      throw new ToolError("No recent request has that id. Call this without one to list them.");
    const { items, omitted } = fit(matching.map(detail));
    return { requests: items, omitted };
  },
});

function summary(record: RequestRecord): z.input<typeof insight> {
  const { requestId, htmlRequestId, method, url, entry, isRsc, actionId, statusCode, spans, fetches } =
    record;
  return {
    requestId,
    htmlRequestId,
    method,
    url: clip(url, MAX_TEXT),
    route: entry && (entry.replace(/\/(page|route)$|\/(\([^)/]*\)|@[^/]+)(?=\/)/g, "") || "/"),
    source: sourceOf(record),
    isRsc,
    actionId,
    hasProxyActivity: spans.some(({ type }) => type === "Middleware.execute"),
    status: record.threw || (statusCode ?? 0) >= 500 ? "error" : statusCode ? "ok" : "pending",
    statusCode,
    startTime: Math.round(record.startTime),
    durationMs: tenths(record.durationMs),
    spanCount: spans.length,
    fetchCount: fetches.length,
    cacheStatuses: [...new Set(fetches.map(({ cacheStatus }) => cacheStatus))],
  };
}

function detail(record: RequestRecord): z.input<typeof insight> {
  const since = (time: number): number => tenths(time - record.startTime) ?? 0;
  const spans = record.spans.map(({ startTime, durationMs, name, error, attributes, ...span }) => ({
    ...span,
    name: clip(name, MAX_TEXT),
    startMs: since(startTime),
    durationMs: tenths(durationMs),
    error: error && clip(error, MAX_TEXT),
    attributes: Object.fromEntries(
      Object.entries(attributes).flatMap(([key, value]) =>
        ["string", "number", "boolean"].includes(typeof value) ? [[key, clip(String(value), MAX_TEXT)]] : [],
      ),
    ),
  }));
  const fetches = record.fetches.map(({ method, url, status, start, end, cacheStatus, cacheReason }) => ({
    method,
    url: clip(url, MAX_TEXT),
    statusCode: status,
    startMs: since(start),
    durationMs: tenths(end - start),
    cacheStatus,
    cacheReason,
  }));
  return {
    ...summary(record),
    spans: fit(spans, DETAIL_BYTES).items,
    fetches: fit(fetches, DETAIL_BYTES).items,
  };
}

function sourceOf({ entry, url }: RequestRecord): z.input<typeof insight>["source"] {
  if (!entry) return url.includes("/_next/image") ? "image" : "other";
  if (entry.endsWith("/route")) return "app-route";
  return entry.startsWith("/api/") && !entry.endsWith("/page") ? "pages-api" : "page";
}

function tenths(milliseconds: number | undefined): number | undefined {
  return milliseconds && Math.round(milliseconds * 10) / 10;
}
