export { demoEntrance } from "./load.ts";
export { supplementsOf } from "./manifest.ts";
export { demoPeople } from "./people.ts";
