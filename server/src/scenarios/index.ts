export { adoptedTerms, adoptTerms, demandTerms } from "./adopt.ts";
