import type { ExcerptCell, SheetExcerpt } from "@tieout/shared";
import { useLanguage } from "../../language/language.tsx";
import { Scroller } from "../../ui/Scroller.tsx";
import type { Source } from "../address.ts";
import { columnName, rowOf } from "../cell-names.ts";
import type { SheetWindow } from "../queries.ts";
import { Marked } from "./Marked.tsx";
import { reveal } from "./reveal.ts";
import { at, selectCell } from "./selection.ts";
import { strings } from "./strings.ts";
import classes from "./viewer.module.css";

interface Props {
  label: string;
  excerpt: SheetExcerpt;
  source: Source;
  /** The row that the reader asked to see more around. */
  browsedRow: number | undefined;
  onBrowse: (window: SheetWindow) => void;
}

function formulaOf({ formula }: ExcerptCell): string | undefined {
  return formula?.replace(/^=?/, "=");
}

export function SheetView({ label, excerpt, source: { place, span }, browsedRow, onBrowse }: Props) {
  const { t } = useLanguage();
  const { rows, firstRow, rowCount, sheets } = excerpt;
  const sheet = excerpt.sheet ?? undefined;
  const lastRow = firstRow + rows.length - 1;
  const columns = rows[0]?.map((_cell, index) => columnName(index + 1)) ?? [];

  const citedIn = (name: string | undefined) =>
    place?.kind === "cell" && place.sheet === name ? place.cell : null;
  const cited = citedIn(sheet);
  const citedCell = cited && rows[rowOf(cited) - firstRow]?.[columns.indexOf(cited.replace(/\d+$/, ""))];

  function openSheet(name: string): void {
    const cell = citedIn(name);
    onBrowse({ sheet: name, row: cell ? rowOf(cell) : undefined });
  }

  return (
    <>
      {citedCell && (
        <p className={classes.formulaBar}>
          <b>{cited}</b>
          {formulaOf(citedCell) ?? citedCell.text}
        </p>
      )}

      <Scroller
        className={classes.scroller}
        key={`${sheet}!${firstRow}`}
        aria-label={label}
        onClick={selectCell}
      >
        {firstRow > 1 && (
          <button type="button" className={classes.more} onClick={() => onBrowse({ sheet, row: firstRow })}>
            {t(strings.earlierRows)}
          </button>
        )}

        <table className={classes.sheet}>
          <thead>
            <tr>
              <td aria-hidden />
              {columns.map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((cells, index) => {
              const row = firstRow + index;
              const isCited = cited !== null && rowOf(cited) === row;

              return (
                <tr key={row} data-cited={isCited || undefined}>
                  <th scope="row" ref={row === browsedRow && !isCited ? reveal : undefined}>
                    {row}
                  </th>
                  {cells.map((cell, column) => {
                    if (!cell) return null;

                    const name = `${columns[column]}${row}`;
                    const shown = name === cited && !(browsedRow && browsedRow !== row);

                    return (
                      <td
                        key={name}
                        colSpan={cell.columnSpan}
                        rowSpan={cell.rowSpan}
                        title={formulaOf(cell)}
                        data-numeric={cell.numeric}
                        {...at({ kind: "cell", sheet, cell: name })}
                        data-cited={(name === cited && !span) || undefined}
                      >
                        {shown ? <Marked text={cell.text} span={span} /> : cell.text}
                      </td>
                    );
                  })}
                </tr>
              );
            })}
          </tbody>
        </table>

        {lastRow < rowCount && (
          <button type="button" className={classes.more} onClick={() => onBrowse({ sheet, row: lastRow })}>
            {t(strings.laterRows(rowCount - lastRow))}
          </button>
        )}
      </Scroller>

      {sheets.length > 1 && (
        <fieldset className={classes.sheetTabs} aria-label={t(strings.sheets)}>
          {sheets.map((name) => (
            <button key={name} type="button" aria-pressed={name === sheet} onClick={() => openSheet(name)}>
              {name}
            </button>
          ))}
        </fieldset>
      )}
    </>
  );
}
