export { findExport } from "./export.ts";
export { rescueOrphanedText } from "./recover.ts";
export { refreshing } from "./refresh.ts";
