export const FAULT_KINDS = ["config", "build", "type", "server", "runtime", "hydration", "console"] as const;

/** One thing that is wrong with the app. */
export interface Fault {
  kind: (typeof FAULT_KINDS)[number];
  message: string;
  file?: string;
  line?: number;
  column?: number;
  codeFrame?: string;
  /** The project's own frames, innermost first. */
  stack?: string[];
  /** Where it was seen. */
  urls?: string[];
}

/** Cuts between words, because half of a secret would no longer be recognised and masked. */
export function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).replace(/[\w+/=.-]{1,100}$/, "")}…` : text;
}

export function headline({ message }: Pick<Fault, "message">): string {
  return message.split("\n", 1)[0] ?? "";
}

/**
 * One record for each fault. A throw during server rendering is logged by the server, thrown again in the browser,
 * wrapped by React and logged once more; the best-located telling stands for them all.
 */
export function mergeFaults(faults: Fault[]): Fault[] {
  const rank = ({ file, kind }: Fault): number => (file ? 0 : FAULT_KINDS.length) + FAULT_KINDS.indexOf(kind);
  const merged: Fault[] = [];
  for (const fault of faults.toSorted((a, b) => rank(a) - rank(b))) {
    const same = merged.find((kept) => isSame(kept, fault));
    if (!same) merged.push({ ...fault });
    else if (fault.urls) same.urls = [...new Set([...(same.urls ?? []), ...fault.urls])];
  }
  return merged;
}

function isSame(kept: Fault, other: Fault): boolean {
  if (kept.file === other.file && kept.line === other.line) {
    const sameSpot = kept.line !== undefined && kept.column === other.column && kept.kind === other.kind;
    if (sameSpot || headline(kept) === headline(other)) return true;
  }
  const gist = headline(kept).replace(/^\w*Error: /, "");
  const retells = gist !== "" && other.message.includes(gist) && (!other.file || kept.kind !== other.kind);
  return retells && !!kept.urls?.some((url) => other.urls?.includes(url));
}
