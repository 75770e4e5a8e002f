import type { NextDev } from "../next/next-dev.js";
import { projectFile } from "../next/project-path.js";
import { segmentsOf } from "../routes/conventions.js";
import type { Route } from "../routes/scan.js";
import { sourceLines } from "./code-frame.js";

const NO_RESPONSE = /No response is returned from route handler '(.+?)'\. /;
const APP_EXPORT = /default export is not a React Component in "(.*)\/([\w-]+)"/;
const PAGES_EXPORT =
  /default export is not a React Component in page: "(.+)"|^Page (.+) does not export a default/;

/** The route's file that a message of Next's is about, where what is wrong is what the file does not do. */
export function namedFile(next: NextDev, routes: () => Route[], message: string): string | undefined {
  const handler = NO_RESPONSE.exec(message)?.[1];
  if (handler) return routes().find(({ file }) => file === projectFile(next, handler))?.file;

  const pagesRoute = PAGES_EXPORT.exec(message)?.slice(1).find(Boolean);
  if (pagesRoute) return routes().find(({ route }) => route === pagesRoute)?.file;

  const [, appRoute, convention] = APP_EXPORT.exec(message) ?? [];
  const route = convention && routes().find(({ route }) => route === (appRoute || "/"));
  if (!route) return undefined;

  // Next gives the page's route even for a layout further up, and a route can have several of those.
  const files = segmentsOf(next, route).flatMap(({ type, file }) => (type === convention ? file : []));
  const lacksDefault = (file: string): boolean =>
    !/export\s+(default\b|\{[^}]*\bdefault\b)/.test(sourceLines(next.dir, file).join("\n"));
  return files.length === 1 ? files[0] : files.find(lacksDefault);
}
