export * from "./file.ts";
export * from "./store.ts";
