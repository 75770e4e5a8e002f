import type { StandardSchemaV1 } from "@modelcontextprotocol/server";

export type Issue = StandardSchemaV1.Issue;

/** The places in a value that have issues, as a tree of keys. `true` covers everything below. */
export type Places = true | Map<string, Places>;

/** An error message goes into a model's context, and a long array can have an issue for each item. */
const MAX_ISSUES = 20;
/** Some validators quote the value, or join all issues in one. */
const LONGEST_MESSAGE = 1000;

/** Ends a list that is incomplete. It has no path, so it covers every place. */
export const MORE: Issue = { message: "and more" };

export function keysOf(issue: Issue): string[] {
  // Not `.map`: ArkType's paths are a subclass of Array with a constructor of its own. `Array.from` is slow.
  const keys: string[] = [];
  for (const step of issue.path ?? []) keys.push(String(typeof step === "object" ? step.key : step));
  return keys;
}

export function placesOf(issues: readonly Issue[]): Places {
  const root = new Map<string, Places>();
  for (const issue of issues) {
    const keys = keysOf(issue);
    const last = keys.pop();
    if (last === undefined) return true;
    let places: Places = root;
    for (const key of keys) {
      if (places === true) break;
      const below: Places = places.get(key) ?? new Map();
      places.set(key, below);
      places = below;
    }
    if (places !== true) places.set(last, true);
  }
  return root;
}

/** The first issues, with ours in place of the validator's where both speak of one field. */
export function report(theirs: readonly Issue[], ours: readonly Issue[] = []): { issues: Issue[] } {
  const explained = new Set(ours.map((issue) => JSON.stringify(keysOf(issue))));
  const issues = ours.slice(0, MAX_ISSUES);
  let read = 0;
  for (; read < theirs.length && issues.length < MAX_ISSUES; read++) {
    const issue = theirs[read]!;
    if (ours.length === 0 || !explained.has(JSON.stringify(keysOf(issue)))) issues.push(shortened(issue));
  }
  if (read < theirs.length) issues.push(MORE);
  return { issues };
}

function shortened(issue: Issue): Issue {
  const { message, path } = issue;
  return message.length > LONGEST_MESSAGE
    ? { message: `${message.slice(0, LONGEST_MESSAGE)}…`, path }
    : issue;
}

export function hasRoom(issues: readonly Issue[]): boolean {
  return issues.length < MAX_ISSUES;
}
