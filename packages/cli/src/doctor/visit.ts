import type { Target } from "../target.js";

/** What the checks of one run share: the endpoint, and the origin of the browser client that it imitates. */
export interface Visit {
  target: Target;
  origin: string;
  isOriginRequired: boolean;
}
