export type { Manuscript } from "./manuscript.ts";
export { writeWord } from "./write.ts";
