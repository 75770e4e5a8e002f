import { type Progress, ProtocolError } from "@modelcontextprotocol/client";
import { messageOf } from "../failure.js";
import { createClient, inSession } from "../session.js";
import { parseTarget, type Target, type TargetOptions } from "../target.js";
import { excerpt, isInteractive, printable, printJson } from "../terminal.js";
import { readArguments } from "./arguments.js";
import { formatResult, formatTools } from "./output.js";
import { answerAtTerminal } from "./questions.js";

interface CallOptions extends TargetOptions {
  era?: "2025" | "2026";
}

function showProgress({ progress, total, message }: Progress): void {
  // The client reports each round of questions as progress of its own.
  if (message?.startsWith("Fulfilling input required")) return;
  if (process.stderr.isTTY)
    console.error(printable(`[${progress}${total ? `/${total}` : ""}] ${message ?? ""}`));
}

/** The client's own errors seldom name the cause, so a failure to connect is looked into as `doctor` would. */
async function explain(error: unknown, target: Target, connected: boolean): Promise<string> {
  const said = excerpt(messageOf(error), 600);
  if (connected || error instanceof ProtocolError) return said;
  const { whyNotConnected } = await import("../doctor/endpoint.js");
  const fault = await whyNotConnected(target);
  return fault ? `${fault.message}\n${fault.fix}` : `${said}\nThe doctor command may find the cause.`;
}

/** Lists the tools, or calls one. Returns 1 if the server or the tool reports an error. */
export async function call(
  url: string,
  name: string | undefined,
  json: string | undefined,
  options: CallOptions,
): Promise<number> {
  const target = parseTarget(url, options);
  const args = await readArguments(json);
  const canAsk = isInteractive();
  const client = createClient(options.era ?? "newest", {
    capabilities: canAsk ? { elicitation: { form: {} } } : {},
  });
  if (canAsk) client.setRequestHandler("elicitation/create", answerAtTerminal);
  const timeout = target.timeoutMs;
  let connected = false;

  try {
    return await inSession(client, target, async () => {
      connected = true;
      if (name === undefined) {
        const { tools } = client.getServerCapabilities()?.tools
          ? await client.listTools({}, { timeout })
          : { tools: [] };
        if (options.json) printJson({ tools });
        else console.log(formatTools(tools));
        return 0;
      }
      const result = await client.callTool(
        { name, arguments: args },
        { timeout, resetTimeoutOnProgress: true, onprogress: showProgress },
      );
      const text = formatResult(result);
      if (options.json) printJson(result);
      else if (result.isError) console.error(printable(text));
      // A pipe or a file gets the text exactly as the tool gave it.
      else console.log(process.stdout.isTTY ? printable(text) : text);
      return result.isError ? 1 : 0;
    });
  } catch (error) {
    const message = await explain(error, target, connected);
    if (options.json) printJson({ error: { message } });
    else console.error(`error: ${printable(message)}`);
    return 1;
  }
}
