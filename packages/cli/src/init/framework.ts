import type { Project } from "../project/project.js";
import type { Step } from "./steps.js";

/** What the user asked for, and what the app is like. */
export interface Wish {
  project: Project;
  /** Below the app's base path. */
  path: string;
  /** Of new files. */
  extension: "ts" | "js";
  /** The name that zod 4 goes by in this app. */
  zod: string;
  auth?: { issuer: string; resource: string };
}

export interface Framework {
  title: string;
  /** The framework's package, and its oldest version that the adapter takes as a peer. */
  dependency: string;
  oldest: string;
  adapter: string;
  /** Where the dev server listens, as far as the app's files tell. */
  address(project: Project): { port: number; base: string };
  steps(wish: Wish): Step[];
}
