import { nestsDeeperThan } from "../../inbound/depth.js";

/** What a string stands for, or why it cannot be told. `undefined` says that it is only text. */
export type Decoded = { value: unknown } | { problem: string } | undefined;

/** JSON's words, and Python's for the same values. */
const WORDS = new Map<string, unknown>([
  ["true", true],
  ["false", false],
  ["null", null],
  ["none", null],
]);

const NUMBER = /^-?(0|[1-9]\d*)(?:\.(\d+))?(?:[eE]([+-]?\d+))?$/;

/** Reads a boolean, `null` or a number that was sent as a string. */
export function decodeScalar(sent: string): Decoded {
  const text = sent.trim();
  const word = text.length <= 5 ? WORDS.get(text.toLowerCase()) : undefined;
  if (word !== undefined) return { value: word };
  if (!NUMBER.test(text)) return undefined;
  return isExact(text) ? { value: Number(text) } : { problem: "has more digits than a number can hold" };
}

/** Reads an array or an object that was sent as JSON text, if it nests no deeper than `room`. */
export function decodeJson(text: string, room: number): Decoded {
  if (nestsDeeperThan(text, room))
    return { problem: "holds JSON that is nested deeper than limits.depth allows" };
  if (!everyNumber(text, isExact))
    return { problem: "holds a number with more digits than a number can hold" };
  try {
    return { value: JSON.parse(text) };
  } catch {
    return { problem: "is a string that is not valid JSON; send the array or object itself" };
  }
}

/** Tests each number in JSON text as it is written there, without its sign. */
export function everyNumber(json: string, test: (written: string) => boolean): boolean {
  for (let at = 0; at < json.length; at++) {
    const char = json[at]!;
    if (char === '"') {
      for (at++; at < json.length && json[at] !== '"'; at++) if (json[at] === "\\") at++;
    } else if (char >= "0" && char <= "9") {
      const start = at;
      while (at + 1 < json.length && "0123456789.eE+-".includes(json[at + 1]!)) at++;
      if (!test(json.slice(start, at + 1))) return false;
    }
  }
  return true;
}

/** Whether the number prints back as the same decimal value that the text has. */
function isExact(text: string): boolean {
  const printed = String(Number(text));
  return printed === text || decimalValue(printed) === decimalValue(text);
}

/** One spelling for each magnitude: its significant digits and where the point stands. */
function decimalValue(text: string): string | undefined {
  const [, whole, fraction = "", exponent = "0"] = NUMBER.exec(text) ?? [];
  if (whole === undefined) return undefined;
  const digits = whole + fraction;
  const first = digits.search(/[1-9]/);
  if (first === -1) return "0";
  let end = digits.length;
  while (digits[end - 1] === "0") end--;
  return `${digits.slice(first, end)}e${whole.length - first + Number(exponent)}`;
}

const DATE_TIME =
  /^(\d{4}-\d\d-\d\d)[T ]((?:[01]\d|2[0-3]):\d\d)(?::(\d\d)(?:\.(\d+))?)?(?:Z|([+-]\d\d)(?::?(\d\d))?)$/i;

/** Reads an ISO 8601 instant. Without its offset a time could be any of some thirty, so it is refused. */
export function decodeDate(sent: string): Decoded {
  const [, day, time, seconds = "00", fraction = "", hours = "+00", minutes = "00"] =
    DATE_TIME.exec(sent.trim()) ?? [];
  const date = new Date(
    `${day}T${time}:${seconds}.${fraction.slice(0, 3).padEnd(3, "0")}${hours}:${minutes}`,
  );
  // `Date` rolls 30 February over into March.
  if (day && !Number.isNaN(date.getTime()) && new Date(day).toISOString().startsWith(day))
    return { value: date };
  return { problem: DATE_EXPECTED };
}

export const DATE_EXPECTED = "expected a real date and time with its offset, such as 2026-01-31T09:30:00Z";
