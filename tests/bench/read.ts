import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { read as readWorkbook } from "@e965/xlsx";
import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import {
  onDisk,
  pdf,
  type TestFile,
  vocabulary,
  workbook,
} from "../../server/src/facts/extraction/testing.ts";
import { createReader, type KeptReading } from "../../server/src/facts/reader.ts";
import { compare, type Row } from "./measure.ts";

const PAGES = 200;
const ROWS = 20_000;
const ROUNDS = 5;

const pdfLibrary = dirname(createRequire(import.meta.url).resolve("pdfjs-dist/package.json"));
const money = (seed: number) =>
  ((seed * 7919.37) % 1e9).toLocaleString("en", { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** An annual report: a balance sheet, and pages of prose and note tables. */
function report(): TestFile {
  const rows = (page: number, labels: string[]) =>
    labels.map((label, row) => `${label}|${money(page * 977 + row)}|${money(page * 331 + row)}`);
  const balanceSheet = Object.values(vocabulary.items).filter(
    ({ statement }) => statement === "balance_sheet",
  );

  const pages = Array.from({ length: PAGES - 1 }, (_, page) => [
    "甲乙股份有限公司2025年年度报告",
    ...Array.from(
      { length: 20 },
      () => "本公司按照企业会计准则的规定确认和计量各项资产与负债，并在每个资产负债表日复核相关的会计估计，",
    ),
    "具体情况如下。",
    "单位：元",
    "项目|期末余额|期初余额",
    ...rows(
      page,
      Array.from({ length: 24 }, (_, row) => `第${row + 1}类往来款项`),
    ),
  ]);
  const statement = ["合并资产负债表", "2025年12月31日", "单位：元", "项目|期末余额|期初余额"];

  return pdf(
    pages.toSpliced(PAGES / 2, 0, [
      ...statement,
      ...rows(
        1,
        balanceSheet.map(({ label }) => label.zh),
      ),
    ]),
  );
}

function equipmentList(): TestFile {
  const rows = Array.from({ length: ROWS }, (_, row) => [
    row + 1,
    "数控车床",
    "CK6150",
    `SN-${row}`,
    row + 0.5,
    row + 0.25,
  ]);
  return workbook({ 清单: ["单位：万元", "序号|设备名称|规格型号|出厂编号|原值|评估价值", ...rows] });
}

async function bareTextPass(path: string): Promise<void> {
  const task = getDocument({
    data: new Uint8Array(readFileSync(path)),
    cMapUrl: `${pdfLibrary}/cmaps/`,
    verbosity: 0,
  });
  const document = await task.promise;

  for (let page = 1; page <= document.numPages; page++) await (await document.getPage(page)).getTextContent();
  await task.destroy();
}

/** A file to its facts and rows on warm workers, against the library that only parses it on this thread. */
export default async function read(): Promise<Row[]> {
  const reader = createReader();

  const measure = (
    name: string,
    file: TestFile,
    bare: (path: string) => unknown,
    isWhole: (reading: KeptReading) => boolean,
  ) =>
    onDisk(file, (path) => {
      const ours = async () => {
        const reading = await reader.read({ path, file: file.name, vocabulary, keepBlocks: false });
        if (reading.status !== "read" || !isWhole(reading))
          throw new Error(`The ${name} file was not read in full`);
      };
      return compare(name, { ours, baseline: () => bare(path) }, ROUNDS);
    });

  try {
    return [
      await measure("pdf", report(), bareTextPass, ({ facts }) => facts.length > 80),
      await measure(
        "xlsx",
        equipmentList(),
        (path) => readWorkbook(readFileSync(path), { dense: true }),
        ({ rows }) => rows.length === ROWS,
      ),
    ];
  } finally {
    await reader.close();
  }
}
