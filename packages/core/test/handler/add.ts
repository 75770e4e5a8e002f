import { z } from "zod";
import { say } from "../wire.js";

export const add = (server) =>
  server.registerTool("add", { inputSchema: z.object({ a: z.number(), b: z.number() }) }, ({ a, b }) =>
    say(a + b),
  );
