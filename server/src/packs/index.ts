export * from "./labels.ts";
export * from "./pack.ts";
