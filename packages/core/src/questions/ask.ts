import {
  inputRequired,
  inputResponse,
  type InputRequest,
  type ServerContext,
  type StandardSchemaWithJSON,
} from "@modelcontextprotocol/server";
import * as z from "zod/v4";
import { exchangeOf } from "../exchange/exchange.js";
import { ToolError } from "../tool-error.js";
import { bindingOf } from "./binding.js";
import { assertCanAsk, declaredCapabilities } from "./capabilities.js";

export interface Question<Schema extends StandardSchemaWithJSON> {
  message: string;
  /** An object of strings, numbers, booleans and enums: what a client can show as a form. */
  schema: Schema;
}

export type Answer<T> = { action: "accept"; content: T } | { action: "decline" } | { action: "cancel" };

/** The keys of `ask`'s questions start with this. */
export const ASK_PREFIX = "ask-";

const ASKING_METHODS = new Set(["tools/call", "prompts/get", "resources/read"]);

/**
 * Asks the user to fill in a form. To wait for the answer, it throws; the handler then runs again from its
 * start, and this time gets the answer. So ask before you change anything.
 *
 * @example
 * const answer = await ask(ctx, { message: "Which city?", schema: z.object({ city: z.string() }) });
 * if (answer.action !== "accept") throw new ToolError("No city was given.");
 */
export async function ask<Schema extends StandardSchemaWithJSON>(
  ctx: ServerContext,
  { message, schema }: Question<Schema>,
): Promise<Answer<StandardSchemaWithJSON.InferOutput<Schema>>> {
  const exchange = exchangeOf(ctx);
  const round = exchange?.round;
  if (!round || round.settled || !ASKING_METHODS.has(ctx.mcpReq.method)) {
    ctx.mcpReq.signal.throwIfAborted();
    throw new TypeError(
      "ask() and confirm() work only while a tool call, prompt or resource read is running.",
    );
  }
  const request = formFor({ message, schema });
  assertCanAsk(declaredCapabilities(ctx), request);
  const questions = (round.questions ??= { times: new Map(), unanswered: undefined, anyAnswered: false });
  const wording = JSON.stringify(request);
  const time = questions.times.get(wording) ?? 0;
  questions.times.set(wording, time + 1);

  // The key is a digest of the question and its call. So an answer counts only for what was shown, and
  // checking that takes no stored state and no secret.
  // A 2025 call's keys never leave its exchange, so the wording itself will do.
  const key =
    ASK_PREFIX + (exchange.era === "2025" ? `${time} ${wording}` : bindingOf(exchange, wording, time));
  const answer = await answerIn(ctx.mcpReq.inputResponses, key, schema);
  if (!answer) {
    (questions.unanswered ??= {})[key] = request;
    throw waitingForAnswer();
  }
  questions.anyAnswered = true;
  return answer;
}

/** It is no fault, so it is made without the stack trace, which would cost more than the rest of `ask`. */
function waitingForAnswer(): ToolError {
  const message = "Waiting for the user's answer. Let this error pass: the handler will run again.";
  return Object.assign(Object.create(ToolError.prototype), { name: "ToolError", message });
}

let yesOrNo: z.ZodObject<{ confirm: z.ZodBoolean }> | undefined;

/** The form of `confirm`. It has a field because some clients accept an empty form without showing it. */
export function confirmation(): NonNullable<typeof yesOrNo> {
  return (yesOrNo ??= z.object({ confirm: z.boolean().meta({ title: "Confirm" }) }));
}

/**
 * Asks the user for a yes or a no, as `ask` does. Declining and cancelling are a no.
 *
 * @example if (!(await confirm(ctx, "Delete the note?"))) throw new ToolError("Not confirmed.");
 */
export async function confirm(ctx: ServerContext, message: string): Promise<boolean> {
  const answer = await ask(ctx, { message, schema: confirmation() });
  return answer.action === "accept" && answer.content.confirm;
}

// Turning a schema into a form costs more than the rest of a call, and each round asks its questions again.
const blankForms = new WeakMap<StandardSchemaWithJSON, InputRequest>();

/** The request that shows a question as a form. */
export function formFor({ message, schema }: Question<StandardSchemaWithJSON>): InputRequest {
  let blank = blankForms.get(schema);
  if (!blank) {
    blank = inputRequired.elicit({ message: "", requestedSchema: schema });
    // A default may come from a function that reads the current user.
    if (!JSON.stringify(blank).includes('"default":')) blankForms.set(schema, blank);
  }
  // `elicit` makes a form request, but is typed as making any.
  return { ...blank, params: { ...blank.params, message } } as InputRequest;
}

/** The validated answer under `key`, if there is one. */
export async function answerIn<Schema extends StandardSchemaWithJSON>(
  responses: Record<string, unknown> | undefined,
  key: string,
  schema: Schema,
): Promise<Answer<StandardSchemaWithJSON.InferOutput<Schema>> | undefined> {
  const response = inputResponse(responses, key);
  if (response.kind !== "elicit") return undefined;
  if (response.action !== "accept") return { action: response.action };
  const checked = await schema["~standard"].validate(response.content ?? {});
  if (!checked.issues) return { action: "accept", content: checked.value };
  const faults = checked.issues.map(({ path = [], message }) => {
    const field = path.map((step) => String(typeof step === "object" ? step.key : step)).join(".");
    return field ? `${field}: ${message}` : message;
  });
  throw new ToolError(`The answer is not valid. ${faults.join("; ")}`);
}
