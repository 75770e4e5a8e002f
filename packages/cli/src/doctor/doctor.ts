import { parseTarget, type TargetOptions } from "../target.js";
import { count, paint, printable, printJson } from "../terminal.js";
import { parseUrl } from "../url.js";
import type { ClientName } from "./clients.js";
import { checkCors, defaultOrigin } from "./cors.js";
import { reach } from "./endpoint.js";
import { checkEras } from "./eras.js";
import { type Finding, note, ok } from "./finding.js";
import { handshake, withoutCredentials } from "./handshake.js";
import type { Reply } from "./http.js";
import { checkSignIn } from "./sign-in.js";
import { refusedCredentials } from "./token.js";
import { checkTools } from "./tools.js";
import { checkVersions } from "./versions.js";
import type { Visit } from "./visit.js";

interface DoctorOptions extends TargetOptions {
  origin?: string;
  client?: ClientName;
}

/** A server that takes API keys has no sign-in to find. That is no fault once the user's key has worked. */
const expectedOfApiKeys = new Set(["auth/no-resource-metadata", "auth/no-issuer", "auth/not-401"]);

async function examine(visit: Visit, reply: Reply, client: ClientName | undefined): Promise<Finding[]> {
  const { target } = visit;
  const hasToken = target.headers.has("authorization");
  const refused = refusedCredentials(target, reply);
  const bare = hasToken ? await handshake(withoutCredentials(target)) : reply;
  const anonymous = bare instanceof Error ? reply : bare;
  const [signIn, eras] = await Promise.all([
    checkSignIn(anonymous, visit),
    refused ? undefined : checkEras(target, reply),
  ]);
  const cors = await checkCors(
    { ...visit, target: withoutCredentials(target) },
    {
      token: hasToken || refused !== undefined,
      era2026: eras?.listings.some(({ era }) => era === "2026") ?? true,
    },
  );

  if (refused || !eras) {
    const unchecked = note(
      "token/missing",
      "The protocol and the tools are behind the sign-in. Pass --token to check them.",
    );
    return [...signIn, hasToken && refused ? refused : unchecked, ...cors];
  }
  const keyWorks = hasToken && anonymous.status !== reply.status;
  return [
    ...signIn.map((finding) =>
      keyWorks && expectedOfApiKeys.has(finding.code)
        ? note("auth/keys-only", "Clients cannot sign in by themselves: each needs a token in its config.")
        : finding,
    ),
    ...(keyWorks ? [ok("token/accepted", "The token is accepted.")] : []),
    ...eras.findings,
    ...checkTools(eras.listings, client),
    ...cors,
  ];
}

const colors = { ok: "green", note: "dim", warning: "yellow", fault: "red" } as const;

function format({ level, code, message, fix }: Finding): string {
  const line = `${paint(colors[level], level.padEnd(8))}${code.replace(/\/.*/, "").padEnd(9)}${printable(message)}`;
  return fix ? `${line}\n${" ".repeat(17)}${paint("bold", "Fix:")} ${printable(fix)}` : line;
}

/** Prints what stands between a client and the server. Returns 1 if any of it is a fault. */
export async function doctor(url: string, options: DoctorOptions): Promise<number> {
  const target = parseTarget(url, options);
  const isOriginRequired = options.origin !== undefined;
  const { origin } = parseUrl(options.origin ?? defaultOrigin, "--origin");

  const { findings, reply } = await reach(target);
  if (reply) {
    const visit = { target: { ...target, url: reply.url }, origin, isOriginRequired };
    findings.push(...(await examine(visit, reply, options.client)));
  }
  findings.push(...checkVersions(process.cwd()));

  const faults = findings.filter(({ level }) => level === "fault").length;
  const warnings = findings.filter(({ level }) => level === "warning").length;
  if (options.json) printJson({ version: 1, ok: faults === 0, findings });
  else
    console.log(
      `${findings.map(format).join("\n")}\n\n${count(faults, "fault")}, ${count(warnings, "warning")}.`,
    );
  return faults === 0 ? 0 : 1;
}
