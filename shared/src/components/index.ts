export * from "./data-card.ts";
export * from "./data-source.ts";
export * from "./envelope.ts";
export * from "./plan.ts";
export * from "./rule-set.ts";
export * from "./skill.ts";
export * from "./template.ts";
