import { CLIENT_CAPABILITIES_META_KEY } from "@modelcontextprotocol/server";
import {
  EXTENSION_ID,
  getUiCapability,
  registerAppResource,
  registerAppTool,
  RESOURCE_MIME_TYPE,
} from "@modelcontextprotocol/ext-apps/server";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { serve, say } from "../wire.js";
import { connect } from "./harness.js";

const uri = "ui://chart/view.html";
const view = {
  uri,
  mimeType: RESOURCE_MIME_TYPE,
  text: "<!doctype html><p>Chart</p>",
  _meta: { ui: { csp: { connectDomains: ["https://api.example.com"] } } },
};
const ui = { resourceUri: uri, visibility: ["model", "app"] };

function setup(server) {
  registerAppResource(server, "Chart", uri, {}, () => ({ contents: [view] }));
  registerAppTool(
    server,
    "chart",
    { inputSchema: z.object({ n: z.number() }), _meta: { ui } },
    ({ n }, ctx) => {
      const shown = getUiCapability(ctx.mcpReq.envelope?.[CLIENT_CAPABILITIES_META_KEY]);
      return {
        ...say(shown?.mimeTypes?.join() ?? "text only"),
        structuredContent: { n },
        _meta: { points: [n] },
      };
    },
  );
}

describe.each(["2026", "2025"])("MCP Apps, to a %s client", (era) => {
  const capabilities = { extensions: { [EXTENSION_ID]: { mimeTypes: [RESOURCE_MIME_TYPE] } } };

  test.each([undefined, "portable"])(
    "a tool and its view keep their metadata (schemas: %s)",
    async (schemas) => {
      const client = await connect(serve(setup, { schemas }), { era, capabilities });

      expect((await client.listTools()).tools).toMatchObject([{ _meta: { ui, "ui/resourceUri": uri } }]);
      expect((await client.listResources()).resources).toMatchObject([{ uri, mimeType: RESOURCE_MIME_TYPE }]);
      expect((await client.readResource({ uri })).contents).toEqual([view]);
      expect(await client.callTool({ name: "chart", arguments: { n: 3 } })).toMatchObject({
        structuredContent: { n: 3 },
        _meta: { points: [3] },
      });
    },
  );

  test("a tool sees whether this client can show a view", async () => {
    const handler = serve(setup);
    const [host, plain] = [await connect(handler, { era, capabilities }), await connect(handler, { era })];
    const call = { name: "chart", arguments: { n: 1 } };

    expect(await host.callTool(call)).toMatchObject(say(RESOURCE_MIME_TYPE));
    expect(await plain.callTool(call)).toMatchObject(say("text only"));
  });
});
