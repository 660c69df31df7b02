import type { DocumentBlock } from "@tieout/shared";
import { Scroller } from "../../ui/Scroller.tsx";
import type { Source } from "../address.ts";
import { Marked } from "./Marked.tsx";
import { at, selectCell } from "./selection.ts";
import classes from "./viewer.module.css";

interface Props {
  label: string;
  blocks: DocumentBlock[];
  source: Source;
}

export function DocumentView({ label, blocks, source: { place, span } }: Props) {
  const write = (text: string, cited: boolean) => (cited ? <Marked text={text} span={span} /> : text);

  function draw(block: DocumentBlock) {
    if (block.kind === "paragraph") {
      const { paragraph, text, heading } = block;

      return (
        <p
          key={`paragraph ${paragraph}`}
          data-heading={heading || undefined}
          {...at({ kind: "paragraph", paragraph })}
        >
          {write(text, place?.kind === "paragraph" && place.paragraph === paragraph)}
        </p>
      );
    }

    const cited = place?.kind === "tableCell" && place.table === block.table ? place : null;

    return (
      <table key={`table ${block.table}`}>
        <tbody>
          {block.rows.map((cells, row) => (
            <tr key={row}>
              {cells.map(
                (cell, column) =>
                  cell && (
                    <td
                      key={column}
                      colSpan={cell.columnSpan}
                      rowSpan={cell.rowSpan}
                      data-numeric={cell.numeric}
                      {...at({ kind: "tableCell", table: block.table, row: row + 1, column: column + 1 })}
                    >
                      {write(cell.text, cited?.row === row + 1 && cited.column === column + 1)}
                    </td>
                  ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    );
  }

  return (
    <Scroller className={classes.scroller} aria-label={label} onClick={selectCell}>
      <div className={classes.document}>{blocks.map(draw)}</div>
    </Scroller>
  );
}
