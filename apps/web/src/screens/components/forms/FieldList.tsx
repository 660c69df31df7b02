import { entryOf } from "@tieout/shared";
import { useRef } from "react";
import { CollectionControl } from "./collections/CollectionControl.tsx";
import {
  ChoiceControl,
  FlagControl,
  NamesControl,
  TicksControl,
  VariantControl,
} from "./controls/choices.tsx";
import { Labelled } from "./controls/Labelled.tsx";
import { IntegerControl, ThresholdControl } from "./controls/numbers.tsx";
import {
  CodeControl,
  FormulaControl,
  FormulasControl,
  TextControl,
  WordsControl,
} from "./controls/texts.tsx";
import { type ControlProps, type FieldListProps, useEditing } from "./editing.ts";
import classes from "./forms.module.css";
import { type Field, fieldsIn, type Values, valuesOf, withField, withVariant } from "./shapes/field.ts";

export function FieldList({ fields, path, values, onChange, only }: FieldListProps) {
  const { readOnly } = useEditing();
  const underOtherVariants = useRef<Values>({});

  function change(name: string, field: Field, value: unknown) {
    if (field.type !== "variant") return onChange(withField(values, name, field, value));

    const earlier = underOtherVariants.current;
    underOtherVariants.current = { ...earlier, ...values };
    onChange(withVariant(fields, values, { [name]: value }, earlier));
  }

  return (
    <div className={classes.fields}>
      {fieldsIn(fields, values)
        .filter(([, field]) => only?.(field) ?? true)
        .filter(([name, field]) => !(readOnly && isUnset(field, entryOf(values, name))))
        .map(([name, field]) => (
          <div key={name} data-place={field.place}>
            <Control
              field={field}
              path={[...path, name]}
              value={entryOf(values, name) ?? field.fallback}
              siblings={values}
              onChange={(value) => change(name, field, value)}
            />
          </div>
        ))}
    </div>
  );
}

/** Such a field is only there to be filled in. */
function isUnset(field: Field, value: unknown): boolean {
  return (
    value === undefined && (field.optional === true || ["flag", "names", "formulas"].includes(field.type))
  );
}

function Control({ field, ...props }: ControlProps) {
  switch (field.type) {
    case "code":
      return <CodeControl field={field} {...props} />;
    case "text":
      return <TextControl field={field} {...props} />;
    case "words":
    case "pattern":
      return <WordsControl field={field} {...props} />;
    case "formula":
    case "blank":
      return <FormulaControl field={field} {...props} />;
    case "formulas":
      return <FormulasControl field={field} {...props} />;
    case "threshold":
      return <ThresholdControl field={field} {...props} />;
    case "integer":
      return <IntegerControl field={field} {...props} />;
    case "flag":
      return <FlagControl field={field} {...props} />;
    case "choice":
    case "name":
      return <ChoiceControl field={field} {...props} />;
    case "variant":
      return <VariantControl field={field} {...props} />;
    case "ticks":
      return <TicksControl field={field} {...props} />;
    case "names":
      return <NamesControl field={field} {...props} />;
    case "group":
      return (
        <Labelled field={field}>
          <FieldList
            fields={field.fields}
            path={props.path}
            values={valuesOf(props.value)}
            onChange={props.onChange}
          />
        </Labelled>
      );
    case "list":
    case "table":
      return (
        <Labelled field={field}>
          <CollectionControl field={field} {...props} Fields={FieldList} />
        </Labelled>
      );
  }
}
