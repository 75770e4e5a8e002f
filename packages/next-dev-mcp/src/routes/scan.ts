import { statSync } from "node:fs";
import { servedImageName } from "../next/metadata-name.js";
import { relativePath } from "../next/project-path.js";
import { perEvent } from "./per-event.js";
import { type Tree, walk } from "./walk.js";

/** Where a project keeps its routes. */
export interface RouteFolders {
  dir: string;
  appDir: string | undefined;
  pagesDir: string | undefined;
  config: { pageExtensions: string[] };
}

export interface Route {
  /** The URL pattern, without basePath: `/blog/[slug]`. */
  route: string;
  router: "app" | "pages";
  kind: "page" | "handler" | "metadata";
  file: string;
  /** The name that Next compiles it under: `/(shop)/cart/page`. */
  entry: string;
  /** The pages of parallel routes that render at the same URL. */
  slots: string[];
}

/** A page that stands in for `route` during a client-side navigation. It has no URL of its own. */
export interface Intercept {
  route: string;
  file: string;
}

const METADATA_NAMES: Record<string, string> = {
  sitemap: "sitemap.xml",
  robots: "robots.txt",
  manifest: "manifest.webmanifest",
};
const METADATA_FILE = /^(favicon\.ico|robots\.txt|sitemap\.xml|manifest\.(json|webmanifest))$/;
const METADATA_IMAGE = /^(icon|apple-icon|opengraph-image|twitter-image)\d?(\.(ico|png|jpe?g|svg|gif))?$/;
/** The coarsest file systems keep times to this. */
const CLOCK_GRAIN_MS = 2000;
const INTERCEPT_MARKS = /^(\(\.{1,3}\))+/;

export interface Scan {
  routes: Route[];
  intercepts: Intercept[];
  /** Every folder that was read. */
  folders: string[];
}

/** Reads a project's routes from its files, so a route is listed as soon as it is saved. */
export function scanRoutes(project: RouteFolders): Scan {
  const app = walk(project.appDir, (name) => name.startsWith("_"));
  const pages = walk(project.pagesDir);
  const { routes, intercepts } = scanApp(project, app);
  routes.push(...scanPages(project, pages));
  routes.sort((a, b) => (a.route < b.route ? -1 : 1));
  return { routes, intercepts, folders: [...app.read, ...pages.read] };
}

/** Returns a function that gives the current scan, and reads the folders again only if one of them has changed. */
export function routeScanner(project: RouteFolders): () => Scan {
  let last: { scan: Scan; at: number } | undefined;
  return perEvent(() => {
    const since = (last?.at ?? 0) - CLOCK_GRAIN_MS;
    const hasChanged = (folder: string): boolean =>
      (statSync(folder, { throwIfNoEntry: false })?.ctimeMs ?? Infinity) >= since;
    if (!last || last.scan.folders.some(hasChanged)) last = { at: Date.now(), scan: scanRoutes(project) };
    return last.scan;
  });
}

function scanApp({ dir, appDir = dir, config }: RouteFolders, { files }: Tree): Omit<Scan, "folders"> {
  const routes = new Map<string, Route>();
  const intercepts: Intercept[] = [];
  const base = relativePath(dir, appDir);

  for (const { folders, name } of files) {
    const stem = stemOf(name, config.pageExtensions) ?? "";
    const metadata = metadataName(folders, name, stem);
    if (stem !== "page" && stem !== "route" && !metadata) continue;

    const file = [base, ...folders, name].join("/");
    const segments = folders
      .filter((folder) => !folder.startsWith("@") && !/^\([^)]*\)$/.test(folder))
      .map((folder) => folder.replace(/^%5F/i, "_"));
    if (segments.some((segment) => INTERCEPT_MARKS.test(segment))) {
      if (stem === "page") intercepts.push({ route: interceptedRoute(segments), file });
      continue;
    }

    const route = `/${(metadata ? [...segments, metadata] : segments).join("/")}`;
    const kind = metadata ? "metadata" : stem === "page" ? "page" : "handler";
    const entry = `/${[...folders, ...(metadata ? [metadata, "route"] : [stem])].join("/")}`;
    const found: Route = { route, router: "app", kind, file, entry, slots: [] };
    const earlier = routes.get(route);
    if (!earlier) routes.set(route, found);
    else if (entry.includes("/@")) earlier.slots.push(file);
    else routes.set(route, { ...found, slots: [earlier.file, ...earlier.slots] });
  }
  return { routes: [...routes.values()], intercepts };
}

function scanPages({ dir, pagesDir = dir, config }: RouteFolders, { files }: Tree): Route[] {
  const routes: Route[] = [];
  const base = relativePath(dir, pagesDir);
  for (const { folders, name } of files) {
    const stem = stemOf(name, config.pageExtensions);
    if (!stem || name.endsWith(".d.ts") || (folders.length === 0 && /^_(app|document|error)$/.test(stem)))
      continue;
    const route = `/${(stem === "index" ? folders : [...folders, stem]).join("/")}`;
    const kind = /^\/api(\/|$)/.test(route) ? "handler" : "page";
    routes.push({
      route,
      router: "pages",
      kind,
      file: [base, ...folders, name].join("/"),
      entry: route,
      slots: [],
    });
  }
  return routes;
}

function metadataName(folders: string[], name: string, stem: string): string | undefined {
  if (METADATA_FILE.test(name)) return name;
  if (METADATA_IMAGE.test(stem || name)) return servedImageName(folders, stem || name);
  const allowedHere = stem === "sitemap" || folders.length === 0;
  return allowedHere && Object.hasOwn(METADATA_NAMES, stem) ? METADATA_NAMES[stem] : undefined;
}

/** `(.)` is the same level, each `(..)` one up, and `(...)` the root. */
function interceptedRoute(segments: string[]): string {
  let target: string[] = [];
  for (const segment of segments) {
    const marks = INTERCEPT_MARKS.exec(segment)?.[0] ?? "";
    const levelsUp = marks === "(...)" ? target.length : marks.split("(..)").length - 1;
    target = [...target.slice(0, Math.max(0, target.length - levelsUp)), segment.slice(marks.length)];
  }
  return `/${target.join("/")}`;
}

/** A file's name without its page extension, which may itself have dots, or nothing if it has none. */
export function stemOf(name: string, extensions: string[]): string | undefined {
  const extension = extensions.find((candidate) => name.endsWith(`.${candidate}`));
  return extension && name.slice(0, -extension.length - 1);
}
