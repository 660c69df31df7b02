export * from "./envelope.ts";
export * from "./store.ts";
