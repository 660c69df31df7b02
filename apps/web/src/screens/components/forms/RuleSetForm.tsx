import { Tabs } from "@mantine/core";
import { useMemo } from "react";
import { useLanguage } from "../../../language/language.tsx";
import { CollectionControl } from "./collections/CollectionControl.tsx";
import { ProblemMark } from "./collections/parts.tsx";
import { EditingContext, type FieldListProps, useEditing } from "./editing.ts";
import { FieldList } from "./FieldList.tsx";
import classes from "./forms.module.css";
import { entriesOf } from "./shapes/entries.ts";
import { valuesOf, withField } from "./shapes/field.ts";
import { withOwnNames } from "./shapes/names.ts";
import { ruleSetFields } from "./shapes/rule-set.ts";

export function RuleSetForm({ values, onChange }: Pick<FieldListProps, "values" | "onChange">) {
  const { t } = useLanguage();
  const { context, readOnly } = useEditing();
  const { settings, metrics, needs } = values;
  const editing = useMemo(
    () => ({ readOnly, context: withOwnNames(context, { settings, metrics, needs }) }),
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
