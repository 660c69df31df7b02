export * from "./decimal.ts";
export * from "./evidence.ts";
export * from "./excerpt.ts";
export * from "./facts.ts";
export * from "./figure.ts";
export * from "./hash.ts";
export * from "./language.ts";
export * from "./refusal.ts";
