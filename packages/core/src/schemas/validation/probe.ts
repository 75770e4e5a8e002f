import { pointerKey } from "../json-schema.js";
import { hasMoreElements } from "./elements.js";
import { type Issue, keysOf, MORE } from "./issues.js";
import { piecesOf } from "./pieces.js";
import type { Validator, Verdict } from "./verdict.js";

/** Arguments with more elements than this could have too many issues to collect. */
const LARGE = 2000;
/** With fewer issues than this in each piece, the whole has few enough. */
const ENOUGH = 10;

const VALIBOT_LIST_CHECKS = new Set<unknown>(["check_items", "raw_check", "raw_transform"]);

/**
 * For libraries that cannot be made to stop early. They keep every issue, so a large value is first shown to them in
 * pieces, and refused at the first piece that has many wrong items. Only the whole value can be accepted.
 */
export function probing(validate: Validator, vendor: string): Validator {
  const itemIssues = vendor === "mcp" ? ajvItemIssues : standardItemIssues;

  async function probe(whole: object): Promise<Verdict> {
    const cut = new WeakSet<object>();
    const issuesOf = async (part: unknown): Promise<readonly Issue[]> => {
      try {
        return itemIssues(Array.from((await validate(part)).issues ?? []), part, cut);
      } catch {
        // The author's code may rely on what was cut off. If it throws for the whole too, that is reported.
        return [];
      }
    };
    let first = true;
    for (const piece of piecesOf(whole, cut)) {
      const found = await issuesOf(piece.alone);
      if (found.length >= ENOUGH) {
        const issues = first ? found : await issuesOf(piece.withEarlier());
        if (issues.length >= ENOUGH) return { issues: [...issues, MORE] };
        break;
      }
      first = false;
    }
    return validate(whole);
  }

  return (value) => (hasMoreElements(value, LARGE) ? probe(Object(value)) : validate(value));
}

/** Whether the path leads into something that is as it was sent. An issue elsewhere may come from the cut. */
function reachesItem(keys: readonly string[], piece: unknown, cut: WeakSet<object>): boolean {
  let part = piece;
  for (const key of keys) {
    part = Reflect.get(Object(part), key);
    if (!cut.has(Object(part))) return part !== undefined;
  }
  return false;
}

function standardItemIssues(issues: Issue[], piece: unknown, cut: WeakSet<object>): Issue[] {
  return issues.filter((issue) => reachesItem(keysOf(issue), piece, cut) && !mayBeOfList(issue, piece));
}

/** A check of a whole list can put its issues on items, as when each has to name another. */
function mayBeOfList(
  issue: Issue & { type?: unknown; code?: unknown; data?: unknown },
  piece: unknown,
): boolean {
  if (VALIBOT_LIST_CHECKS.has(issue.type)) return true;
  // ArkType's `data` is what the author's predicate was given.
  return (
    issue.code === "predicate" &&
    issue.data !== keysOf(issue).reduce((part, key) => Reflect.get(Object(part), key), piece)
  );
}

/** `fromJsonSchema` joins Ajv's errors in one message: "data/x/0 must be number, data/x/1 must be number". */
function ajvItemIssues(issues: Issue[], piece: unknown, cut: WeakSet<object>): Issue[] {
  const ofItems: Issue[] = [];
  const others: string[] = [];
  for (const message of issues.flatMap((issue) => issue.message.split(/, (?=data[/ ])/))) {
    const [, ...tokens] = message.split(" must ", 1)[0]!.split("/");
    const ofKey = /(additional properties|property name must be valid)$/.test(message);
    if (ofKey || reachesItem(tokens.map(pointerKey), piece, cut)) ofItems.push({ message });
    else others.push(message);
  }
  // Ajv also lists the errors of branches, and the cut may be why the right one failed, unless only types did.
  const branched = others.some((message) => /must (match|contain)/.test(message));
  return branched && !others.every((message) => /(must be \w+|in (any|one)Of)$/.test(message)) ? [] : ofItems;
}
