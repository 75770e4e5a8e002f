import { Command, Option } from "commander";
import { SERVER_INFO } from "../tools/index.js";
import { bridge } from "./bridge.js";
import { check, type CheckOptions, EXIT } from "./check.js";
import { findProject } from "./find-project.js";

const program = new Command("next-dev-mcp")
  .description("Serves a Next.js dev server's MCP tools over stdio.")
  .version(SERVER_INFO.version)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.couldNotCheck))
  .argument("[dir]", "the Next.js project", ".")
  .action((dir: string) => bridge(findProject(dir)));

program
  .command("check")
  .description("Opens the app's routes in a headless browser and reports what is broken.")
  .argument("[routes...]", "such as /blog/[slug], /blog/hello or '/blog/*' (default: all)")
  .option("--files <files...>", "check the routes that these files can affect")
  .option("--handlers", "also GET route handlers and API routes")
  .option("--save <name>", "keep the result as a baseline")
  .option("--compare <name>", "compare with a baseline, and fail only on what is newly broken")
  .option("--storage-state <file>", "a Playwright storage state, for pages behind a login")
  .option("--json", "print the report as JSON")
  .option("--dir <dir>", "the Next.js project", ".")
  .addOption(
    new Option("--bundler <name>", "for the server that is started if none runs").choices([
      "turbopack",
      "webpack",
    ]),
  )
  .addHelpText(
    "after",
    "\nExits with 0 if nothing is broken, 1 if something is, and 2 if it could not check.",
  )
  .action(async (routes: string[], options: CheckOptions) => {
    process.exitCode = await check(routes, options).catch((error: unknown) => {
      console.error(error instanceof Error ? error.message : String(error));
      return EXIT.couldNotCheck;
    });
  });

await program.parseAsync();
