export { cardsIn } from "./cards.ts";
export { linksOf, type Refreshed, refresh } from "./links.ts";
export type { Supply } from "./records.ts";
