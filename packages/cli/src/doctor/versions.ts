import semver from "semver";
import { Failure } from "../failure.js";
import { findProject, installed, type Project } from "../project/project.js";
import { needs } from "../project/requirements.js";
import { type Finding, fault, ok, warning } from "./finding.js";

const sdk = "@modelcontextprotocol/server";

const isOurs = (name: string): boolean => name.startsWith("@quayside/") && name !== "@quayside/mcp-cli";

const fits = ({ version }: Project, range: string): boolean =>
  semver.satisfies(version, range, { includePrerelease: true });

function checkNode(range: string): Finding[] {
  const { node } = process.versions;
  if (semver.satisfies(node, range)) return [];
  return [fault("project/node", `Node ${node} is too old.`, `Use Node ${needs.node}.`)];
}

function checkOneVersion(packages: Project[]): Finding[] {
  if (new Set(packages.map(({ version }) => version)).size <= 1) return [];
  const versions = new Set(packages.map(({ name, version }) => `${name} ${version}`));
  const message = `The versions differ: ${[...versions].join(", ")}.`;
  return [fault("project/mixed-versions", message, "Install one version of every @quayside package.")];
}

function checkSdk(coreSdk: Project, appSdk: Project | undefined): Finding[] {
  if (!fits(coreSdk, needs.sdk)) {
    const message = `${sdk} is ${coreSdk.version}, and Quayside needs ${needs.sdk}.`;
    return [fault("project/sdk", message, "Remove the override that pins it.")];
  }
  if (!appSdk || appSdk.version === coreSdk.version) return [];
  const message = `The app imports ${sdk} ${appSdk.version}, and Quayside runs ${coreSdk.version}. Their types do not mix.`;
  return [
    warning("project/two-sdks", message, "Import the SDK's names from the adapter, or dedupe the two."),
  ];
}

function checkZod(zod: Project, hosts: string[]): Finding[] {
  // Only the adapters make the app's own zod matter: the dev endpoint brings its schemas with it.
  const definesTools = hosts.some(
    (name) => name !== "@quayside/next-dev-mcp" && (name !== "@quayside/mcp-core" || hosts.length === 1),
  );
  if (!definesTools || fits(zod, needs.zod)) return [];
  const message = `zod is ${zod.version}. Version 2 of the SDK lists the schemas of zod ${needs.zod}.`;
  const fix = `Write tool schemas with zod@${needs.zod}, or install it beside the old one as zod4@npm:zod@${needs.zod}.`;
  return [warning("project/zod", message, fix)];
}

function checkProject({ dir, dependencies }: Project): Finding[] {
  const names = Object.keys(dependencies);
  const hosts = [...names.filter(isOurs), ...names.filter((name) => name === sdk || name === "mcp-handler")];
  if (hosts.length === 0) return [];
  const absent = hosts.filter((name) => !installed(dir, name));
  if (absent.length > 0) {
    const message = `Not found in node_modules: ${absent.join(", ")}.`;
    return [warning("project/not-installed", message, "Install the project's dependencies.")];
  }

  const direct = (name: string): Project | undefined =>
    name in dependencies ? installed(dir, name) : undefined;
  const ours = names.filter(isOurs).flatMap((name) => direct(name) ?? []);
  const core = ours[0] && installed(ours[0].dir, "@quayside/mcp-core");
  const coreSdk = core && installed(core.dir, sdk);
  const usedSdk = coreSdk ?? installed(dir, sdk);
  // `init` installs zod 4 under this name beside an older zod that the app needs.
  const zod = direct("zod4" in dependencies ? "zod4" : "zod");

  const findings = [
    ...checkNode(core ? needs.node : ">=20"),
    ...checkOneVersion(core ? [core, ...ours] : ours),
    ...(coreSdk ? checkSdk(coreSdk, direct(sdk)) : []),
    ...(usedSdk && zod ? checkZod(zod, hosts) : []),
  ];
  if (findings.length > 0) return findings;
  const versions = [
    `Node ${process.versions.node}`,
    usedSdk && `SDK ${usedSdk.version}`,
    zod && `zod ${zod.version}`,
  ];
  return [ok("project/versions", `${versions.filter(Boolean).join(", ")}.`)];
}

/** Inside a project that hosts an MCP server, checks what is installed. Elsewhere it finds nothing. */
export function checkVersions(cwd: string): Finding[] {
  try {
    const project = findProject(cwd);
    return project ? checkProject(project) : [];
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return [
      warning("project/unreadable", error.message, "Mend the file, to have the project's versions checked."),
    ];
  }
}
