import type { JSONRPCRequest, ScopeChallengeHandler } from "@modelcontextprotocol/server";
import type { Backend } from "../backend/backend.js";
import { listOf } from "../list-of.js";
import type { Refusal } from "../refusal.js";
import { admit, authorize, type Admission, type Policy } from "./admission.js";
import type { Caller } from "./caller.js";
import { metadataUrlOf, serveDocument } from "./documents.js";
import { paceOutages } from "./faults.js";
import { createIssuerCheck } from "./issuer/check.js";
import { createIssuer } from "./issuer/issuer.js";
import { dpopOf, type AuthOptions } from "./options.js";
import { createOwnCheck } from "./own-check.js";
import { wrappingOf } from "./with-mcp-auth.js";

/** All that the handler asks of auth. No method throws or rejects. */
export interface Gate {
  /** Who sent `request`. It does not wait on an open server, nor for a bearer token seen before. */
  admit(request: Request): Admission | Promise<Admission>;
  /** Whether `caller` may use what `guard` protects. An anonymous caller never may. */
  authorize(
    guard: ScopeChallengeHandler,
    message: JSONRPCRequest,
    caller: Caller | undefined,
    request: Request,
  ): Refusal | undefined | Promise<Refusal | undefined>;
  /** The answer to a GET, HEAD or OPTIONS for a well-known document, or `undefined` if the URL is not one. */
  document(request: Request): Promise<Response> | undefined;
  /** The origin of `auth.resource`. */
  readonly origin: string | undefined;
}

export interface GateServices {
  backend: Backend;
  report: (error: unknown) => void;
}

/** `auth` must have passed `authProblems`. */
export function createGate(auth: AuthOptions | undefined, services: GateServices): Gate {
  const report = paceOutages(services.report);
  if (!auth) return createOpenGate(report);

  const { resource } = auth;
  const issuers = listOf(auth.issuer).map((url) => createIssuer(url, report));
  const check = auth.verify
    ? createOwnCheck(auth, { report, unknownError: "outage" })
    : createIssuerCheck(auth, issuers, { backend: services.backend, report });
  const policy: Policy = {
    ...auth,
    metadataUrlFor: (request) => metadataUrlOf(auth, request),
    dpop: dpopOf(auth),
    report,
  };
  return {
    admit: (request) => admit(request, check, policy),
    authorize: (guard, message, caller, request) => authorize(guard, message, caller, request, policy),
    document: (request) => serveDocument(request, auth, issuers, report),
    origin: resource && new URL(resource).origin,
  };
}

/** With no `auth` option, the only callers are those that `withMcpAuth` let through. */
function createOpenGate(report: (error: unknown) => void): Gate {
  const open: Policy = { required: false, report };
  const check = (request: Request): Caller | undefined => wrappingOf(request)?.caller;
  return {
    admit: (request) => admit(request, check, open),
    authorize: (guard, message, caller, request) =>
      authorize(guard, message, caller, request, { ...wrappingOf(request)?.policy, report }),
    document: (request) => serveDocument(request, undefined, [], report),
    origin: undefined,
  };
}
