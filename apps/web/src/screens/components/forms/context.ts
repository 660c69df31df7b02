import type { Glossary, Localized } from "@tieout/shared";
import type { ComponentKind, Need } from "@tieout/shared/components";

export type Path = (string | number)[];

/** What a form knows of the world around the body that it edits. */
export interface FormContext {
  pack: string;
  /** A rule set's form adds the thresholds and metrics that are being edited. */
  glossary: Glossary;
  needs: Record<string, Need>;
  components: { id: string; kind: ComponentKind; title: Localized }[];
  /** Each path starts from the body. */
  problems: { path: Path; text: Localized }[];
  /** What a formula gives on the project chosen for trials, in words. Absent while none is chosen. */
  tryFormula?(formula: string): Promise<Localized>;
}
