import { stripVTControlCharacters } from "node:util";
import type { SourceFrame } from "../next/source-maps.js";
import { withCodeFrame } from "./code-frame.js";
import type { Fault } from "./fault.js";
import { namedPlace } from "./named-place.js";

/** An error as it was caught, in a page or on the server, before source maps. */
export interface Thrown {
  kind: "server" | "uncaught" | "console";
  name: string;
  message: string;
  stack: string;
  ownerStack?: string;
  /** The page, or the request being served. */
  url: string | undefined;
}

export interface Sources {
  dir: string;
  mapStack: (stack: string, isServer: boolean) => Promise<SourceFrame[]>;
  /** `files`, what they import, and the files of the route at `url`. */
  filesBehind: (files: string[], url: string | undefined) => string[];
  /** The file that one of Next's own messages is about. */
  namedFile: (message: string) => string | undefined;
}

const MAX_STACK = 5;
const HYDRATION =
  /hydration (failed|error)|tree hydrated but|did not match|does not match server|while hydrating/i;

/** Finds the place in the project's source that an error comes from. */
export async function locate(
  thrown: Thrown,
  { dir, mapStack, filesBehind, namedFile }: Sources,
): Promise<{ fault: Fault; files: string[] }> {
  const isServer = thrown.kind === "server";
  const framesOf = (stack: string | undefined): Promise<SourceFrame[]> =>
    stack ? mapStack(stack, isServer).catch(() => []) : Promise.resolve([]);

  // What React itself complains about has a stack inside React, and a component that it is about.
  const [own, owners] = await Promise.all([framesOf(thrown.stack), framesOf(thrown.ownerStack)]);
  const frames = [...own, ...owners];
  const text = stripVTControlCharacters(thrown.message).trim();
  const place = frames[0] ?? namedPlace(dir, text, () => filesBehind([], thrown.url));
  const file = place?.file ?? namedFile(text);
  const isHydration = !isServer && HYDRATION.test(text);
  const fault = withCodeFrame<Fault>(dir, {
    kind: isHydration ? "hydration" : thrown.kind === "uncaught" ? "runtime" : thrown.kind,
    message: isHydration
      ? hydrationGist(text)
      : /^(Error)?$/.test(thrown.name)
        ? text
        : `${thrown.name}: ${text}`,
    ...(file && { file, line: place?.line, column: place?.column }),
    ...(frames.length > 1 && {
      stack: frames
        .slice(0, MAX_STACK)
        .map(({ name, file, line, column }) => `${name} (${file}:${line}:${column})`),
    }),
    ...(thrown.url && { urls: [thrown.url] }),
  });
  return { fault, files: [...new Set([...frames.map((frame) => frame.file), ...(file ? [file] : [])])] };
}

/** React follows its first sentence with general advice and the whole tree. What helps is the rows that differ. */
function hydrationGist(text: string): string {
  const sentence = /^.*?\.(?=\s|$)/.exec(text)?.[0] ?? text;
  const tree = text.split("https://react.dev/link/hydration-mismatch")[1] ?? "";
  const differences = tree.split("\n").filter((row) => /^[+-] /.test(row));
  const legend = differences.length > 0 ? " (+ browser, - server)" : "";
  return [sentence + legend, ...differences.map((row) => row.replace(/ +/, " "))].join("\n");
}
