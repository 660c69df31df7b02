import type { ComponentKind, ShippedComponent } from "@tieout/shared/components";
import type { FormContext } from "./context.ts";

type Body = ShippedComponent["body"];

export interface BodyFormProps {
  kind: ComponentKind;
  body: Body;
  onChange: (body: Body) => void;
  readOnly?: boolean;
  context: FormContext;
}

/** Edits a component's body. It changes only what a person changes, so an untouched body keeps its hash. */
export function BodyForm({ kind }: BodyFormProps) {
  switch (kind) {
    default:
      return null;
  }
}

/** The body that a new component starts from. */
export function emptyBody(kind: ComponentKind): Body {
  switch (kind) {
    case "rule_set":
      return { rules: [] };
    case "skill":
      return { description: "", instructions: "" };
    case "plan":
      return { steps: [] };
    case "template":
      return { title: { zh: "", en: "" }, chapters: [] };
    default:
      return {};
  }
}
