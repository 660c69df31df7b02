export { cardsFor } from "./cards.ts";
export { type ListedFinding, listFindings } from "./list.ts";
