import { describePlace, joinList, type Localized, localize } from "@tieout/shared";
import { quote } from "../../readers/index.ts";
import type { Spot } from "./lines.ts";

/** Each takes the places concerned. */
const messages = {
  scan: {
    zh: (at: string) => `未能识别${at}的文字，这些页未读取。请上传更清晰的扫描件，或手工录入。`,
    en: (at: string) =>
      `No text on ${at}: none could be recognised. Upload a clearer scan, or enter its figures by hand.`,
  },
  picture: {
    zh: (at: string) => `${at}的表格是贴入的图片，未读取。请把这张图片或它的原表另外上传。`,
    en: (at: string) =>
      `The table at ${at} is a pasted picture, and was not read. Upload that picture, or the table it shows, as a file of its own.`,
  },
  unfilled: {
    zh: (at: string) => `${at} 所在的报表金额全部为零，是一张未填写的表。请上传填写后的报表。`,
    en: (at: string) =>
      `Every amount in the statement at ${at} is zero: the form is unfilled. Upload it filled in.`,
  },
  formula: {
    zh: (at: string) => `${at} 的公式没有保存计算结果。请在 Excel 或 WPS 中打开并保存，再重新上传。`,
    en: (at: string) =>
      `The formula at ${at} has no saved result. Open and save the file in Excel or WPS, and upload it again.`,
  },
  figure: {
    zh: (at: string) => `${at} 的内容不是可识别的金额。请更正后重新上传。`,
    en: (at: string) => `No amount could be read at ${at}. Correct it, and upload the file again.`,
  },
  cell: {
    zh: (at: string) => `${at} 的内容未能理解。请在清单中手工填写这一格。`,
    en: (at: string) => `The cell at ${at} was not understood. Fill it in by hand in the list.`,
  },
  value: {
    zh: (at: string) => `${at} 所在行没有填写价值。请补充后重新上传。`,
    en: (at: string) => `The row at ${at} gives no value. Fill it in, and upload the file again.`,
  },
  list: {
    zh: (at: string) => `${at}的清单可能有行或列未能正确识别。请核对，或上传它的 Excel 原件。`,
    en: (at: string) =>
      `Rows or columns of the list on ${at} may have been misread. Check it, or upload its spreadsheet.`,
  },
  number: {
    zh: (at: string) => `${at}识别出的编号有相同或形近的，可能是重复，也可能是识别有误。请对照原件核对。`,
    en: (at: string) =>
      `Numbers recognised on ${at} are or look the same: either a duplicate or a misreading. Check them against the picture.`,
  },
  date: {
    zh: (at: string) => `${at} 所在行没有可识别的日期。请更正后重新上传。`,
    en: (at: string) => `No date could be read for the row at ${at}. Correct it, and upload the file again.`,
  },
  dayOrMonth: {
    zh: (at: string) =>
      `无法确定 ${at} 所在列的日期是日在前还是月在前，已按日在前读取。请改为年-月-日后重新上传。`,
    en: (at: string) =>
      `The dates from ${at} on could start with the day or the month, and were read day first. Write them as YYYY-MM-DD, and upload the file again.`,
  },
  direction: {
    zh: (at: string) => `无法确定 ${at} 的金额是收入还是支出。请手动指定借贷标志所在的列。`,
    en: (at: string) =>
      `Nothing says whether the amount at ${at} came in or went out. Map the column that does.`,
  },
  balance: {
    zh: (at: string) =>
      `${at} 的余额与上一笔余额及本笔发生额不符，可能有缺行、改动或识别错误。请核对，或向银行重新索取。`,
    en: (at: string) =>
      `The balance at ${at} does not follow from the one before it. Rows may be missing, altered or misread. Check them, or ask the bank for a new copy.`,
  },
  mapping: {
    zh: (at: string) => `按手动指定的列，未能从 ${at} 起的表格中读出任何行。请检查起始行和各列。`,
    en: (at: string) =>
      `The columns that were mapped by hand gave no rows in the table from ${at}. Check its first row and its columns.`,
  },
  record: {
    zh: (at: string) => `${at} 所在记录的期间或口径无法识别，未读取。请在数据源中更正，或联系规则负责人。`,
    en: (at: string) =>
      `The record at ${at} has no known period or scope, and was not read. Correct it at its source, or ask a rule owner.`,
  },
  unmapped: {
    zh: (at: string) => `${at} 起的记录中没有数据卡所对应的科目。请联系规则负责人。`,
    en: (at: string) =>
      `The records from ${at} on give none of the items that their data card maps. Ask a rule owner.`,
  },
  unknownForm: {
    zh: (at: string) => `未能识别 ${at} 起的表格格式，未读取。请手动指定各列或选取单元格。`,
    en: (at: string) =>
      `The layout from ${at} on was not understood, so nothing was read. Map its columns or pick its cells by hand.`,
  },
  hidden: {
    zh: (at: string) => `${at} 所在的工作表已隐藏，其中的数据未读取。如需使用，请取消隐藏后重新上传。`,
    en: (at: string) =>
      `The sheet of ${at} is hidden, so its figures were left out. To use them, unhide it and upload the file again.`,
  },
  period: {
    zh: (at: string) =>
      `${at} 所在的报表没有写明日期或期间，未读取。请指定它的期间，或在表头补上日期后重新上传。`,
    en: (at: string) =>
      `The statement at ${at} states no date or period, so it was not read. Say its period, or add one above the table and upload the file again.`,
  },
  sentence: {
    zh: (at: string) =>
      `${at}有主要财务数据未能读取：无法确定它属于哪家公司、哪个期间或哪个项目。请人工核对，或写明公司和期间后重新上传。`,
    en: (at: string) =>
      `A main figure in the text at ${at} was not read, as its company, period or item is unclear. Check it by hand, or name the company and the period and upload the file again.`,
  },
  column: {
    zh: (at: string) =>
      `报表中 ${at} 的金额未读取：无法确定它属于哪个期间或口径。请人工核对，或在该列的表头写明日期后重新上传。`,
    en: (at: string) =>
      `The statement's amounts at ${at} were not read, as their period or scope is unclear. Check them by hand, or head their column with its date and upload the file again.`,
  },
  layout: {
    zh: (at: string) =>
      `无法确定 ${at} 所在报表各列的含义，未读取。请手动指定各列，或让每一列的表头写明期末日期或年初至今的期间后重新上传。`,
    en: (at: string) =>
      `The columns of the statement at ${at} were not understood, so it was not read. Map them by hand, or head each with a closing date or a year-to-date period and upload the file again.`,
  },
};

const mostPlacesNamed = 5;

/** What a file shows and Tieout could not read. Any of it makes a reading partial. */
export class Gaps {
  readonly #places = new Map<keyof typeof messages, Localized[]>();

  add(kind: keyof typeof messages, at: Spot | { page: number }): void {
    const places = this.#places.get(kind) ?? [];
    this.#places.set(kind, places);
    if (places.length > mostPlacesNamed) return;

    const place = "page" in at ? { kind: "page" as const, ...at, boxes: [] } : quote(at).place;
    places.push(localize((language) => describePlace(place, language)));
  }

  /** A cell in which an amount was due. */
  addFigure(spot: Spot): void {
    this.add(spot.cell.uncomputed ? "formula" : "figure", spot);
  }

  /** Takes over what was missed in one part of the file. */
  addAll(other: Gaps): void {
    for (const [kind, places] of other.#places)
      this.#places.set(kind, [...(this.#places.get(kind) ?? []), ...places].slice(0, mostPlacesNamed + 1));
  }

  has(kind: keyof typeof messages): boolean {
    return this.#places.has(kind);
  }

  /** Null when nothing is missing. */
  get reason(): Localized | null {
    if (this.#places.size === 0) return null;

    return localize((language) => {
      const sentences = [...this.#places].map(([kind, places]) => {
        const named = new Set(places.slice(0, mostPlacesNamed).map((place) => place[language]));
        const more = places.length > mostPlacesNamed ? { zh: " 等处", en: " and elsewhere" }[language] : "";
        return messages[kind][language](joinList([...named], language) + more);
      });
      return sentences.join(language === "zh" ? "" : " ");
    });
  }
}
