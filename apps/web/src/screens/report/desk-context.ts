import type { Evidence, Figure } from "@tieout/shared";
import type { Editor } from "@tiptap/core";
import { createContext, use } from "react";

export type Inspected =
  { kind: "figure"; figure: Figure } | { kind: "evidence"; sources: Evidence[]; chosen: number };

/** What all of a report's sections share: one toolbar, and one panel for sources. */
export interface DeskServices {
  onEditorFocus: (editor: Editor) => void;
  inspect: (inspected: Inspected) => void;
}

export const DeskContext = createContext<DeskServices | null>(null);

export function useDesk(): DeskServices {
  const desk = use(DeskContext);
  if (!desk) throw new Error("useDesk is for the parts of a report");

  return desk;
}
