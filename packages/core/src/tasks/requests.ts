import {
  isSpecType,
  ProtocolError,
  ProtocolErrorCode,
  type InputRequest,
} from "@modelcontextprotocol/server";
import type { DetailedTask } from "@modelcontextprotocol/server/ext/tasks";
import { taskOf, ended, failedWith, type TaskRecord } from "./record.js";
import type { StoredTask } from "./stored-task.js";

// What tasks/get, tasks/update and tasks/cancel do, on whichever instance they arrive.

const ABANDONED = failedWith("The instance that ran this task stopped before the task finished.");

const ANSWERS: Record<InputRequest["method"], (response: unknown) => boolean> = {
  "elicitation/create": isSpecType.ElicitResult,
  "sampling/createMessage": isSpecType.CreateMessageResultWithTools,
  "roots/list": isSpecType.ListRootsResult,
};

/** No process watches over tasks: the one that is asked about a task whose lease has run out fails it. */
export async function getTask(
  id: string,
  stored: StoredTask,
  runsHere: boolean,
): Promise<DetailedTask | undefined> {
  let record = await stored.read();
  if (record && !record.ending && !runsHere && !(await stored.isLeased())) {
    record = await stored.change((running) => ended(running, ABANDONED));
  }
  return record && taskOf(id, record);
}

export function answerTask(stored: StoredTask, responses: Record<string, unknown>): Promise<boolean> {
  return changeAndWake(stored, (record) => {
    const questions = { ...record.questions };
    const answers = { ...record.answers };
    // Responses to anything but an open question are ignored, so the first answer stands.
    const answered = Object.entries(questions).filter(([key]) => Object.hasOwn(responses, key));
    for (const [key, { method }] of answered) {
      if (!ANSWERS[method](responses[key])) {
        throw new ProtocolError(
          ProtocolErrorCode.InvalidParams,
          `inputResponses["${key}"] is not a valid ${method} result.`,
        );
      }
      answers[key] = responses[key];
      delete questions[key];
    }
    return answered.length > 0 ? { ...record, questions, answers } : record;
  });
}

export function cancelTask(stored: StoredTask): Promise<boolean> {
  return changeAndWake(stored, (record) => ended(record, { status: "cancelled" }));
}

/** Says whether there is such a task. */
async function changeAndWake(stored: StoredTask, edit: (record: TaskRecord) => TaskRecord): Promise<boolean> {
  if (!(await stored.change(edit))) return false;
  await stored.wake();
  return true;
}
