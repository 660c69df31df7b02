export { cardsFor } from "./cards.ts";
export { exportBoard, readerSchema } from "./export.ts";
export { type ListedFinding, listFindings } from "./list.ts";
export { linkSupplements } from "./supply.ts";
