import { ActionIcon, Button, TextInput, Tooltip } from "@mantine/core";
import {
  IconAlertCircle,
  IconArrowDown,
  IconArrowUp,
  IconCopy,
  IconPlus,
  IconTrash,
  type TablerIcon,
} from "@tabler/icons-react";
import type { Localized } from "@tieout/shared";
import { useState } from "react";
import { useLanguage } from "../../../../language/language.tsx";
import type { Path } from "../context.ts";
import { Labelled } from "../controls/Labelled.tsx";
import { useEditing, useProblems } from "../editing.ts";
import forms from "../forms.module.css";
import { type Entry, titleOf, variantOf } from "../shapes/entries.ts";
import { strings } from "../strings.ts";
import classes from "./collections.module.css";
import type { Edited } from "./use-collection.ts";

interface EntryProps {
  edited: Edited;
  entry: Entry;
}

export function ProblemMark({ path }: { path: Path }) {
  const { t } = useLanguage();
  if (!useProblems()(path)) return null;

  return <IconAlertCircle size={14} color="var(--danger)" title={t(strings.hasProblems)} />;
}

export function EntryTitle({ edited: { shape }, entry, path }: EntryProps & { path: Path }) {
  const { t } = useLanguage();
  const title = t(titleOf(shape, entry));
  const variant = variantOf(shape, entry);

  return (
    <>
      <span className={classes.title}>{title}</span>
      {variant && t(variant) !== title && <span className={classes.variant}>{t(variant)}</span>}
      <ProblemMark path={[...path, entry.at]} />
    </>
  );
}

export function AddButton({ edited }: { edited: Edited }) {
  const { t } = useLanguage();
  if (useEditing().readOnly) return null;

  return (
    <Button
      size="xs"
      variant="subtle"
      className={forms.add}
      leftSection={<IconPlus size={14} aria-hidden />}
      onClick={edited.add}
    >
      {t(edited.shape.add)}
    </Button>
  );
}

interface ActionProps {
  icon: TablerIcon;
  label: Localized;
  /** It stays in the tab order when it cannot be used, so that the focus is not lost at the end of a list. */
  barred?: boolean;
  onClick: () => void;
}

function Action({ icon: Icon, label, barred, onClick }: ActionProps) {
  const { t } = useLanguage();

  return (
    <Tooltip label={t(label)}>
      <ActionIcon aria-label={t(label)} aria-disabled={barred} onClick={barred ? undefined : onClick}>
        <Icon size={15} aria-hidden />
      </ActionIcon>
    </Tooltip>
  );
}

export function EntryActions({ edited, entry }: EntryProps) {
  const { shape, entries } = edited;
  if (useEditing().readOnly) return null;

  return (
    <div className={classes.actions}>
      {shape.type === "list" && (
        <>
          <Action
            icon={IconArrowUp}
            label={strings.moveUp}
            barred={entry === entries[0]}
            onClick={() => edited.move(entry, -1)}
          />
          <Action
            icon={IconArrowDown}
            label={strings.moveDown}
            barred={entry === entries.at(-1)}
            onClick={() => edited.move(entry, 1)}
          />
        </>
      )}
      <Action icon={IconCopy} label={strings.copy} onClick={() => edited.copy(entry)} />
      <Action icon={IconTrash} label={strings.remove} onClick={() => edited.remove(entry)} />
    </div>
  );
}

/** The name of a table's entry. It changes on leaving the field, since half a name could be another's. */
export function NameField({ edited, entry }: EntryProps) {
  const { t } = useLanguage();
  const [name, setName] = useState(String(entry.at));
  const isTaken = edited.entries.some((other) => other !== entry && other.at === name);
  const problem = isTaken ? strings.nameTaken : !/^[a-z][a-z0-9_]*$/.test(name) && strings.badName;

  return (
    <Labelled field={{ label: strings.name, hint: strings.nameHint }}>
      <TextInput
        aria-label={t(strings.name)}
        classNames={{ input: forms.code }}
        spellCheck={false}
        autoComplete="off"
        readOnly={useEditing().readOnly}
        error={problem && t(problem)}
        value={name}
        onChange={(event) => setName(event.currentTarget.value)}
        onBlur={() => !problem && name !== entry.at && edited.rename(entry, name)}
      />
    </Labelled>
  );
}
