import { Tabs } from "@mantine/core";
import { formatSchema, mapValues } from "@tieout/shared";
import { useMemo } from "react";
import { useLanguage } from "../../../language/language.tsx";
import { CollectionControl } from "./collections/CollectionControl.tsx";
import { ProblemMark } from "./collections/parts.tsx";
import type { FormContext } from "./context.ts";
import { EditingContext, type FieldListProps, useEditing } from "./editing.ts";
import { FieldList } from "./FieldList.tsx";
import classes from "./forms.module.css";
import { entriesOf } from "./shapes/entries.ts";
import { textOf, valuesOf, withField, wordsOf } from "./shapes/field.ts";
import { ruleSetFields } from "./shapes/rule-set.ts";

/** The names that are being edited can be used at once, before they are saved or even complete. */
function withOwnNames(
  context: FormContext,
  settings: unknown,
  metrics: unknown,
  needs: unknown,
): FormContext {
  const { glossary } = context;
  const own = (table: unknown) => mapValues(valuesOf(table), valuesOf);
  const named = (table: unknown) =>
    mapValues(own(table), ({ label, format, value, formula, method, example }) => ({
      label: wordsOf(label),
      format: formatSchema.catch("text").parse(format),
      value: textOf(value),
      formula: textOf(formula),
      method: wordsOf(method),
      example: example === true,
    }));

  return {
    ...context,
    glossary: {
      ...glossary,
      settings: { ...glossary.settings, ...named(settings) },
      metrics: { ...glossary.metrics, ...named(metrics) },
    },
    needs: {
      ...context.needs,
      ...mapValues(own(needs), ({ has, what }) => ({ has: textOf(has), what: wordsOf(what) })),
    },
  };
}

export function RuleSetForm({ values, onChange }: Pick<FieldListProps, "values" | "onChange">) {
  const { t } = useLanguage();
  const { context, readOnly } = useEditing();
  const { settings, metrics, needs } = values;
  const editing = useMemo(
    () => ({ readOnly, context: withOwnNames(context, settings, metrics, needs) }),
    [context, readOnly, settings, metrics, needs],
  );

  const parts = Object.entries(ruleSetFields);
  const hasThresholds = Object.keys(valuesOf(settings)).length > 0;

  return (
    <EditingContext value={editing}>
      <Tabs defaultValue={hasThresholds ? "settings" : "rules"} keepMounted={false}>
        <Tabs.List>
          {parts.map(([name, field]) => (
            <Tabs.Tab key={name} value={name}>
              {t(field.label)} <span className={classes.count}>{entriesOf(field, values[name]).length}</span>{" "}
              <ProblemMark path={[name]} />
            </Tabs.Tab>
          ))}
        </Tabs.List>

        {parts.map(([name, field]) => (
          <Tabs.Panel key={name} value={name}>
            <p className={classes.hint}>{field.hint && t(field.hint)}</p>
            <CollectionControl
              field={field}
              path={[name]}
              value={values[name]}
              onChange={(value) => onChange(withField(values, name, field, value))}
              Fields={FieldList}
            />
          </Tabs.Panel>
        ))}
      </Tabs>
    </EditingContext>
  );
}
