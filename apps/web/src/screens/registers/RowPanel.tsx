import { CloseButton } from "@mantine/core";
import { describePlace, isStated, showCell, type TypedUnit } from "@tieout/shared";
import { type Ref, useState } from "react";
import { EvidenceViewer } from "../../evidence/EvidenceViewer.tsx";
import { useLanguage } from "../../language/language.tsx";
import { useProject } from "../../project/context.ts";
import { Notice } from "../../ui/marks.tsx";
import { Loaded } from "../../ui/states.tsx";
import { words } from "../../ui/strings.ts";
import facts from "../facts/facts.module.css";
import { ListBar } from "../material/lists/ListBar.tsx";
import { useRows } from "../material/queries.ts";
import { EntryActions } from "./EntryActions.tsx";
import type { Register, Row, RowSource } from "./queries.ts";
import classes from "./registers.module.css";
import { fieldsOf, keyOfSource } from "./rows.ts";
import { strings } from "./strings.ts";

interface Props {
  id: string;
  register: Register;
  row: Row;
  field: string;
  unit: TypedUnit;
  onClose: () => void;
  ref: Ref<HTMLElement>;
}

/** The ways to rule on a cell in its own material. */
function ReadCell({
  id,
  register,
  field,
  read,
}: Pick<Props, "id" | "register" | "field"> & { read: NonNullable<RowSource["read"]> }) {
  const { may } = useProject();
  const { versionId, position } = read;
  const definition = register.fields[field];

  return (
    <Loaded query={useRows(versionId, id, position)}>
      {({ rows: [listRow] }) =>
        listRow &&
        definition && (
          <ListBar
            key={field}
            versionId={versionId}
            isOpen={may("fact.rule")}
            register={id}
            listRow={listRow}
            field={field}
            definition={definition}
          />
        )
      }
    </Loaded>
  );
}

/** Every source of one cell, with the chosen one's place highlighted below. */
export function RowPanel({ id, register, row, field, unit, onClose, ref }: Props) {
  const { t, language } = useLanguage();
  const [chosen, choose] = useState<{ row: Row["label"]; key: string }>();
  const { sources, fields, differing, isDuplicate } = row;
  const definition = register.fields[field];

  const open =
    sources.find((source) => chosen?.row === row.label && keyOfSource(source) === chosen.key) ??
    sources.find((source) => fieldsOf(source, row)[field]) ??
    sources[0];
  if (!open) return null;

  const evidenceOf = (source: RowSource) => {
    const own = fieldsOf(source, row);
    return (own[field] ?? own[register.namedBy[0] ?? ""] ?? Object.values(own)[0])?.evidence;
  };
  const evidence = evidenceOf(open);
  const isInDoubt = fields[field]?.status === "needs_confirmation";
  const warning =
    (isDuplicate && strings.isDuplicate) ||
    (isInDoubt && differing.includes(field) && strings.differs) ||
    (isInDoubt && fieldsOf(open, row)[field]?.status !== "needs_confirmation" && strings.mayRepeat);

  function drawSource(source: RowSource) {
    const [key, cell, where] = [keyOfSource(source), fieldsOf(source, row)[field], evidenceOf(source)];

    return (
      <li key={key} className={facts.source} data-open={source === open || undefined}>
        <button type="button" aria-expanded={source === open} onClick={() => choose({ row: row.label, key })}>
          <span className={facts.file}>
            <span>{source.entry ? t(strings.enteredBy(source.entry.author.name)) : where?.file}</span>
          </span>
          <span className={facts.worth}>
            {cell && definition ? showCell(definition, cell, language) : t(strings.blank)}
          </span>
          <small>
            {where &&
              [source.entry && where.file, describePlace(where.place, language)].filter(Boolean).join(" · ")}
          </small>
        </button>
      </li>
    );
  }

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions
    <aside
      ref={ref}
      className={facts.panel}
      aria-label={t(strings.details)}
      tabIndex={-1}
      onKeyDown={({ key, currentTarget, target }) =>
        key === "Escape" && target instanceof Node && currentTarget.contains(target) && onClose()
      }
    >
      <div className={facts.heading}>
        <h2>{row.label}</h2>
        <span>{definition && t(definition.label)}</span>
        <CloseButton size="sm" aria-label={t(words.close)} onClick={onClose} />
      </div>

      <div className={facts.body}>
        <div className={classes.sources}>
          {warning && <Notice tone="warning">{t(warning)}</Notice>}
          {(sources.length > 1 || open.entry) && <ul className={classes.list}>{sources.map(drawSource)}</ul>}
          {open.read && (
            <ReadCell key={keyOfSource(open)} id={id} register={register} field={field} read={open.read} />
          )}
          {open.entry && (
            <EntryActions key={open.entry.number} entry={open.entry} register={register} unit={unit} />
          )}
          {evidence && isStated(evidence) && open.entry?.note && <p>{open.entry.note}</p>}
        </div>
        {evidence && !isStated(evidence) && <EvidenceViewer evidence={evidence} height="100%" />}
      </div>
    </aside>
  );
}
