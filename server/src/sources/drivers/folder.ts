import { readdir, readFile, realpath, stat } from "node:fs/promises";
import { join, posix, resolve } from "node:path";
import { Decimal } from "@tieout/shared/decimal";
import { type Cell, openFile, Unreadable } from "../../readers/index.ts";
import { Failure } from "../failures.ts";
import { isWithin } from "../places.ts";
import type { Access } from "../settings.ts";
import {
  type Driver,
  demandColumns,
  demandFew,
  maxBytes,
  namedIn,
  type Row,
  type Selection,
  select,
} from "./driver.ts";

/** The real path of something in a folder, once every link has been followed. */
async function locate(folder: string, path: string): Promise<string> {
  const named = resolve(folder, path);
  if (!isWithin(folder, named)) throw new Failure("outside");

  const real = await realpath(named);
  if (!isWithin(folder, real)) throw new Failure("outside");
  return real;
}

/** A spreadsheet's stored number or date, which its format may round. */
function textOf(cell: Cell | null): string | null {
  // The rows under a merge would lose their key or their value.
  if (cell?.uncomputed || (cell?.rowSpan ?? 1) > 1) throw new Failure("malformed");
  if (cell?.number === undefined) return cell?.date ?? cell?.text ?? null;

  // A format that pads or scales, as in 00123 or 51%, is part of what the cell says.
  if (/^0\d+$/.test(cell.text)) return cell.text;

  const stored = new Decimal(cell.number.toPrecision(15));
  return cell.text.endsWith("%") ? `${stored.times(100).toFixed()}%` : stored.toFixed();
}

/** The first sheet that is not hidden, under its header. */
async function sheetOf(path: string, view: string): Promise<Row[]> {
  const opened = await openFile(path, view).catch((error: unknown) => {
    throw error instanceof Unreadable ? new Failure("malformed") : error;
  });
  const blocks = opened.kind === "parsed" ? opened.contents.blocks : [];
  const sheet = blocks.find((block) => block.kind === "table" && "sheet" in block.origin && !block.hidden);
  if (sheet?.kind !== "table") throw new Failure("malformed");

  return sheet.rows.map((cells) => Array.from(cells, textOf));
}

/** The files in each of a folder's subfolders, as a table. Links are left out. */
async function listingOf(path: string, view: string): Promise<Row[]> {
  const entriesOf = (folder: string) => readdir(folder, { withFileTypes: true });
  const rows: Row[] = [["folder", "name", "path"]];

  for (const folder of (await entriesOf(path)).filter((entry) => entry.isDirectory())) {
    for (const file of await entriesOf(join(path, folder.name))) {
      if (file.isFile() && !file.name.startsWith("."))
        rows.push([folder.name, file.name, posix.join(view, folder.name, file.name)]);
    }
  }
  return rows;
}

/** A view is a CSV file, a workbook, or a folder with a subfolder for each company. */
export async function openFolder({ path, views }: Access<"folder">): Promise<Driver> {
  const root = await realpath(path);

  async function tableOf(view: string) {
    const real = await locate(root, view);
    const read = (await stat(real)).isDirectory() ? listingOf : sheetOf;
    const [header = [], ...body] = await read(real, view);

    return { header: header.map((name) => name ?? ""), body };
  }

  async function rows(selection: Selection): Promise<Row[]> {
    const { header, body } = await tableOf(selection.view);
    demandColumns(selection, header);
    if (namedIn(selection).some((name) => header.indexOf(name) !== header.lastIndexOf(name)))
      throw new Failure("malformed");

    const records = body.map((row) => new Map(header.map((name, index) => [name, row[index] ?? null])));
    return demandFew(select(records, selection), selection);
  }

  async function fileAt([file]: Row): Promise<Uint8Array> {
    const real = await locate(root, file ?? "");
    const isAllowed = views.some((view) => isWithin(resolve(root, view), resolve(root, file ?? "")));
    if (!isAllowed) throw new Failure("notAllowed");

    const found = await stat(real);
    if (!found.isFile()) throw new Failure("missing");
    if (found.size > maxBytes) throw new Failure("size");

    return readFile(real);
  }

  return {
    rows,
    columns: async (view) => (await tableOf(view)).header.filter(Boolean),
    files: async (selection) => Promise.all((await rows(selection)).map(fileAt)),
  };
}
