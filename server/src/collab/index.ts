export { type Collab, createCollab } from "./collab.ts";
export type { OrphanedText } from "./orphans.ts";
export type { CollabOptions } from "./rooms.ts";
export type { Documents } from "./transact.ts";
export { createDocument, loadDocument, loadDocuments } from "./update-log.ts";
