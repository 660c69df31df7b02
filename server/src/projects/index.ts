export { createProject, type Furnisher, type NewProject } from "./create.ts";
export { setMember } from "./members.ts";
