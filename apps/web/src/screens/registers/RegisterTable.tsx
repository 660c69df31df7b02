import { VisuallyHidden } from "@mantine/core";
import { isStated, showCell, showDecimal, showMoney, statedLabel } from "@tieout/shared";
import { useLanguage } from "../../language/language.tsx";
import { baseNameOf } from "../../project/file-names.ts";
import { Tag } from "../../ui/marks.tsx";
import grid from "../facts/grid.module.css";
import { MarkIcons } from "../facts/MarkIcons.tsx";
import { needsAttention } from "../facts/marks.ts";
import { showUnit } from "../facts/units.ts";
import material from "../material/material.module.css";
import { SelectableCell, SelectableTable } from "../material/Selectable.tsx";
import type { Register, Row, Table } from "./queries.ts";
import classes from "./registers.module.css";
import { keyOfRow, marksIn } from "./rows.ts";
import { strings } from "./strings.ts";

export interface Selected {
  row: string;
  field: string;
}

interface Props {
  table: Table;
  register: Register;
  selected: Selected | undefined;
  onSelect: (selected: Selected) => void;
}

/** Past this many columns, those that no row on the page fills are left out. */
const mostBlankColumns = 8;
const numeric = ["amount", "percent", "number"];

function SourceOf({ row: { fields, sources, isDuplicate } }: { row: Row }) {
  const { t } = useLanguage();
  const evidence = Object.values(fields).map((field) => field.evidence);
  const read = evidence.find(({ ruling }) => ruling?.kind !== "entered");
  const voucher = evidence.find((each) => !isStated(each) && each.ruling?.kind === "entered")?.ruling?.by;

  return (
    <span className={classes.source}>
      {isDuplicate && <Tag tone="danger">{t(strings.duplicate)}</Tag>}
      {evidence.some(isStated) && <Tag tone="warning">{t(statedLabel)}</Tag>}
      {voucher && <Tag tone="accent">{t(strings.vouchedBy(voucher))}</Tag>}
      {read && (
        <span className={material.text} title={read.file}>
          {baseNameOf(read.file)}
        </span>
      )}
      {sources.length > 1 && t(strings.moreSources(sources.length - 1))}
    </span>
  );
}

export function RegisterTable({ table: { rows, totals, total }, register, selected, onSelect }: Props) {
  const { t, language } = useLanguage();
  const all = Object.entries(register.fields);
  const columns =
    all.length > mostBlankColumns ? all.filter(([id]) => rows.some(({ fields }) => fields[id])) : all;
  const [currency, another] = new Set(totals.map((each) => each.currency));
  const common = another ? undefined : currency;
  const hasSelection = rows.some((row) => keyOfRow(row) === selected?.row);
  const showAmount = (amount: { value: string; currency: string }) =>
    common ? showDecimal(amount.value, 2) : showMoney(amount.value, amount.currency, language, true);

  function drawRow(row: Row, position: number) {
    const key = keyOfRow(row);

    return (
      <tr key={key}>
        {columns.map(([id, field], column) => {
          const cell = row.fields[id];
          const marks = marksIn(row, id);

          return (
            <SelectableCell
              key={id}
              className={column === 0 ? grid.label : undefined}
              data-attention={needsAttention(marks) || undefined}
              isSelected={selected?.row === key && selected.field === id}
              isEntrance={!hasSelection && position === 0 && column === 0}
              onSelect={() => onSelect({ row: key, field: id })}
            >
              <span className={numeric.includes(field.type) ? grid.figure : material.words}>
                <MarkIcons marks={marks} />
                <span className={material.text} data-stated={(cell && isStated(cell.evidence)) || undefined}>
                  {cell?.kind === "amount" ? (
                    showAmount(cell)
                  ) : cell ? (
                    showCell(field, cell, language)
                  ) : (
                    <VisuallyHidden>{t(strings.blank)}</VisuallyHidden>
                  )}
                </span>
              </span>
            </SelectableCell>
          );
        })}
        <td>
          <SourceOf row={row} />
        </td>
      </tr>
    );
  }

  return (
    <SelectableTable aria-label={t(register.label)}>
      <thead>
        <tr>
          {columns.map(([id, { label, type }], column) => (
            <th
              key={id}
              scope="col"
              className={column === 0 ? grid.label : undefined}
              data-numeric={numeric.includes(type) || undefined}
            >
              {t(label)}
              {type === "amount" && common && (
                <small>{showUnit({ exponent: 0, currency: common }, language)}</small>
              )}
            </th>
          ))}
          <th scope="col">{t(strings.source)}</th>
        </tr>
      </thead>
      <tbody>{rows.map(drawRow)}</tbody>
      {total > 1 && totals.length > 0 && (
        <tfoot>
          <tr data-total>
            <th scope="row" className={grid.label}>
              {t(strings.total)}
            </th>
            {columns.slice(1).map(([id]) => (
              <td key={id} data-numeric>
                {totals.flatMap((sum) =>
                  sum.field === id ? <div key={sum.currency}>{showAmount(sum)}</div> : [],
                )}
              </td>
            ))}
            <td aria-label={t(strings.blank)} />
          </tr>
        </tfoot>
      )}
    </SelectableTable>
  );
}
