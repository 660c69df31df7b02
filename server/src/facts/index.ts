export { assignParties } from "./assign-parties.ts";
export { type Gathered, gather } from "./gather.ts";
export type { Intake } from "./intake.ts";
export { gatherProject, inUse } from "./stored.ts";
export { type Vocabulary, vocabularySchema } from "./vocabulary.ts";
