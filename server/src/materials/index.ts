export { addMaterial, readQueue, type Shelf } from "./add.ts";
export { findVersion } from "./list.ts";
export * from "./readers/index.ts";
