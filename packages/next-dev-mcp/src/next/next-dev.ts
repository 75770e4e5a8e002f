import type { IncomingMessage, ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import type { OnSocket } from "./hmr-news.js";

/** The part of Next's resolved config that this package reads. */
export interface ResolvedConfig {
  configFile?: string;
  basePath: string;
  assetPrefix: string;
  distDir: string;
  trailingSlash: boolean;
  cacheComponents?: boolean;
  pageExtensions: string[];
  allowedDevOrigins?: string[];
  outputFileTracingRoot?: string;
  i18n?: { locales: string[]; defaultLocale: string } | null;
  turbopack?: { root?: string };
  typescript: { tsconfigPath?: string };
  experimental: { mcpServer?: boolean };
}

export interface EnsurePageOptions {
  page: string;
  clientOnly: boolean;
  appPaths?: readonly string[] | null;
  definition?: { page: string; bundlePath: string; filename: string; pathname: string };
  subscribeToChanges?: boolean;
}

/** The object through which Next drives either bundler. */
export interface HotReloader {
  run(req: IncomingMessage, res: ServerResponse, url: object): Promise<{ finished?: boolean }>;
  onHMR(req: IncomingMessage, socket: Duplex, head: Buffer, onSocket: OnSocket, ...rest: unknown[]): void;
  ensurePage(options: EnsurePageOptions): Promise<void>;
  getCompilationErrors(page: string): Promise<Error[]>;
  sendErrorsToBrowser?(...args: unknown[]): void;
}

/** Next's running dev server, as the modules of this folder reach it. */
export interface NextDev {
  version: string;
  bundler: "turbopack" | "webpack";
  dir: string;
  appDir: string | undefined;
  pagesDir: string | undefined;
  config: ResolvedConfig;
  /** Where `next dev` listens. A custom server does not tell Next. */
  origin: string | undefined;
  /** The path under which Next passes WebSocket upgrades to the hot reloader. */
  hmrPath: string;
  hotReloader: HotReloader;
  /** Next's live route table. */
  fsChecker: unknown;
  /** Next's render server. */
  renderServer(): Promise<unknown>;
  /** Loads a module of the running Next, by its path under `next/dist`. The caller states its shape. */
  load: <Exports>(path: string) => Exports;
}
