import { sourceLines } from "./code-frame.js";

/**
 * Next and React raise some errors about the app's code from outside it, with no frame of the app's on the stack.
 * Each entry takes a name from such a message, and says how that name is written where the fault is.
 */
const CLUES: { inMessage: RegExp; inSource: (name: string) => RegExp }[] = [
  { inMessage: /<[^>\n]*?(\w+)=\{function/, inSource: (name) => new RegExp(`\\b${name}=\\{`) },
  {
    inMessage: /\b(getStaticProps|getServerSideProps|getStaticPaths|generateStaticParams)\b/,
    inSource: (name) => new RegExp(`(?<=function |const )${name}\\b`),
  },
];

/** The place that a message names, if exactly one line of `files` fits it. Only server code is searched. */
export function namedPlace(
  dir: string,
  message: string,
  files: () => string[],
): { file: string; line: number; column: number } | undefined {
  for (const { inMessage, inSource } of CLUES) {
    const name = inMessage.exec(message)?.[1];
    if (!name) continue;
    const pattern = inSource(name);
    const places = files().flatMap((file) => {
      const lines = /\.[jt]sx?$/.test(file) ? sourceLines(dir, file) : [];
      if (lines.some((text) => /^["']use client["']/.test(text))) return [];
      return lines.flatMap((text, index) => {
        const column = text.search(pattern) + 1;
        return column > 0 ? { file, line: index + 1, column } : [];
      });
    });
    if (places.length === 1) return places[0];
  }
  return undefined;
}
