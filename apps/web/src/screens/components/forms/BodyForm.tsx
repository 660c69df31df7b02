import type { ComponentKind } from "@tieout/shared/components";
import { useMemo } from "react";
import type { FormContext } from "./context.ts";
import { EditingContext } from "./editing.ts";
import { FieldList } from "./FieldList.tsx";
import classes from "./forms.module.css";
import { RuleSetForm } from "./RuleSetForm.tsx";
import { filledOut, type Values } from "./shapes/field.ts";
import { bodyFields } from "./shapes/index.ts";
import { startingSteps } from "./shapes/plan.ts";
import { DataCardForm } from "./sources/DataCardForm.tsx";
import { DataSourceForm } from "./sources/DataSourceForm.tsx";
import { blankCard } from "./sources/fields.ts";

export interface BodyFormProps {
  kind: ComponentKind;
  body: Values;
  onChange: (body: Values) => void;
  readOnly?: boolean;
  context: FormContext;
}

/** Edits a component's body. It changes only what a person changes, so an untouched body keeps its hash. */
export function BodyForm(props: BodyFormProps) {
  const { context, readOnly = false } = props;
  const editing = useMemo(() => ({ context, readOnly }), [context, readOnly]);

  return (
    <EditingContext value={editing}>
      <div className={classes.form}>
        <FormOfKind key={props.kind} {...props} />
      </div>
    </EditingContext>
  );
}

function FormOfKind(props: BodyFormProps) {
  const { kind, body, onChange } = props;

  switch (kind) {
    case "rule_set":
      return <RuleSetForm values={body} onChange={onChange} />;
    case "data_source":
      return <DataSourceForm values={body} onChange={onChange} />;
    case "data_card":
      return <DataCardForm values={body} onChange={onChange} />;
    default:
      return <FieldList fields={bodyFields[kind]} path={[]} values={body} onChange={onChange} />;
  }
}

/** The body that a new component starts from. */
export function emptyBody(kind: ComponentKind): Values {
  switch (kind) {
    case "plan":
      return { steps: startingSteps };
    case "data_card":
      return blankCard;
    default:
      return filledOut(bodyFields[kind]);
  }
}
