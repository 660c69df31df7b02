import { hash } from "node:crypto";
import type { Row } from "./drivers/driver.ts";
import { Failure } from "./failures.ts";
import { type Layout, sheetName, sheetOf } from "./sheet.ts";
import type { RecordsQuery, Source } from "./source.ts";

export interface CardQuery extends Omit<RecordsQuery, "columns"> {
  layout: Layout;
  /** The digest of what the project already has. */
  known: string | null;
}

/** A source, and the heavy work on its records that is best done beside it. */
export interface Tasks extends Source {
  /** One company's records as a workbook, which is null when their digest is the known one. */
  readCard(query: CardQuery): Promise<{ digest: string; workbook: Uint8Array | null }>;
}

/** Every cell is text, so no digit is lost and nothing is taken for a formula. Two digests never give the same bytes. */
async function workbookOf(sheet: Row[], digest: string): Promise<Uint8Array> {
  const { utils, write } = await import("@e965/xlsx");
  const cells = utils.aoa_to_sheet(sheet, { dense: true });
  cells["!cols"] = sheet[0]?.map(() => ({ wch: 22 }));

  const book = { ...utils.book_new(cells, sheetName), Props: { Comments: digest } };
  return write(book, { type: "buffer", bookType: "xlsx", bookSST: true, compression: true }) as Uint8Array;
}

export function tasksOf(source: Source): Tasks {
  return {
    ...source,

    async readCard({ layout, known, ...query }) {
      const { columns, decimals, meaning } = layout;
      const { rows, version } = await source.read({ ...query, columns });
      if (rows.length === 0) throw new Failure("empty");

      const digest = hash("sha256", JSON.stringify([version, columns, decimals, meaning]));
      const workbook = digest === known ? null : await workbookOf(sheetOf(layout, rows), digest);
      return { digest, workbook };
    },
  };
}
