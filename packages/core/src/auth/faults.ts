/** The credentials are at fault. The message goes to the client, so it never quotes them. */
export class Denial extends Error {
  constructor(
    readonly code:
      | "invalid_request"
      | "invalid_token"
      | "invalid_dpop_proof"
      | "insufficient_scope"
      | undefined,
    message: string,
  ) {
    super(message);
  }
}

/** The credentials could not be checked. That is never a 401, which would send a good caller to sign in again. */
export class Outage extends Error {
  override readonly name = "AuthOutage";
}

/** The messages of `error` and its causes. The objects are left behind: libraries hang tokens and claims on them. */
export function describe(error: unknown): string {
  const messages = causesOf(error).map((cause) => cause.message || cause.name);
  return messages.length > 0 ? messages.join(": ") : String(error);
}

/** `error` and the errors behind it. */
export function causesOf(error: unknown): Error[] {
  const causes: Error[] = [];
  for (let next = error; next instanceof Error && causes.length < 5; next = next.cause) causes.push(next);
  return causes;
}

/** `text` without `token`. */
export function redact(text: string, token: string | undefined): string {
  return token ? text.replaceAll(token, "[token]") : text;
}

/** `report`, but for one outage in ten seconds: every request meets the same one. */
export function paceOutages(report: (error: unknown) => void): (error: unknown) => void {
  let reportedAt = -Infinity;
  return (error) => {
    if (error instanceof Outage) {
      if (Date.now() - reportedAt < 10_000) return;
      reportedAt = Date.now();
    }
    report(error);
  };
}

/** Reports for the parts that are used without a handler, and so have no `onEvent`. */
export function consoleReport(): (error: unknown) => void {
  return paceOutages((error) => console.error("[quayside]", error));
}
