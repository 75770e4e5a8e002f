import { isNativeError } from "node:util/types";
import type { RequestRecord, Requests } from "../activity/requests.js";
import type { Attempt, Ledger } from "./ledger.js";

export function attemptOf(record: RequestRecord | undefined): Attempt {
  const action = [record?.method, record?.actionId].filter(Boolean).join(" ");
  return { side: "server", action, url: record?.url };
}

/**
 * Records the errors that the server logs. Next logs every one that it catches, also those of the proxy, which its
 * `onRequestError` hook leaves out.
 */
export function watchServerErrors(requests: Requests, ledger: Ledger): void {
  const log = console.error.bind(console);
  console.error = (...args: unknown[]) => {
    log(...args);
    // The edge runtime's errors come from another realm.
    const error = args.find((arg) => isNativeError(arg));
    if (!error) return;
    const { record, check } = requests.current ?? {};
    if (record) record.threw = true;
    const { name, message, stack = "" } = error;
    const thrown = { kind: "server", name, message: String(message), stack, url: record?.url } as const;
    const recorded = ledger.record(thrown, attemptOf(record));
    check?.errors.push(recorded);
  };
}
