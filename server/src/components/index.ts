export * from "./content.ts";
export * from "./file.ts";
export * from "./store.ts";
