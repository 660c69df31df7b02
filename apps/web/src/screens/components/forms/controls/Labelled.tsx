import type { ReactNode } from "react";
import { useLanguage } from "../../../../language/language.tsx";
import classes from "../forms.module.css";
import type { Field } from "../shapes/field.ts";

interface Props {
  field: Pick<Field, "label" | "hint">;
  problem?: string;
  children: ReactNode;
}

/** A field's label and hint, above controls that each have a name of their own. */
export function Labelled({ field: { label, hint }, problem, children }: Props) {
  const { t } = useLanguage();

  return (
    <div className={classes.labelled}>
      <p className={classes.label}>
        {t(label)} {hint && <span>{t(hint)}</span>}
      </p>
      {children}
      {problem && <p className={classes.problem}>{problem}</p>}
    </div>
  );
}
