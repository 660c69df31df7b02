export * from "./envelope.ts";
export * from "./plan.ts";
export * from "./rule-set.ts";
export * from "./skill.ts";
export * from "./template.ts";
