import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import type { Box } from "@tieout/shared";
import PDFDocument from "pdfkit";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import type { Block } from "../blocks.ts";
import { withDocument } from "../pdf/document.ts";
import { reasons } from "../reasons.ts";
import { readPicture, readScannedPage, renderPicture } from "./index.ts";
import { type Look, pageOf, photoOf, rowsOf, scanOf, twoSidedForm } from "./testing.ts";

const statement = [
  ["资产负债表"],
  ["项目", "期末余额", "年初余额"],
  ["货币资金", "1,234,567.89", "980,100.00"],
  ["应收账款", "45,001.10", "7,300,412.55"],
  ["固定资产", "11,800,000.00", "620,930.07"],
  ["未分配利润", "-86,420.75", "(3,150.20)"],
];

const cellsOf = (blocks: Block[]) =>
  blocks.flatMap((block) => (block.kind === "table" ? block.rows.flat() : block));
const blank = (width: number, height: number) =>
  sharp({ create: { width, height, channels: 3, background: "white" } });

/** The text that a person would find in the box, on the picture as it is displayed. */
async function textIn(picture: Uint8Array, [x, y, across, down]: Box): Promise<string[][]> {
  const shown = sharp(await renderPicture(picture));
  const { width, height } = await shown.metadata();
  const [left, top] = [Math.floor(x * width), Math.floor(y * height)];

  shown.extract({ left, top, width: Math.ceil(across * width), height: Math.ceil(down * height) });
  shown.extend({ top: 80, bottom: 80, left: 80, right: 80, background: "white" });
  return rowsOf((await readPicture(await shown.png().toBuffer())).blocks);
}

describe("a photo", { tags: ["once"] }, () => {
  test.each<[string, Look]>([
    ["on its side", { turn: 90 }],
    ["upside down", { turn: 180 }],
    ["askew, on its other side", { turn: 270, skew: -12 }],
    ["half in shadow", { shadow: 0.6 }],
    ["with losses in red", { red: true, ruled: false }],
  ])("%s is read", async (_, look) => {
    const { blocks, ...contents } = await readPicture(await photoOf(statement, look));

    expect(rowsOf(blocks)).toEqual(statement);
    expect(contents).toEqual({ pageCount: 1, scannedPages: [], turns: [(360 - (look.turn ?? 0)) % 360] });
    expect(cellsOf(blocks).every((cell) => cell?.drawn?.recognised)).toBe(true);
  });

  test.each<[string, Look]>([
    ["in perspective", { keystone: 0.2, sideways: 0.15, skew: 4 }],
    ["curled, without lines", { curl: 1.2, ruled: false }],
    ["under a seal", { seal: true }],
  ])("of a two-sided form %s keeps its rows and columns", async (_, look) => {
    const form = twoSidedForm(1, 10);
    const { blocks } = await readPicture(await photoOf(form, look));

    // A line number of one digit may be missed, and nothing depends on it.
    const withoutLineNumbers = (rows: string[][]) =>
      rows.map((row) => row.filter((text) => !/^\d{0,2}$/.test(text)));
    expect(withoutLineNumbers(rowsOf(blocks))).toEqual(withoutLineNumbers(form));

    const lastColumn = form.flatMap((row) => row[7]?.match(/.*\d/) ?? []);
    const edges = cellsOf(blocks).flatMap((cell) =>
      cell?.drawn && lastColumn.includes(cell.text) ? cell.drawn.extent[1] : [],
    );
    expect(edges).toHaveLength(lastColumn.length);
    expect(Math.max(...edges) - Math.min(...edges)).toBeLessThan(0.01);
  });

  test("in English keeps the spaces between its words", async () => {
    const rows = [
      ["Consolidated Balance Sheets"],
      ["Cash and cash equivalents", "26,150", "36,325"],
      ["Total current assets", "324,963", "291,717"],
      ["Retained earnings", "(1,204)", "47,880"],
    ];
    expect(rowsOf((await readPicture(await photoOf(rows, { ruled: false, skew: 2 }))).blocks)).toEqual(rows);
  });

  test("has its boxes where the text is displayed, after the camera's turn and before straightening", async () => {
    const stored = await photoOf(statement, { turn: 90, skew: 3, keystone: 0.1, ruled: false });
    const photo = await sharp(stored).withMetadata({ orientation: 6 }).jpeg().toBuffer();

    const { blocks, turns } = await readPicture(photo);
    const [run] = cellsOf(blocks).find((cell) => cell?.text === "7,300,412.55")?.drawn?.runs ?? [];

    expect(turns).toEqual([180]);
    expect(run && (await textIn(photo, run.box))).toEqual([["7,300,412.55"]]);
  });
});

describe("a file", () => {
  test("in TIFF has pages, and lists those with no text", async () => {
    const page = pageOf(statement);
    const { width, height } = await sharp(page).metadata();
    const pages = [await blank(width, height).png().toBuffer(), page];
    const { blocks, ...contents } = await readPicture(
      await sharp(pages, { join: { animated: true } })
        .tiff()
        .toBuffer(),
    );

    expect(contents).toEqual({ pageCount: 2, scannedPages: [1], turns: [0, 0] });
    expect(blocks.map(({ origin }) => origin)).toEqual([{ page: 2 }, { page: 2 }]);
  });

  test("in WebP, with a transparent background, is read", async () => {
    const webp = await sharp(pageOf(statement)).unflatten().webp().toBuffer();
    expect(rowsOf((await readPicture(webp)).blocks)).toEqual(statement);
  });

  test("in HEIC is read", async () => {
    const heic = readFileSync(new URL("../../../../fixtures/pictures/one-row.heic", import.meta.url));
    expect(rowsOf((await readPicture(heic)).blocks)).toEqual([["货币资金", "1,234,567.89"]]);
  });

  test.each([
    [1, 1],
    [20_000, 2],
  ])("of %i by %i pixels has no text", async (width, height) => {
    expect(await readPicture(await blank(width, height).png().toBuffer())).toMatchObject({
      blocks: [],
      scannedPages: [1],
    });
  });

  test.each(["jpeg", "png"] as const)("in %s that is cut short is refused", async (format) => {
    const whole = await sharp(pageOf(statement)).toFormat(format).toBuffer();
    await expect(readPicture(whole.subarray(0, whole.length * 0.7))).rejects.toMatchObject({
      reason: reasons.truncated,
    });
  });

  test("of too many pixels is refused before it is decoded", async () => {
    const png = await blank(8, 8).png().toBuffer();
    png.writeUInt32BE(20_000, 16);
    png.writeUInt32BE(20_000, 20);
    png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);

    await expect(readPicture(png)).rejects.toThrow("over the limit of 120 megapixels");
  });

  test("in SVG is never drawn", async () => {
    const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
    await expect(renderPicture(svg)).rejects.toMatchObject({ reason: reasons.damaged });
  });

  test("is rendered turned, small enough for a browser, and without its metadata", async () => {
    const photo = blank(4000, 3000)
      .withExif({ IFD0: { Make: "Phone" } })
      .withMetadata({ orientation: 6 });
    const { format, width, height, exif } = await sharp(
      await renderPicture(await photo.jpeg().toBuffer()),
    ).metadata();

    expect({ format, width, height, exif }).toEqual({ format: "jpeg", width: 1950, height: 2600 });
  });
});

describe("a scanned page", () => {
  const read = (pdf: Buffer) =>
    withDocument(Buffer.from(new Uint8Array(pdf).buffer), async (document) =>
      rowsOf((await readScannedPage(await document.getPage(1))).blocks),
    );

  function words(...values: number[]): number[] {
    return values.flatMap((value) => [24, 16, 8, 0].map((shift) => (value >> shift) & 255));
  }

  /** A page segment, then a region segment that holds fax coding, which JBIG2 allows. */
  function jbig2(fax: Buffer, width: number, height: number): Buffer {
    const page = [...words(0), 48, 0, 1, ...words(19, width, height, 0, 0), 0, 0, 0];
    const region = [...words(1), 38, 0, 1, ...words(18 + fax.length, width, height, 0, 0), 0, 1];
    return Buffer.from([...page, ...region, ...fax]);
  }

  async function faxed(Filter: string): Promise<Buffer> {
    const page = sharp(pageOf(statement)).removeAlpha().threshold(160).toColourspace("b-w");
    const { data, info } = await page
      .tiff({ compression: "ccittfax4", bitdepth: 1, miniswhite: true, tileHeight: 1024 })
      .toBuffer({ resolveWithObject: true });
    const { width, height } = info;
    const fax = data.subarray(8, data.readUInt32LE(4));

    const document = new PDFDocument({ size: [width, height], compress: false });
    const image = document.ref({
      Subtype: "Image",
      Width: width,
      Height: height,
      ColorSpace: "DeviceGray",
      BitsPerComponent: 1,
      Filter,
      DecodeParms: { K: -1, Columns: width, Rows: height },
    });
    image.end(Filter === "JBIG2Decode" ? jbig2(fax, width, height) : fax);
    document.page.xobjects.Scan = image;
    document.addContent(`${width} 0 0 ${-height} 0 ${height} cm /Scan Do`).end();
    return buffer(document);
  }

  test("in JPEG is read", async () => {
    expect(await read(await scanOf(statement, { skew: 1.5 }))).toEqual(statement);
  });

  test.each(["CCITTFaxDecode", "JBIG2Decode"])("with %s is read", async (filter) => {
    expect(await read(await faxed(filter))).toEqual(statement);
  });
});
