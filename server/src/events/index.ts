export type { Feed } from "./feed.ts";
export { type Agent, decide, lockProject, type NewEvent, readEvents, record } from "./log.ts";
export type { Reaction } from "./reactions.ts";
