export { findExport } from "./export.ts";
export { rescueOrphanedText } from "./recover.ts";
export { refreshing } from "./refresh.ts";
export { renderSection } from "./render.ts";
export { currentSource } from "./sections.ts";
