import { NativeSelect, TextInput } from "@mantine/core";
import {
  isStated,
  type Language,
  longestCell,
  parseRow,
  showCell,
  type TypedUnit,
  typeCell,
} from "@tieout/shared";
import { useState } from "react";
import { useLanguage } from "../../language/language.tsx";
import { useProject } from "../../project/context.ts";
import { FormDialog } from "../../ui/dialogs.tsx";
import { Notice } from "../../ui/marks.tsx";
import { words } from "../../ui/strings.ts";
import { type Grounds, GroundsFields, noGrounds } from "./Grounds.tsx";
import { type Entry, type Place, type Register, useAdd, useChange, useStateEmpty } from "./queries.ts";
import classes from "./registers.module.css";
import { examples, strings } from "./strings.ts";

interface Props {
  place: Place;
  register: Register;
  unit: TypedUnit;
  /** The entry to change, as it is now. */
  entry?: Entry | undefined;
  /** It says that there is nothing to list, and so has only grounds. */
  saysEmpty: boolean;
  onClose: () => void;
}

function typedIn({ fields }: Register, entry: Entry | undefined, language: Language): Record<string, string> {
  return Object.fromEntries(
    Object.entries(fields).flatMap(([id, field]) => {
      const cell = entry?.cells[id];
      if (!cell) return [];
      return [[id, field.type === "choice" && "text" in cell ? cell.text : typeCell(field, cell, language)]];
    }),
  );
}

function groundsOf({ evidence, note }: Entry): Grounds {
  const { versionId, place, quote, span } = evidence;
  return { note, evidence: isStated(evidence) ? null : { versionId, place, quote, span } };
}

/** Adds or changes one entry. */
export function EntryDialog({ place, register, unit, entry, saysEmpty, onClose }: Props) {
  const { t, language } = useLanguage();
  const { projectId } = useProject();
  const [add, change, stateEmpty] = [useAdd(), useChange(), useStateEmpty()];
  const [row, setRow] = useState(() => typedIn(register, entry, language));
  const [grounds, setGrounds] = useState(entry ? groundsOf(entry) : noGrounds);
  const [seen, setSeen] = useState(entry?.revision);
  const [left, setLeft] = useState<string[] | "all">([]);

  const { cells, problems } = parseRow(register, row, () => unit);
  const sending = entry ? change : saysEmpty ? stateEmpty : add;
  const title = entry ? strings.editing : saysEmpty ? strings.statingEmpty : strings.adding;

  function submit(): void {
    setLeft("all");
    if (!saysEmpty && Object.keys(problems).length > 0) return;

    const done = { onSuccess: onClose };
    if (entry && seen !== undefined) {
      // The first try after another's change is refused, and the person has then been told of it.
      change.mutate({ projectId, number: entry.number, revision: seen, row, unit, ...grounds }, done);
      setSeen(entry.revision);
    } else if (saysEmpty) stateEmpty.mutate({ projectId, ...place, ...grounds }, done);
    else add.mutate({ projectId, ...place, rows: [row], unit, ...grounds }, done);
  }

  const inputs = Object.entries(register.fields).map(([id, field], index) => {
    const { label, type, options = {} } = field;
    const [cell, problem] = [cells[id], problems[id]];
    const common = {
      size: "xs",
      label: t(label),
      value: row[id] ?? "",
      error: problem && (left === "all" || left.includes(id)) && t(problem),
      onChange: ({ currentTarget: { value } }: { currentTarget: { value: string } }) =>
        setRow({ ...row, [id]: value }),
    };
    if (type === "choice") {
      const data = Object.entries(options).map(([value, option]) => ({ value, label: t(option.label) }));
      return <NativeSelect key={id} {...common} data={[{ value: "", label: "" }, ...data]} />;
    }

    return (
      <TextInput
        key={id}
        {...common}
        data-autofocus={index === 0 || undefined}
        autoComplete="off"
        maxLength={longestCell}
        placeholder={type === "text" || type === "number" ? undefined : t(examples[type])}
        description={type === "amount" && cell && showCell(field, cell, language)}
        inputWrapperOrder={["label", "input", "description", "error"]}
        onBlur={() => left !== "all" && row[id] && setLeft([...left, id])}
      />
    );
  });

  return (
    <FormDialog
      title={t(title(t(register.label)))}
      size={saysEmpty ? 640 : 800}
      submitLabel={t(words.save)}
      sending={sending}
      onSubmit={submit}
      onClose={onClose}
    >
      {entry && entry.revision !== seen && !change.isPending && (
        <Notice tone="warning">{t(strings.changedMeanwhile)}</Notice>
      )}
      {!saysEmpty && <div className={classes.values}>{inputs}</div>}
      <GroundsFields grounds={grounds} onChange={setGrounds} likely={row[register.namedBy[0] ?? ""] ?? ""} />
    </FormDialog>
  );
}
