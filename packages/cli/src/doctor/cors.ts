import { type Finding, fault, note, ok, warning } from "./finding.js";
import { handshake } from "./handshake.js";
import { describe, type Reply, send } from "./http.js";
import type { Visit } from "./visit.js";

/** Stands for a local browser client, such as the MCP Inspector, when the user names none. It is never contacted. */
export const defaultOrigin = "http://localhost:6274";

function allowsOrigin({ headers }: Reply, origin: string): boolean {
  return [origin, "*"].includes(headers.get("access-control-allow-origin") ?? "");
}

/** The names that a list header leaves out. By the Fetch standard, `*` never covers Authorization. */
function missingFrom({ headers }: Reply, header: string, names: string[]): string[] {
  const listed = (headers.get(header) ?? "").toLowerCase().split(/\s*,\s*/);
  return names.filter(
    (name) => !listed.includes(name) && (name === "authorization" || !listed.includes("*")),
  );
}

/** CORS matters to browser clients alone, so it is a fault only where the user asked about one. */
const problem = ({ isOriginRequired }: Visit): typeof fault => (isOriginRequired ? fault : warning);

export function checkDocumentCors(document: Reply, visit: Visit): Finding[] {
  if (!visit.isOriginRequired || allowsOrigin(document, visit.origin)) return [];
  const message = `A page on ${visit.origin} may not read ${document.url.href}.`;
  return [fault("cors/metadata", message, "Serve it with Access-Control-Allow-Origin: *.")];
}

/** Does what a browser does for a client in a page: the preflight, then the request. */
export async function checkCors(
  visit: Visit,
  needs: { token: boolean; era2026: boolean },
): Promise<Finding[]> {
  const { target, origin } = visit;
  const reply = await handshake(target, { origin });
  const hasSession = !(reply instanceof Error) && reply.headers.has("mcp-session-id");
  const sent = [
    ...(needs.token ? ["authorization"] : []),
    "content-type",
    "mcp-protocol-version",
    ...(needs.era2026 ? ["mcp-method", "mcp-name"] : []),
    ...(hasSession ? ["mcp-session-id"] : []),
  ];
  const headers = {
    origin,
    "access-control-request-method": "POST",
    "access-control-request-headers": sent.join(","),
  };
  const asked = await send(target.url, { method: "OPTIONS", headers }, target.timeoutMs);

  if (asked instanceof Error || asked.status >= 300 || !allowsOrigin(asked, origin)) {
    if (!visit.isOriginRequired) {
      return [
        note("cors/closed", "Not open to pages on localhost. To check a browser client, pass --origin."),
      ];
    }
    const isBehindAuth = !(asked instanceof Error) && asked.status === 401;
    const fix = isBehindAuth
      ? "Answer OPTIONS before checking the token: a browser sends none with it."
      : `Allow the origin (\`allowedOrigins: ["${origin}"]\`), and route OPTIONS to the handler.`;
    return [
      fault("cors/preflight", `The preflight from ${origin} is not allowed: it got ${describe(asked)}.`, fix),
    ];
  }

  const findings: Finding[] = [];
  const refused = missingFrom(asked, "access-control-allow-headers", sent).join(", ");
  if (refused) {
    findings.push(
      problem(visit)(
        "cors/headers",
        `A page may not send ${refused}.`,
        "Add them to Access-Control-Allow-Headers.",
      ),
    );
  }
  if (reply instanceof Error || !allowsOrigin(reply, origin)) {
    const message = `The preflight passes, but a page may not read the reply (${describe(reply)}).`;
    return [
      ...findings,
      problem(visit)(
        "cors/reply",
        message,
        "Send Access-Control-Allow-Origin with every reply, errors included.",
      ),
    ];
  }
  const read = ["www-authenticate", "mcp-session-id"].filter((name) => reply.headers.has(name));
  const hidden = missingFrom(reply, "access-control-expose-headers", read).join(", ");
  if (hidden) {
    findings.push(
      problem(visit)(
        "cors/expose",
        `A page may not read ${hidden}.`,
        "Add it to Access-Control-Expose-Headers.",
      ),
    );
  }
  return findings.length > 0 ? findings : [ok("cors/open", `A page on ${origin} can connect.`)];
}
