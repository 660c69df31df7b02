import { writeFile } from "node:fs/promises";
import { checkFiles, readFiles } from "@tieout/server/review";
import { type Language, Refusal } from "@tieout/shared";
import { filesUnder, namedFiles } from "./files.ts";
import { checksJson, readingJson } from "./json.ts";
import { checksTable, factsTable, materialsTable, metricsTable } from "./tables.ts";
import { typedPath } from "./terminal.ts";

export interface Options {
  pack: string;
  lang: Language;
  json?: boolean;
  join?: boolean;
  amount?: string;
  size?: string;
  stage?: string;
  industry?: string;
  date?: string;
  months?: string;
  leaseType?: string;
  docx?: string;
}

export async function extractCommand(files: string[], { pack, lang, json, join }: Options): Promise<void> {
  const read = await readFiles(await namedFiles(files), pack, join);

  if (json) console.log(JSON.stringify(readingJson(read, lang), null, 2));
  else console.log([materialsTable(read, lang), factsTable(read, lang)].join("\n"));
}

async function writeReport(typed: string, report: Uint8Array): Promise<void> {
  await writeFile(typedPath(typed), report).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Refusal("invalid", "cli.docx", {
      zh: `无法写入 ${typed}（${code}）。请确认文件夹存在，且文件未在 Word 中打开。`,
      en: `Could not write ${typed} (${code}). Check that its folder exists, and that it is not open in Word.`,
    });
  });
}

export async function checkCommand(
  folder: string,
  { pack, lang, json, join, docx, date, months, leaseType, ...named }: Options,
): Promise<void> {
  const files = await filesUnder(folder);
  if (docx && files.some(({ path }) => path === typedPath(docx))) {
    throw new Refusal("invalid", "cli.docx", {
      zh: `${docx} 是该文件夹中的一份材料，不能覆盖。请把报告写到别处。`,
      en: `${docx} is one of the folder's materials, and would be overwritten. Write the report somewhere else.`,
    });
  }

  const read = await readFiles(files, pack, join);
  const checked = checkFiles(read, {
    ...named,
    review_date: date,
    term_months: months,
    lease_type: leaseType,
  });
  if (docx) await writeReport(docx, await checked.writeReport(lang));

  if (json)
    console.log(JSON.stringify({ ...readingJson(read, lang), ...checksJson(checked, lang) }, null, 2));
  else
    console.log(
      [materialsTable(read, lang), checksTable(checked, lang), metricsTable(checked, lang)].join("\n"),
    );
}
