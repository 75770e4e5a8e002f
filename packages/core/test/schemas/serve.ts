import { format } from "node:util";
import { connect as connectWith, ERAS, errorLog, say, serve } from "../wire.js";

export { ERAS as eras, say, serve };

/** Keeps errors off the terminal until the test ends, and gives what was logged. */
export function captureLog() {
  const { mock } = errorLog();
  return () => mock.calls.map((line) => format(...line)).join("\n");
}

export const connect = (era, handler, options = {}) => connectWith(handler, { era, ...options });

export async function probe(era, inputSchema, options = {}) {
  let got;
  const handler = serve((server) => {
    server.registerTool("probe", { inputSchema }, (args) => {
      got = args;
      return say("ok");
    });
  }, options);
  const client = await connect(era, handler);
  return async (args) => {
    const result = await client.callTool({ name: "probe", arguments: args });
    return result.isError ? { error: result.content[0].text } : { got };
  };
}

export async function listed(era, config, options = {}) {
  const client = await connect(
    era,
    serve((server) => void server.registerTool("t", config, () => say("")), options),
  );
  return (await client.listTools()).tools[0];
}
