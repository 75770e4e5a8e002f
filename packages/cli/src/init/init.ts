import { existsSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../failure.js";
import { findProject, type Project } from "../project/project.js";
import { isLoopback, parseUrl } from "../url.js";
import { detectFramework, type FrameworkName } from "./detect.js";
import type { Framework, Wish } from "./framework.js";
import { devEndpoint, devEndpointPackage } from "./frameworks/next-dev.js";
import { next } from "./frameworks/next.js";
import { commandLine, findPackageManager, ownCommand, planInstall, planZod } from "./install.js";
import { defaultPath } from "./mount.js";
import { printNextSteps, printStep, printTask } from "./report.js";
import { take } from "./steps.js";

interface InitOptions {
  framework?: FrameworkName;
  path?: string;
  issuer?: string;
  resource?: string;
  devEndpoint?: boolean;
  from?: string;
  dryRun?: boolean;
  install: boolean;
}

/** The path becomes folder names and code, so it is held to plain segments. */
function parsePath(text: string): string {
  const segments = text.split("/").filter(Boolean);
  if (segments.length === 0 || !segments.every((segment) => /^[a-z\d][\w.-]*$/i.test(segment))) {
    throw new Failure(
      `--path must be like /api/mcp: each part starts with a letter or digit, and may also hold _ . and -. Got "${text}".`,
    );
  }
  return `/${segments.join("/")}`;
}

function devUrl(project: Project, framework: Framework, path: string): string {
  const { port, base } = framework.address(project);
  const flagged = /(?:--port|\s-p|\bPORT)[= ]+(\d+)/.exec(project.scripts.dev ?? "")?.[1];
  return `http://localhost:${flagged ?? port}${base.replace(/\/$/, "")}${path}`;
}

function parseAuth({ issuer, resource }: InitOptions, url: string): Wish["auth"] {
  if (issuer === undefined) {
    if (resource !== undefined) throw new Failure("--resource needs --issuer.");
    return undefined;
  }
  const checked = (text: string, flag: string): string => {
    const parsed = parseUrl(text, flag);
    if (parsed.protocol === "http:" && !isLoopback(parsed)) throw new Failure(`${flag} must be https.`);
    // Issuers are compared as text, so a slash that was not typed must not be added.
    return text.trim().endsWith("/") ? parsed.href : parsed.href.replace(/\/$/, "");
  };
  return { issuer: checked(issuer, "--issuer"), resource: checked(resource ?? url, "--resource") };
}

/** Adds an MCP server to the app around the working folder. Returns 1 if a step is left to the user. */
export async function init(options: InitOptions): Promise<number> {
  const project = findProject(process.cwd());
  if (!project) throw new Failure("There is no package.json here or above. Run this in the app's folder.");
  const framework = detectFramework(project, options.framework);
  if (options.devEndpoint && framework !== next) throw new Failure("--dev-endpoint is for Next apps.");
  const path = parsePath(options.path ?? defaultPath);
  const url = devUrl(project, framework, path);
  const zod = planZod(project);
  const extension = existsSync(join(project.dir, "tsconfig.json")) ? "ts" : "js";

  const steps = framework.steps({ project, path, extension, zod: zod.name, auth: parseAuth(options, url) });
  if (options.devEndpoint) steps.push(devEndpoint(project));
  const agent = await findPackageManager(project);
  const ours = [
    "@quayside/mcp-core",
    framework.adapter,
    ...(options.devEndpoint ? [devEndpointPackage] : []),
  ];
  const installation = planInstall(project, agent, { ours, others: zod.add, from: options.from });

  console.log(
    `${framework.title} app in ${project.dir}${options.dryRun ? " (a dry run: nothing is changed)" : ""}\n`,
  );
  // The install comes first: if it fails, the app is not left importing a package that it lacks.
  if (installation) {
    printTask(options.install ? "install" : "run", installation.command);
    if (!options.dryRun) await installation.prepare();
    if (!options.dryRun && options.install) await installation.run();
  }
  for (const step of steps) {
    if (!options.dryRun) take(project.dir, step);
    printStep(step, options.dryRun === true);
  }
  printNextSteps({
    name: project.name,
    url,
    start: project.scripts.dev === undefined ? undefined : commandLine(agent, "run", ["dev"]).join(" "),
    quayside: ownCommand(project),
    hasDevEndpoint: options.devEndpoint === true,
  });
  return steps.some(({ action }) => action === "manual") ? 1 : 0;
}
