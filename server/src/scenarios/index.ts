export { adoptedTerms, adoptTerms } from "./adopt.ts";
