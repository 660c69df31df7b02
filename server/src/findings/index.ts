export { listFindings } from "./list.ts";
export { openStatuses } from "./reconcile.ts";
