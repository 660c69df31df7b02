export type { AppRouter } from "./app.ts";
export { readSettings } from "./platform/index.ts";
export { type Serving, serve } from "./serve.ts";
