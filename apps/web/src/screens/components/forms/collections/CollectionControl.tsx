import { Button, TextInput } from "@mantine/core";
import { IconChevronRight, IconSearch } from "@tabler/icons-react";
import { type ComponentType, useState } from "react";
import { useLanguage } from "../../../../language/language.tsx";
import { Notice } from "../../../../ui/marks.tsx";
import type { Path } from "../context.ts";
import { type ControlProps, type FieldListProps, useProblems } from "../editing.ts";
import { type Entry, idOf, titleOf } from "../shapes/entries.ts";
import { strings } from "../strings.ts";
import classes from "./collections.module.css";
import { AddButton, EntryActions, EntryTitle, NameField } from "./parts.tsx";
import { type Edited, useCollection } from "./use-collection.ts";

interface LayoutProps {
  edited: Edited;
  path: Path;
  /** Draws an entry's fields, which may hold collections in turn. */
  Fields: ComponentType<FieldListProps>;
}

export function CollectionControl({
  field,
  path,
  value,
  onChange,
  Fields,
}: Omit<ControlProps<"list" | "table">, "siblings"> & Pick<LayoutProps, "Fields">) {
  const { t } = useLanguage();
  const edited = useCollection(field, value, onChange);
  const problem = useProblems()(path, true);
  const Layout = field.layout === "panes" && edited.entries.length > 0 ? Panes : Rows;

  const undo = (
    // The button that removed it is gone, so the focus comes here.
    // oxlint-disable-next-line jsx-a11y/no-autofocus
    <Button autoFocus size="compact-xs" variant="default" onClick={edited.restore}>
      {t(strings.undo)}
    </Button>
  );

  return (
    <div className={classes.collection}>
      {problem && <Notice tone="danger">{problem}</Notice>}
      {edited.removed && <Notice action={undo}>{t(strings.removed(titleOf(field, edited.removed)))}</Notice>}
      <Layout edited={edited} path={path} Fields={Fields} />
    </div>
  );
}

function fieldsOf({ edited, path }: LayoutProps, entry: Entry): FieldListProps {
  return {
    fields: edited.shape.fields,
    path: [...path, entry.at],
    values: entry.values,
    onChange: (values) => edited.change(entry, values),
  };
}

function Detail({ entry, ...layout }: LayoutProps & { entry: Entry }) {
  const { edited, path, Fields } = layout;
  const problem = useProblems()([...path, entry.at], true);

  return (
    <div className={classes.detail}>
      {problem && <Notice tone="danger">{problem}</Notice>}
      <Fields {...fieldsOf(layout, entry)} only={({ place }) => place !== "row"} />
      {edited.shape.type === "table" && <NameField edited={edited} entry={entry} />}
    </div>
  );
}

const longList = 12;

function Panes(layout: LayoutProps) {
  const { edited, path } = layout;
  const { shape, entries, open } = edited;
  const { t } = useLanguage();
  const [filter, setFilter] = useState("");

  const listed = entries.filter((entry) => {
    const { zh, en } = titleOf(shape, entry);
    return (
      entry === open ||
      `${zh} ${en} ${idOf(shape, entry)}`.toLowerCase().includes(filter.trim().toLowerCase())
    );
  });

  return (
    <div className={classes.panes}>
      <div className={classes.index}>
        {(entries.length > longList || filter) && (
          <TextInput
            type="search"
            size="xs"
            aria-label={t(strings.filter)}
            placeholder={t(strings.filter)}
            leftSection={<IconSearch size={13} aria-hidden />}
            value={filter}
            onChange={(event) => setFilter(event.currentTarget.value)}
          />
        )}
        <ol className={classes.entries}>
          {listed.map((entry) => (
            <li key={edited.keyOf(entry)}>
              <button
                type="button"
                className={classes.entry}
                aria-current={entry === open}
                onClick={() => edited.show(entry.at)}
              >
                <EntryTitle edited={edited} entry={entry} path={path} />
              </button>
            </li>
          ))}
        </ol>
        <AddButton edited={edited} />
      </div>

      {open && (
        <div className={classes.pane}>
          <div className={classes.bar}>
            <p className={classes.title}>{t(titleOf(shape, open))}</p>
            <EntryActions edited={edited} entry={open} />
          </div>
          <Detail key={`${edited.keyOf(open)}/${edited.shifts}`} {...layout} entry={open} />
        </div>
      )}
    </div>
  );
}

function Rows(layout: LayoutProps) {
  const { edited, path, Fields } = layout;
  const { t } = useLanguage();
  const hasRowFields = Object.values(edited.shape.fields).some(({ place }) => place === "row");

  return (
    <>
      <ol className={classes.rows}>
        {edited.entries.length === 0 && <li className={classes.empty}>{t(strings.empty)}</li>}
        {edited.entries.map((entry) => {
          const isOpen = entry === edited.open;

          return (
            <li key={edited.keyOf(entry)}>
              <div className={classes.row}>
                <button
                  type="button"
                  className={classes.unfold}
                  aria-expanded={isOpen}
                  onClick={() => edited.show(isOpen ? null : entry.at)}
                >
                  <IconChevronRight size={14} aria-hidden />
                  <EntryTitle edited={edited} entry={entry} path={path} />
                </button>
                {hasRowFields && (
                  <Fields {...fieldsOf(layout, entry)} only={({ place }) => place === "row"} />
                )}
                <EntryActions edited={edited} entry={entry} />
              </div>
              {isOpen && <Detail key={edited.shifts} {...layout} entry={entry} />}
            </li>
          );
        })}
      </ol>
      <AddButton edited={edited} />
    </>
  );
}
