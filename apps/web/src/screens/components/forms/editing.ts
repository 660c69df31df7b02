import { createContext, use } from "react";
import { useLanguage } from "../../../language/language.tsx";
import type { FormContext, Path } from "./context.ts";
import type { Field, FieldOf, Fields, Values } from "./shapes/field.ts";

interface Editing {
  context: FormContext;
  readOnly: boolean;
}

export const EditingContext = createContext<Editing | null>(null);

export function useEditing(): Editing {
  const editing = use(EditingContext);
  if (!editing) throw new Error("useEditing needs a BodyForm above it");

  return editing;
}

export interface ControlProps<Type extends Field["type"] = Field["type"]> {
  field: FieldOf<Type>;
  path: Path;
  value: unknown;
  onChange: (value: unknown) => void;
  /** The values that it stands among. */
  siblings: Values;
}

export interface FieldListProps {
  fields: Fields;
  path: Path;
  values: Values;
  onChange: (values: Values) => void;
  /** Which of the fields to draw. */
  only?: (field: Field) => boolean;
}

/** Gives the problems at a path, and unless `exactly`, those beneath it, as one text. */
export function useProblems(): (path: Path, exactly?: boolean) => string | undefined {
  const { t } = useLanguage();
  const { problems } = useEditing().context;

  return (path, exactly = false) => {
    const texts = problems
      .filter((problem) => !exactly || problem.path.length === path.length)
      .filter((problem) => path.every((step, index) => problem.path[index] === step))
      .map(({ text }) => t(text));

    return [...new Set(texts)].join(" ") || undefined;
  };
}
