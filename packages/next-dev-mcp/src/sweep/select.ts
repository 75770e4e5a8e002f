import path from "node:path";
import { ToolError } from "@quayside/mcp-core";
import type { DevServer } from "../dev-server.js";
import { relativePath } from "../next/project-path.js";
import { fillRoute, paramNames, type Params } from "../routes/pattern.js";
import type { Route } from "../routes/scan.js";
import { ownUrl, routeAt, urlOfPath } from "../routes/urls.js";

export interface Selection {
  routes?: string[] | undefined;
  files?: string[] | undefined;
  params?: Record<string, Params | Params[]> | undefined;
}

/** A route to check, with the URLs that the caller has given for it, if any. */
export interface Chosen {
  route: Route;
  urls: URL[];
}

/** The routes that a caller means: all of them, or those named together with those that the files can affect. */
export function select(dev: DevServer, { routes: names, files, params = {} }: Selection): Chosen[] {
  const all = dev.routes();
  const chosen = new Map<Route, URL[]>();
  const choose = (route: Route, urls: URL[] = []): unknown =>
    chosen.set(route, [...(chosen.get(route) ?? []), ...urls]);

  for (const route of names || files ? affectedBy(dev, all, files ?? []) : all) choose(route);
  for (const name of names ?? []) {
    const prefix = name.endsWith("/*") && name.slice(0, -1);
    const named = all.filter(({ route }) => (prefix ? `${route}/`.startsWith(prefix) : route === name));
    for (const route of named) choose(route);
    if (named.length > 0) continue;
    const url = ownUrl(dev, name);
    const route = /[[*]/.test(name) ? undefined : routeAt(dev, url);
    if (!route) throw new ToolError(`No route serves ${name}. get_routes lists the routes.`);
    choose(route, [url]);
  }

  for (const [name, sets] of Object.entries(params)) {
    const route = all.find((candidate) => candidate.route === name);
    if (!route)
      throw new ToolError(`params names ${name}, which is not a route. Write it as get_routes does.`);
    const urls = [sets].flat().map((set) => {
      const filled = fillRoute(name, set);
      if (!filled) throw new ToolError(`The params for ${name} must have ${paramNames(name).join(" and ")}.`);
      return urlOfPath(dev, filled);
    });
    if (chosen.has(route)) choose(route, urls);
  }
  return [...chosen].map(([route, urls]) => ({ route, urls }));
}

function affectedBy(dev: DevServer, all: Route[], given: string[]): Route[] {
  if (given.length === 0) return [];
  const { dir } = dev.next;
  const files = given.map((file) => relativePath(dir, path.resolve(dir, file)));
  const imported = dev.imports.ofRoutes(all);
  // Config, data that is read from disk and a deleted file have no importer, and can matter to any route.
  if (files.some((file) => !imported.has(file))) return all;
  return all.filter((route) => {
    const own = dev.imports.ofRoutes([route]);
    return files.some((file) => own.has(file));
  });
}
