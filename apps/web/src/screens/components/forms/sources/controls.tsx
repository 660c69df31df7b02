import { Autocomplete, type AutocompleteProps } from "@mantine/core";
import { type Localized, mapValues } from "@tieout/shared";
import type { ReactNode } from "react";
import { createContext, use } from "react";
import { refusalOf } from "../../../../api/refusal.ts";
import { useLanguage } from "../../../../language/language.tsx";
import { Notice } from "../../../../ui/marks.tsx";
import type { Path } from "../context.ts";
import { ChoiceControl } from "../controls/choices.tsx";
import { Labelled } from "../controls/Labelled.tsx";
import { useEditing, useProblems } from "../editing.ts";
import { type Labelled as Labels, textOf, type Values } from "../shapes/field.ts";
import { type Offered, useColumns } from "./queries.ts";
import { strings } from "./strings.ts";

export interface PartProps {
  values: Values;
  onChange: (values: Values) => void;
}

interface Props {
  field: Labels;
  path: Path;
  value: unknown;
  onChange: (value: string) => void;
}

/** Gives the props of a control for one of these values, by its name. */
export function binding<Name extends string>(
  fields: Record<Name, Labels>,
  path: Path,
  { values, onChange }: PartProps,
) {
  return (name: Name): Props => ({
    field: fields[name],
    path: [...path, name],
    value: values[name],
    onChange: (value) => onChange({ ...values, [name]: value }),
  });
}

export function asOptions(names: string[] = []): Record<string, Localized> {
  return Object.fromEntries(names.map((name) => [name, { zh: name, en: name }]));
}

export function Among({
  field: { label, hint },
  options,
  onChange,
  ...props
}: Props & { options: Record<string, Localized> }) {
  const field = {
    type: "choice",
    label,
    hint,
    options: mapValues(options, (each) => ({ label: each })),
  } as const;

  return (
    <div data-place="half">
      <ChoiceControl {...props} field={field} siblings={{}} onChange={(value) => onChange(textOf(value))} />
    </div>
  );
}

const ColumnsContext = createContext<string[]>([]);

/** Offers a view's columns to the controls in it. */
export function Columns({
  connection,
  view,
  children,
}: {
  connection: Offered | undefined;
  view: unknown;
  children: ReactNode;
}) {
  const { t } = useLanguage();
  const { data = [], error } = useColumns(connection, textOf(view), useEditing().readOnly);

  return (
    <ColumnsContext value={[...new Set(data)]}>
      {error && <Notice tone="warning">{t(strings.undescribed(refusalOf(error).text))}</Notice>}
      {children}
    </ColumnsContext>
  );
}

/** Any name can be typed, since a source may be away, or show a column only with some records. */
export function ColumnInput(props: AutocompleteProps) {
  const { t } = useLanguage();
  const columns = use(ColumnsContext);
  const isUnknown = columns.length > 0 && props.value && !columns.includes(props.value);

  return (
    <Autocomplete
      data={columns}
      maxLength={200}
      comboboxProps={{ keepMounted: false }}
      readOnly={useEditing().readOnly}
      description={isUnknown && t(strings.noSuchColumn)}
      {...props}
    />
  );
}

export function Column({ field, path, value, onChange }: Props) {
  const { t } = useLanguage();

  return (
    <div data-place="half">
      <Labelled field={field}>
        <ColumnInput
          aria-label={t(field.label)}
          error={useProblems()(path)}
          value={textOf(value)}
          onChange={onChange}
        />
      </Labelled>
    </div>
  );
}
