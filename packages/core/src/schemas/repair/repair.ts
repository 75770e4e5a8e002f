import { isRecord } from "../../is-record.js";
import { hasRoom, type Issue, type Places } from "../validation/issues.js";
import { DATE_EXPECTED, decodeDate, type Decoded, decodeJson, decodeScalar } from "./decode.js";
import type { Form } from "./form.js";
import { allowing, ANYTHING, type Forms } from "./forms.js";

/** JSON text within JSON text is read again at each layer, so a bound on layers keeps the work linear. */
const MAX_LAYERS = 3;

/**
 * What to change. Only "spelling" alters what a value says, and it leaves it as JSON. "dates" reads strings where only
 * a date will do, and "refused dates" also those that a string branch beside the date has refused.
 */
export type Scope = "spelling" | "dates" | "refused dates";

/**
 * One pass over a value that changes only what no form of the schema allows, and only to the one thing that it can
 * mean. The branches of a union are followed together, so each value is visited once. The input is not modified.
 */
export class Repair {
  /** What could not be read, by field. */
  readonly unclear: Issue[] = [];
  readonly #forms: Forms;
  readonly #scope: Scope;
  readonly #room: number;
  readonly #path: (string | number)[] = [];
  #layers = 0;

  /** @param room How many levels the value may nest, itself included. */
  constructor(forms: Forms, scope: Scope, room: number) {
    this.#forms = forms;
    this.#scope = scope;
    this.#room = room;
  }

  /** Gives the same reference when nothing was changed. */
  run(value: unknown, places: Places): unknown {
    return this.#value(value, this.#forms.ofRoot(), places);
  }

  #value(value: unknown, forms: readonly Form[], places: Places): unknown {
    if (forms === ANYTHING) return value;
    const fitting = allowing(forms, value);
    if (fitting.length === 0) return this.#misfit(value, forms);
    if (
      typeof value === "string" &&
      this.#scope === "refused dates" &&
      forms.some((form) => form.wantsDate)
    ) {
      // As in `z.union([z.iso.date(), z.date()])`, where both branches are listed as strings.
      return fitting.some((form) => form.fitsText(value))
        ? value
        : this.#misfit(
            value,
            forms.filter((form) => form.wantsDate),
          );
    }
    if (typeof value !== "object" || value === null || value instanceof Date) return value;
    if (this.#path.length >= this.#room) return value;
    // A validator reports on one branch of a union, or only on its tag, so its issues may be incomplete.
    const within = forms.length > 1 ? true : places;
    if (Array.isArray(value)) return this.#array(value, fitting, within);
    return isRecord(value) ? this.#object(value, fitting, within) : value;
  }

  #misfit(value: unknown, forms: readonly Form[]): unknown {
    if (value instanceof Date) {
      // Only a tool's output holds dates already. This is the string that would be sent.
      const text = value.toJSON();
      return text !== null && forms.some((form) => form.allows(text)) ? text : value;
    }
    if (typeof value !== "string") {
      if (this.#scope !== "spelling" && forms.length > 0 && forms.every((form) => form.wantsDate))
        this.#note(DATE_EXPECTED);
      return value;
    }
    const decoded = this.#scope === "spelling" ? this.#decode(value, forms) : dateIn(value, forms);
    if (decoded === undefined) return value;
    if ("problem" in decoded) {
      this.#note(decoded.problem);
      return value;
    }
    this.#layers++;
    const repaired = this.#value(decoded.value, forms, true);
    this.#layers--;
    return repaired;
  }

  #decode(text: string, forms: readonly Form[]): Decoded {
    const allowed = (value: unknown): boolean => forms.some((form) => form.allows(value));
    const opening = text.trimStart()[0];
    if ((opening === "[" && allowed([])) || (opening === "{" && allowed({}))) {
      // Each failure to parse costs an exception, and by now the call is lost.
      if (!hasRoom(this.unclear)) return undefined;
      return this.#layers < MAX_LAYERS ? decodeJson(text, this.#room - this.#path.length) : undefined;
    }
    const scalar = decodeScalar(text);
    // Among a field's own words, "none" is more likely a wrong choice than a null.
    if (scalar && "value" in scalar && scalar.value === null && forms.some((form) => form.takesText))
      return undefined;
    return scalar && allowed("value" in scalar ? scalar.value : 0) ? scalar : undefined;
  }

  #array(items: readonly unknown[], forms: readonly Form[], places: Places): readonly unknown[] {
    const children = this.#forms.below(forms);
    let copy: unknown[] | undefined;
    for (const [index, item] of items.entries()) {
      const within = places === true || places.get(String(index));
      if (!within) continue;
      const repaired = this.#child(index, item, children.item(index), within);
      if (!Object.is(repaired, item)) (copy ??= [...items])[index] = repaired;
    }
    return copy ?? items;
  }

  #object(object: Record<string, unknown>, all: readonly Form[], places: Places): Record<string, unknown> {
    const forms = all.length > 1 ? all.filter((form) => this.#couldBe(form, object)) : all;
    // With no branch left, repairing what all agree on still gives the validator's message a better start.
    const candidates = forms.length > 0 ? forms : all;
    const children = this.#forms.below(candidates);
    let copy: Record<string, unknown> | undefined;
    for (const key of Object.keys(object)) {
      const within = places === true || places.get(key);
      if (!within) continue;
      const value = object[key];
      const fieldForms = children.field(key);
      if (
        this.#saysNothing(value, fieldForms) &&
        all.some((form) => form.declared.has(key)) &&
        !candidates.every((form) => form.required.includes(key))
      ) {
        delete (copy ??= { ...object })[key];
        continue;
      }
      const repaired = this.#child(key, value, fieldForms, within);
      // The copy has the key as its own, so this is safe for "__proto__" too.
      if (!Object.is(repaired, value)) (copy ??= { ...object })[key] = repaired;
    }
    return copy ?? object;
  }

  /** Rules a branch out by its required keys and by the fields on its surface, such as a tag. */
  #couldBe(form: Form, object: Record<string, unknown>): boolean {
    if (!form.required.every((key) => Object.hasOwn(object, key))) return false;
    const children = this.#forms.below([form]);
    for (const key of form.declared) {
      if (!Object.hasOwn(object, key)) continue;
      const [value, forms] = [object[key], children.field(key)];
      const possible = this.#saysNothing(value, forms)
        ? !form.required.includes(key)
        : forms.some((field) => couldMean(field, value));
      if (!possible) return false;
    }
    return true;
  }

  /** Whether this is a `null`, in some spelling, where the field has no use for one. */
  #saysNothing(value: unknown, forms: readonly Form[]): boolean {
    if (this.#scope !== "spelling") return false;
    if (
      value !== null &&
      (typeof value !== "string" || scalarIn(value) !== null || forms.some((form) => form.takesText))
    )
      return false;
    return !forms.some((form) => form.allows(null));
  }

  #child(key: string | number, value: unknown, forms: readonly Form[], places: Places): unknown {
    this.#path.push(key);
    const repaired = this.#value(value, forms, places);
    this.#path.pop();
    return repaired;
  }

  #note(message: string): void {
    if (hasRoom(this.unclear)) this.unclear.push({ message, path: [...this.#path] });
  }
}

function dateIn(text: string, forms: readonly Form[]): Decoded {
  const dated = forms.find((form) => form.wantsDate);
  if (dated === undefined) return undefined;
  const isDay = dated.nodes.some((node) => node.format === "date") && text.length === "2026-01-31".length;
  return decodeDate(isDay ? `${text}T00:00Z` : text);
}

function scalarIn(text: string): unknown {
  const decoded = decodeScalar(text);
  return decoded && "value" in decoded ? decoded.value : undefined;
}

function couldMean(form: Form, value: unknown): boolean {
  if (form.allows(value)) return true;
  if (value instanceof Date) return form.allows(value.toJSON());
  if (typeof value !== "string") return false;
  const scalar = scalarIn(value);
  if (scalar !== undefined) return form.allows(scalar);
  const opening = value.trimStart()[0];
  return opening === "[" ? form.allows([]) : opening === "{" ? form.allows({}) : form.wantsDate;
}
