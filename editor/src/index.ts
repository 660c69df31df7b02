export { applyEdits } from "./apply.ts";
export { figuresIn, hashContent, textOf } from "./content.ts";
export { type Edit, editSchema } from "./edit.ts";
export { figureOf } from "./figure-node.ts";
export { isOutdated } from "./locate.ts";
export { recoverEdits } from "./recover.ts";
export { type Content, extensions, schemaVersion } from "./schema.ts";
export { contentOf, docFrom, mend, stateFrom } from "./shared-tree.ts";
export { showSuggestions, type TrackedSuggestion, trackedChanges } from "./tracked-changes.ts";
