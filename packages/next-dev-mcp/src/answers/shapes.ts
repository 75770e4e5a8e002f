import { z } from "zod";
import { FAULT_KINDS } from "../errors/fault.js";

// The parts that the answers of several tools have in common.

export const place = {
  file: z.string().optional(),
  line: z.number().optional(),
  column: z.number().optional(),
  codeFrame: z.string().optional(),
};

export const fault = z.object({
  kind: z.enum(FAULT_KINDS),
  message: z.string(),
  ...place,
  stack: z.array(z.string()).optional(),
  urls: z.array(z.string()).optional(),
  moreUrls: z.number().optional(),
});

export const omitted = z.number().optional().describe("How many more there are");

export const failedRequest = z.object({
  method: z.string(),
  url: z.string(),
  status: z.number().optional(),
  reason: z.string().optional(),
});

export const segment = z.object({
  path: z.string(),
  type: z.string(),
  isBoundary: z.boolean(),
  isBuiltin: z.boolean(),
});

export const rule = z.object({
  source: z.string(),
  destination: z.string(),
  statusCode: z.number().optional(),
  conditional: z.boolean().optional(),
});
