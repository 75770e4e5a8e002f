import { once } from "node:events";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { shortUrl } from "../routes/urls.js";
import type { Check } from "./checks.js";
import { ANSWER_WITHIN_MS, emptyVisit, MAX_TEXT, type Visit } from "./visit.js";

const MAX_REDIRECTS = 10;

/** GETs a URL of the dev server without a browser, following redirects as long as they stay on it. */
export async function plainRequest(
  start: URL,
  check: Check,
  { cookie, signal }: { cookie: string; signal: AbortSignal },
): Promise<Visit> {
  const visit = emptyVisit(shortUrl(start, start.origin), false);
  const options = {
    headers: { "user-agent": check.mark, ...(cookie && { cookie }) },
    signal: AbortSignal.any([signal, AbortSignal.timeout(ANSWER_WITHIN_MS)]),
    // The peer is this very process, whose certificate is self-signed.
    rejectUnauthorized: false,
  };
  try {
    let url = start;
    for (let hops = 0; url.origin === start.origin; hops++) {
      if (hops > MAX_REDIRECTS) throw new Error("too many redirects");
      const request = (url.protocol === "https:" ? https : http).get(url, options);
      const [response] = (await once(request, "response")) as [IncomingMessage];
      const { statusCode: status = 0, headers } = response;
      visit.status = status;
      visit.text = await readText(response);
      if (!headers.location || status < 300 || status > 399) break;
      url = new URL(headers.location, url);
      visit.redirectedTo = shortUrl(url, start.origin);
    }
  } catch (error) {
    signal.throwIfAborted();
    visit.status = undefined;
    visit.notes.push(`The request failed: ${error instanceof Error ? error.message : String(error)}`);
  }
  return visit;
}

async function readText(response: IncomingMessage): Promise<string> {
  const type = response.headers["content-type"] ?? "";
  if (type.includes("event-stream")) return (response.destroy(), "");
  // A page's errors may come at any point of its stream, so it is read to the end.
  let text = "";
  for await (const chunk of response.setEncoding("utf8")) if (text.length < MAX_TEXT) text += chunk;
  return /json|xml|text\/plain/.test(type) ? text.slice(0, MAX_TEXT) : "";
}
