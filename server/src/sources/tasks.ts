import { hashOf } from "@tieout/shared";
import { columnsOf, type DataCard } from "@tieout/shared/components";
import type { Row } from "./drivers/driver.ts";
import { Failure } from "./failures.ts";
import { guidanceOf, sheetName, sheetOf } from "./sheet.ts";
import type { Source } from "./source.ts";

export interface CardQuery {
  card: DataCard;
  key: string;
  amountFields: string[];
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

    async readCard({ card, key, amountFields, known }) {
      const { view, keyColumn, decimals } = card;
      const columns = columnsOf(card);
      const { rows, version } = await source.read({ view, keyColumn, key, columns });
      if (rows.length === 0) throw new Failure("empty");

      const digest = hashOf([version, columns, decimals, guidanceOf(card)]);
      const workbook = digest === known ? null : await workbookOf(sheetOf(card, rows, amountFields), digest);
      return { digest, workbook };
    },
  };
}
