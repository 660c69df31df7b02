import { ActionIcon, Button, Select, TextInput } from "@mantine/core";
import { IconPlus, IconX } from "@tabler/icons-react";
import { canonical, type Localized } from "@tieout/shared";
import { useState } from "react";
import { useLanguage } from "../../../../language/language.tsx";
import type { Path } from "../context.ts";
import { Labelled } from "../controls/Labelled.tsx";
import { useEditing, useProblems } from "../editing.ts";
import forms from "../forms.module.css";
import { type Labelled as Labels, textOf, type Values } from "../shapes/field.ts";
import { strings as formStrings } from "../strings.ts";
import { ColumnInput, type PartProps } from "./controls.tsx";
import classes from "./sources.module.css";
import { strings } from "./strings.ts";

type Pair = [name: string, meaning: string];

interface Props extends PartProps {
  field: Labels;
  path: Path;
  /** What stands on the left: a column of the view, or a code in one. */
  names: "column" | "code";
  meaning: Localized;
  options: Record<string, Localized>;
  add: Localized;
}

/** Of two rows with one name, the first counts. */
function tableOf(pairs: Pair[]): Values {
  const isFirst = ([name]: Pair, index: number) => pairs.findIndex(([other]) => other === name) === index;
  return Object.fromEntries(pairs.filter(isFirst));
}

/** What each of a source's names means. The rows keep their places while a name is half typed. */
export function Pairs({ field, path, names, meaning, options, add, values, onChange }: Props) {
  const { t } = useLanguage();
  const { readOnly } = useEditing();
  const problemAt = useProblems();
  const [typed, setTyped] = useState<Pair[]>([]);

  const isCurrent = canonical(tableOf(typed)) === canonical(values);
  const pairs = isCurrent
    ? typed
    : Object.entries(values).map(([name, value]): Pair => [name, textOf(value)]);
  const data = Object.entries(options).map(([value, label]) => ({ value, label: t(label) }));

  function change(next: Pair[]): void {
    setTyped(next);
    onChange(tableOf(next));
  }

  return (
    <Labelled field={field} problem={problemAt(path, true)}>
      {pairs.map(([name, value], index) => {
        const rename = (next: string) => change(pairs.with(index, [next, value]));
        const left = {
          "aria-label": `${t(strings[names])} ${index + 1}`,
          placeholder: t(strings[names]),
          error: pairs.findIndex(([other]) => other === name) < index && t(strings.repeated),
          value: name,
        };

        return (
          <div key={index} className={classes.pair}>
            {names === "column" ? (
              <ColumnInput {...left} onChange={rename} />
            ) : (
              <TextInput
                {...left}
                readOnly={readOnly}
                onChange={(event) => rename(event.currentTarget.value)}
              />
            )}
            <Select
              searchable
              selectFirstOptionOnChange
              allowDeselect={false}
              aria-label={`${t(meaning)} ${index + 1}`}
              placeholder={t(meaning)}
              nothingFoundMessage={t(formStrings.noMatch)}
              comboboxProps={{ keepMounted: false }}
              readOnly={readOnly}
              error={problemAt([...path, name])}
              data={data}
              value={value || null}
              onChange={(next) => change(pairs.with(index, [name, next ?? ""]))}
            />
            {!readOnly && (
              <ActionIcon
                aria-label={`${t(formStrings.remove)} ${name}`}
                onClick={() => change(pairs.toSpliced(index, 1))}
              >
                <IconX size={15} />
              </ActionIcon>
            )}
          </div>
        );
      })}

      {!readOnly && (
        <Button
          size="xs"
          variant="default"
          className={forms.add}
          leftSection={<IconPlus size={14} />}
          onClick={() => change([...pairs, ["", ""]])}
        >
          {t(add)}
        </Button>
      )}
    </Labelled>
  );
}
