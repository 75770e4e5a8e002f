/** What a server offers. Each has a list, and a capability of the same name. */
export const KINDS = ["tools", "prompts", "resources"] as const;

export type Kind = (typeof KINDS)[number];
