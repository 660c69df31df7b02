export { inUse } from "./assign-parties.ts";
export { type Gathered, gather } from "./gather.ts";
export { gatherProject } from "./holdings.ts";
export { inflowFields } from "./inflows/words.ts";
export type { Intake } from "./intake.ts";
export { namingFields } from "./register-schema.ts";
export type { Readings } from "./stored.ts";
export { type Vocabulary, vocabularySchema } from "./vocabulary.ts";
