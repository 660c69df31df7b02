import { entryOf, type Localized, mapValues } from "@tieout/shared";
import { useRef } from "react";
import { commonCurrencies, scopeNames, unitNames } from "../../../materials/aspects.ts";
import { VariantControl } from "../controls/choices.tsx";
import { Labelled } from "../controls/Labelled.tsx";
import { useEditing, useProblems } from "../editing.ts";
import { FieldList } from "../FieldList.tsx";
import { textOf, type Values, valuesOf } from "../shapes/field.ts";
import { Among, asOptions, binding, Column, Columns, type PartProps } from "./controls.tsx";
import { blankMappings, codesField, dataCardFields, mappingFields } from "./fields.ts";
import { Pairs } from "./Pairs.tsx";
import { useOffered } from "./queries.ts";
import classes from "./sources.module.css";
import { strings } from "./strings.ts";

const labelsOf = (table: Record<string, { label: Localized }>) => mapValues(table, ({ label }) => label);

export function DataCardForm(props: PartProps) {
  const { values, onChange } = props;
  const { components } = useEditing().context;
  const connection = useOffered().data?.find(({ sources }) => sources.includes(textOf(values.source)));
  const underOtherForms = useRef<Record<string, Values>>(blankMappings);

  const bind = binding(dataCardFields, [], props);
  const sources = components.flatMap(({ id, kind, title }) =>
    kind === "data_source" ? [[id, title] as const] : [],
  );
  const mapping = {
    values: valuesOf(values.mapping),
    onChange: (next: Values) => onChange({ ...values, mapping: next }),
  };
  const { form } = mapping.values;
  const { books, decimals } = dataCardFields;

  function chooseForm(next: unknown): void {
    underOtherForms.current = { ...underOtherForms.current, [textOf(form)]: mapping.values };
    mapping.onChange(entryOf(underOtherForms.current, textOf(next)) ?? {});
  }

  return (
    <div className={classes.fields}>
      <Among {...bind("source")} options={Object.fromEntries(sources)} />
      <Among {...bind("view")} options={asOptions(connection?.views)} />
      <Columns connection={connection} view={values.view}>
        <Column {...bind("keyColumn")} />
        <VariantControl
          field={mappingFields.form}
          path={["mapping", "form"]}
          siblings={{}}
          value={form}
          onChange={chooseForm}
        />
        {form === "register" ? <Register {...mapping} /> : <Figures {...mapping} />}
      </Columns>
      <FieldList fields={{ books, decimals }} path={[]} {...props} />
    </div>
  );
}

/** The props of a table among these values. */
function tableIn({ values, onChange }: PartProps, name: string): PartProps {
  return { values: valuesOf(values[name]), onChange: (next) => onChange({ ...values, [name]: next }) };
}

function Figures(props: PartProps) {
  const { items } = useEditing().context.glossary;
  const bind = binding(mappingFields, ["mapping"], props);
  const isLong = props.values.form === "long";
  const scope = tableIn(props, "scope");

  return (
    <>
      <Column {...bind("periodColumn")} />
      {isLong && <Column {...bind("itemColumn")} />}
      {isLong && <Column {...bind("valueColumn")} />}
      <Aspect name="unit" mayVary {...tableIn(props, "unit")} />
      <Aspect name="currency" mayVary {...tableIn(props, "currency")} />
      <Aspect name="scope" mayVary {...scope} />
      {"column" in scope.values && (
        <Pairs
          field={codesField}
          path={["mapping", "scope", "codes"]}
          names="code"
          meaning={mappingFields.scope.label}
          options={scopeNames}
          add={strings.addCode}
          {...tableIn(scope, "codes")}
        />
      )}
      <Pairs
        field={mappingFields.items}
        path={["mapping", "items"]}
        names={isLong ? "code" : "column"}
        meaning={strings.item}
        options={labelsOf(items)}
        add={strings.addItem}
        {...tableIn(props, "items")}
      />
    </>
  );
}

function Register(props: PartProps) {
  const { values, onChange } = props;
  const { registers } = useEditing().context.glossary;
  const problem = useProblems()(["mapping", "fields"], true);
  const fields = entryOf(registers, textOf(values.register))?.fields ?? {};

  const columns = valuesOf(values.fields);
  const bind = binding(fields, ["mapping", "fields"], {
    values: columns,
    onChange: (next) =>
      onChange({
        ...values,
        fields: Object.fromEntries(Object.entries(next).filter(([, column]) => column)),
      }),
  });

  return (
    <>
      <Among
        {...binding(mappingFields, ["mapping"], props)("register")}
        options={labelsOf(registers)}
        onChange={(register) => onChange({ ...values, register, fields: {} })}
      />
      <Aspect name="unit" {...tableIn(props, "unit")} />
      <Aspect name="currency" {...tableIn(props, "currency")} />
      <Labelled field={mappingFields.fields} problem={problem}>
        <div className={classes.fields}>
          {Object.keys(fields).map((name) => (
            <Column key={name} {...bind(name)} />
          ))}
        </div>
      </Labelled>
    </>
  );
}

const fixedValues = {
  scope: scopeNames,
  unit: Object.fromEntries(unitNames),
  currency: asOptions(commonCurrencies),
};

/** One value for all records, or where it may vary, the column that gives it. */
function Aspect({ name, mayVary, ...props }: PartProps & { name: keyof typeof fixedValues; mayVary?: true }) {
  const { values, onChange } = props;
  const field = mappingFields[name];
  const varies = "column" in values;

  function choose(value: string): void {
    if (value === "column") onChange({ column: "", ...(name === "scope" && { codes: {} }) });
    else onChange({ value: name === "unit" ? Number(value) : value });
  }

  return (
    <>
      <Among
        field={field}
        path={["mapping", name, "value"]}
        options={{ ...fixedValues[name], ...(mayVary && { column: strings.inColumn }) }}
        value={varies ? "column" : values.value}
        onChange={choose}
      />
      {varies && (
        <Column
          {...binding(
            { column: { label: strings.columnOf(field.label) } },
            ["mapping", name],
            props,
          )("column")}
        />
      )}
    </>
  );
}
