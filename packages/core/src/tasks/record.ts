import { ProtocolErrorCode, type InputRequests } from "@modelcontextprotocol/server";
import type { DetailedTask } from "@modelcontextprotocol/server/ext/tasks";
import type { Failure } from "../exchange/outcome.js";
import { ToolError } from "../tool-error.js";

export type Ending =
  | { readonly status: "completed"; readonly result: Record<string, unknown> }
  | { readonly status: "failed"; readonly error: Failure["error"] }
  | { readonly status: "cancelled" };

/** A task as it is stored, in JSON. A change that an older release would misread needs a new `v`. */
export interface TaskRecord {
  readonly v: 1;
  /** Milliseconds since 1970. */
  readonly createdAt: number;
  readonly updatedAt: number;
  readonly ttlMs: number;
  readonly pollIntervalMs: number;
  readonly statusMessage?: string;
  /** What the client has yet to answer. */
  readonly questions?: InputRequests;
  /** Answers that the work has yet to pick up. */
  readonly answers?: Record<string, unknown>;
  /** Once it is set, the record never changes again. */
  readonly ending?: Ending;
}

export function parseRecord(text: string): TaskRecord {
  // Only this module's releases write it, and the version says which.
  const record = JSON.parse(text) as TaskRecord;
  if (record.v === 1) return record;
  throw new ToolError("This task was stored by a newer release of the server. Try again shortly.");
}

export function failedWith(message: string): Ending {
  return { status: "failed", error: { code: ProtocolErrorCode.InternalError, message } };
}

/** Questions and answers do not outlive the work. */
export function ended(record: TaskRecord, ending: Ending): TaskRecord {
  const statusMessage = ending.status === "failed" ? ending.error.message : undefined;
  return { ...record, statusMessage, questions: undefined, answers: undefined, ending };
}

/** The task as a client sees it. */
export function taskOf(taskId: string, record: TaskRecord): DetailedTask {
  const { createdAt, updatedAt, ttlMs, pollIntervalMs, statusMessage, questions = {}, ending } = record;
  const task = {
    taskId,
    createdAt: new Date(createdAt).toISOString(),
    lastUpdatedAt: new Date(updatedAt).toISOString(),
    ttlMs,
    pollIntervalMs,
    statusMessage,
  };
  if (ending) return { ...task, ...ending };
  if (Object.keys(questions).length === 0) return { ...task, status: "working" };
  return { ...task, status: "input_required", inputRequests: questions };
}
