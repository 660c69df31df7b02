import type { Action } from "@tieout/shared";
import { createContext, use } from "react";
import type { Outputs } from "../api/trpc.ts";

export type Project = Outputs["projects"]["get"];
export type Pack = Outputs["packs"]["list"][number];

export interface OpenProject {
  projectId: string;
  project: Project;
  pack: Pack;
  may: (action: Action) => boolean;
}

export const ProjectContext = createContext<OpenProject | null>(null);

export function useProject(): OpenProject {
  const open = use(ProjectContext);
  if (!open) throw new Error("useProject is for screens inside a project's frame");

  return open;
}
