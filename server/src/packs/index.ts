export * from "./demand-terms.ts";
export * from "./labels.ts";
export * from "./pack.ts";
