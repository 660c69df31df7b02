export { type Added, addMaterial, readQueue, type Shelf, shelve } from "./add.ts";
export { demandRead } from "./describe.ts";
export { pictureAt } from "./photos.ts";
export type { Interpreter } from "./router.ts";
export { restrictedVersions } from "./share.ts";
export { declareParty, findMaterial, findVersion, partsOf, type Summary, summaryOf } from "./versions.ts";
