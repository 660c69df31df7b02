import { Button, VisuallyHidden } from "@mantine/core";
import { showCell, showDecimal } from "@tieout/shared";
import { useState } from "react";
import { useLanguage } from "../../../language/language.tsx";
import { useProject } from "../../../project/context.ts";
import { Loaded } from "../../../ui/states.tsx";
import grid from "../../facts/grid.module.css";
import { MarkIcons } from "../../facts/MarkIcons.tsx";
import { needsAttention } from "../../facts/marks.ts";
import { type Decision, useRule } from "../../facts/queries.ts";
import { useOpened } from "../../facts/ruling/opened.ts";
import { ReasonForm } from "../../facts/ruling/ReasonForm.tsx";
import { strings as rulingStrings } from "../../facts/ruling/strings.ts";
import { showUnit } from "../../facts/units.ts";
import { useDesk, useShown } from "../desk.ts";
import classes from "../material.module.css";
import { Pager } from "../Pager.tsx";
import { type ListRow, useRows } from "../queries.ts";
import { SelectableCell, SelectableTable } from "../Selectable.tsx";
import { confirmations, marksOfCell, type Register } from "./cells.ts";
import { ListBar } from "./ListBar.tsx";
import { strings } from "./strings.ts";

interface Props {
  id: string;
  register: Register;
}

/** One of a material's lists, a page at a time. */
export function List({ id, register }: Props) {
  const { t } = useLanguage();
  const { versionId, isOpen } = useDesk();
  const [offset, setOffset] = useState(0);
  const page = useRows(versionId, id, offset);

  return (
    <Loaded query={page}>
      {({ rows, total, pageSize }) => (
        <>
          <Rows key={rows[0]?.position} id={id} register={register} rows={rows} />
          <div className={classes.footer}>
            <p>{t(register.isChecked ? strings.selectHow : strings.onlyShown)}</p>
            <Pager offset={offset} size={pageSize} total={total} onMove={setOffset} />
            {register.isChecked && isOpen && <ConfirmPage key={offset} decisions={confirmations(id, rows)} />}
          </div>
        </>
      )}
    </Loaded>
  );
}

function ConfirmPage({ decisions }: { decisions: Decision[] }) {
  const { t } = useLanguage();
  const { projectId } = useProject();
  const { versionId } = useDesk();
  const rule = useRule();
  const { opened, open, close } = useOpened<Decision[]>();

  if (!opened) {
    return (
      decisions.length > 0 && (
        <Button size="xs" onClick={() => open(decisions)}>
          {t(strings.confirmPage(decisions.length))}
        </Button>
      )
    );
  }

  return (
    <div className={classes.wide}>
      <ReasonForm
        action={t(strings.confirmPage(opened.length))}
        prefilled={t(rulingStrings.checked)}
        sending={rule}
        onSubmit={(reason) =>
          rule.mutate({ projectId, versionId, reason, decisions: opened }, { onSuccess: close })
        }
        onClose={close}
      />
    </div>
  );
}

function Rows({ id, register, rows }: Props & { rows: ListRow[] }) {
  const { t, language } = useLanguage();
  const { versionId, isOpen, isShown } = useDesk();
  const { isChecked, isForm } = register;

  const cells = rows.flatMap(({ position, fields }) =>
    Object.entries(fields).map(([field, cell]) => ({ position, field, cell })),
  );
  const [selected, select] = useState<{ position: number; field: string } | undefined>(() =>
    cells.find(({ cell }) => isShown(cell.evidence)),
  );
  const selectedRow = rows.find(({ position }) => position === selected?.position);
  const definition = selected && register.fields[selected.field];
  const evidence =
    selected &&
    selectedRow &&
    (selectedRow.fields[selected.field] ?? Object.values(selectedRow.fields)[0])?.evidence;
  useShown(evidence?.versionId === versionId ? evidence : undefined);

  // A blank column is worth its room only where it can be filled in, and then it comes last.
  const all = Object.entries(register.fields);
  const filled = all.filter(([name]) => cells.some(({ field }) => field === name));
  const fields = isChecked ? [...new Set([...filled, ...all])] : filled;
  const [currency, another] = new Set(
    cells.flatMap(({ cell }) => (cell.kind === "amount" ? cell.currency : [])),
  );
  const sharedCurrency = another || isForm ? undefined : currency;

  function drawCell({ position, fields: own }: ListRow, field: string) {
    const [cell, column] = [own[field], register.fields[field]];
    const marks = cell ? marksOfCell(cell) : [];
    const isAmount = cell?.kind === "amount";
    const text =
      isAmount && sharedCurrency
        ? showDecimal(cell.value, 2)
        : cell && column && showCell(column, cell, language);

    return (
      <SelectableCell
        key={field}
        data-attention={(isChecked && needsAttention(marks)) || undefined}
        isSelected={selected?.position === position && selected.field === field}
        isEntrance={!selectedRow && position === rows[0]?.position && field === fields[0]?.[0]}
        onSelect={() => select({ position, field })}
      >
        <span className={isAmount && !isForm ? grid.figure : classes.words}>
          <MarkIcons marks={marks} />
          <span
            className={isForm ? undefined : classes.text}
            data-struck={marks.includes("struck") || undefined}
          >
            {text ?? <VisuallyHidden>{t(strings.blank)}</VisuallyHidden>}
          </span>
        </span>
      </SelectableCell>
    );
  }

  return (
    <>
      <SelectableTable aria-label={t(register.label)}>
        {!isForm && (
          <thead>
            <tr>
              <th scope="col">{t(strings.number)}</th>
              {fields.map(([field, { label, type }]) => (
                <th key={field} scope="col" data-numeric={type === "amount" || undefined}>
                  {t(label)}
                  {type === "amount" && sharedCurrency && (
                    <small>{showUnit({ exponent: 0, currency: sharedCurrency }, language)}</small>
                  )}
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map((row) =>
            isForm ? (
              fields.map(([field, { label }]) => (
                <tr key={`${row.position} ${field}`}>
                  <th scope="row" className={grid.label}>
                    {t(label)}
                  </th>
                  {drawCell(row, field)}
                </tr>
              ))
            ) : (
              <tr key={row.position}>
                <th scope="row" className={classes.note}>
                  {row.position + 1}
                </th>
                {fields.map(([field]) => drawCell(row, field))}
              </tr>
            ),
          )}
        </tbody>
      </SelectableTable>

      {isChecked && selected && selectedRow && definition && (
        <ListBar
          key={`${selected.position} ${selected.field}`}
          versionId={versionId}
          isOpen={isOpen}
          register={id}
          listRow={selectedRow}
          field={selected.field}
          definition={definition}
        />
      )}
    </>
  );
}
