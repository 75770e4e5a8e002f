import { isRecord } from "../../is-record.js";

/** Whether a value holds more than `most` array items and object members. It stops counting there. */
export function hasMoreElements(value: unknown, most: number): boolean {
  return remaining(value, most) < 0;
}

/** What is left of the budget after counting them. It is negative if they are more. */
export function remaining(value: unknown, budget: number): number {
  let left = budget;
  if (Array.isArray(value)) {
    left -= value.length;
    for (let index = 0; index < value.length && left >= 0; index++) left = remaining(value[index], left);
    return left;
  }
  if (!isRecord(value)) return left;
  for (const key in value) {
    left = remaining(value[key], left - 1);
    if (left < 0) break;
  }
  return left;
}
