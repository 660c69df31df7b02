import {
  Checkbox,
  type ComboboxItem,
  MultiSelect,
  NativeSelect,
  type OptionsFilter,
  Radio,
  TextInput,
} from "@mantine/core";
import { entryOf, type Localized, mapValues } from "@tieout/shared";
import { useId } from "react";
import { useLanguage } from "../../../../language/language.tsx";
import { type ControlProps, useEditing, useProblems } from "../editing.ts";
import classes from "../forms.module.css";
import { listOf, textOf } from "../shapes/field.ts";
import { namesAmong } from "../shapes/names.ts";
import { strings } from "../strings.ts";
import { Labelled } from "./Labelled.tsx";

/** The options, and any chosen name that is not among them, so that it can be seen and taken out. */
function useOptions(labels: Record<string, Localized>, chosen: string[]): ComboboxItem[] {
  const { t } = useLanguage();

  return [...new Set([...Object.keys(labels), ...chosen])].map((value) => {
    const label = entryOf(labels, value);
    return { value, label: (label && t(label)) || value };
  });
}

export function FlagControl({ field, path, value, onChange }: ControlProps) {
  const { t } = useLanguage();
  const { readOnly } = useEditing();

  return (
    <Checkbox
      size="xs"
      classNames={{ label: classes.tick }}
      label={t(field.label)}
      aria-readonly={readOnly}
      error={useProblems()(path)}
      checked={value === true}
      onChange={(event) => readOnly || onChange(event.currentTarget.checked)}
    />
  );
}

export function ChoiceControl({
  field,
  path,
  value,
  onChange,
}: ControlProps<"choice" | "name" | "ticks" | "names">) {
  const { t } = useLanguage();
  const { context, readOnly } = useEditing();
  const chosen = textOf(value);
  const labels =
    "among" in field ? namesAmong(field.among, context) : mapValues(field.options, ({ label }) => label);
  const unset = field.optional ? { "": strings.none } : !chosen && { "": strings.choose };
  const options = useOptions({ ...unset, ...labels }, [chosen]);
  const common = { "aria-label": t(field.label), error: useProblems()(path) };

  return (
    <Labelled field={field}>
      {readOnly ? (
        <TextInput {...common} readOnly value={options.find((option) => option.value === chosen)?.label} />
      ) : (
        <NativeSelect
          {...common}
          data={options}
          value={chosen}
          onChange={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Labelled>
  );
}

/** Each option is explained in a line. */
export function VariantControl({ field, path, value, onChange }: ControlProps<"variant">) {
  const { t } = useLanguage();
  const { readOnly } = useEditing();
  const group = useId();
  const options = Object.entries(field.options).filter(([option]) => !readOnly || option === value);

  return (
    <Labelled field={field} problem={useProblems()(path)}>
      <div role="radiogroup" aria-label={t(field.label)} className={classes.variants}>
        {options.map(([option, { label, hint }]) => (
          <Radio
            key={option}
            size="xs"
            name={group}
            classNames={{ root: classes.variant, label: classes.tick }}
            label={t(label)}
            description={hint && t(hint)}
            checked={option === value}
            onChange={() => onChange(option)}
          />
        ))}
      </div>
    </Labelled>
  );
}

export function TicksControl({ field, path, value, onChange }: ControlProps<"choice" | "ticks">) {
  const { t } = useLanguage();
  const { readOnly } = useEditing();
  const chosen = listOf(value).map(textOf);
  const options = useOptions(
    mapValues(field.options, ({ label }) => label),
    chosen,
  );

  return (
    <Labelled field={field} problem={useProblems()(path)}>
      <Checkbox.Group
        aria-label={t(field.label)}
        value={chosen}
        onChange={(next) => readOnly || onChange(next)}
      >
        <div className={classes.ticks}>
          {options.map((option) => (
            <Checkbox
              key={option.value}
              {...option}
              size="xs"
              classNames={{ label: classes.tick }}
              aria-readonly={readOnly}
            />
          ))}
        </div>
      </Checkbox.Group>
    </Labelled>
  );
}

const mostListed = 50;

/** Several names, in the order chosen. Each is found by its label in either language. */
export function NamesControl({ field, path, value, onChange }: ControlProps<"name" | "names">) {
  const { t } = useLanguage();
  const { context, readOnly } = useEditing();
  const chosen = listOf(value).map(textOf);
  const labels = namesAmong(field.among, context);
  const options = useOptions(labels, chosen);

  const filter: OptionsFilter = ({ search }) =>
    options
      .filter(({ value: name }) => {
        const { zh = "", en = "" } = entryOf(labels, name) ?? {};
        return (
          !chosen.includes(name) && `${name} ${zh} ${en}`.toLowerCase().includes(search.trim().toLowerCase())
        );
      })
      .slice(0, mostListed);

  return (
    <Labelled field={field}>
      <MultiSelect
        searchable
        selectFirstOptionOnChange
        withPillsReorder={!readOnly}
        aria-label={t(field.label)}
        placeholder={readOnly ? undefined : t(strings.search)}
        nothingFoundMessage={t(strings.noMatch)}
        comboboxProps={{ keepMounted: false }}
        readOnly={readOnly}
        error={useProblems()(path)}
        data={options}
        filter={filter}
        value={chosen}
        onChange={onChange}
      />
    </Labelled>
  );
}
