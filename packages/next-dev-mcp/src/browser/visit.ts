import type { Fault } from "../errors/fault.js";
import type { LogMessage, PageState } from "../tab/messages.js";

export interface FailedRequest {
  method: string;
  url: string;
  status?: number;
  reason?: string;
}

/** What came of opening one URL. */
export interface Visit {
  url: string;
  /** Whether a browser ran the page, or the server was only asked for it. */
  inBrowser: boolean;
  /** Of the last response, after redirects. Missing if there was none. */
  status?: number;
  redirectedTo?: string;
  timeMs: number;
  faults: Fault[];
  /** Errors that may only be a build error showing at run time. */
  echoes: Fault[];
  failedRequests: FailedRequest[];
  console: Omit<LogMessage, "type">[];
  state?: PageState;
  text: string;
  /** The paths on this dev server that the page links to. */
  links: string[];
  /** What kept the look from being complete. */
  notes: string[];
  screenshot?: Buffer;
}

export const NOT_HYDRATED = "React was not seen to start on the page, so browser errors may be missing.";
/** Of console lines, and of failed requests. */
export const MAX_LISTED = 100;
export const MAX_TEXT = 500_000;
/** A cold route is compiled beforehand, so this is the time that it has to answer. */
export const ANSWER_WITHIN_MS = 60_000;

export function emptyVisit(url: string, inBrowser: boolean): Visit {
  return {
    url,
    inBrowser,
    timeMs: 0,
    faults: [],
    echoes: [],
    failedRequests: [],
    console: [],
    text: "",
    links: [],
    notes: [],
  };
}
