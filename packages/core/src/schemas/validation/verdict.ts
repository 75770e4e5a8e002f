import type { StandardSchemaV1 } from "@modelcontextprotocol/server";

export type Verdict = StandardSchemaV1.Result<unknown>;
export type Validator = (value: unknown) => Verdict | Promise<Verdict>;

/** Goes on at once where the validator is synchronous. */
export function after<A, B>(first: A | Promise<A>, next: (value: A) => B | Promise<B>): B | Promise<B> {
  return first instanceof Promise ? first.then(next) : next(first);
}
