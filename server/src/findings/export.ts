import { createHash } from "node:crypto";
import {
  askedAgainLabel,
  describePlace,
  type Evidence,
  findingKindLabels,
  findingStatuses,
  type Language,
  type Localized,
  languageSchema,
  outcomeLabels,
  severities,
  severityLabels,
  statusLabels,
} from "@tieout/shared";
import { z } from "zod";
import { type Member, viewFor } from "../access/index.ts";
import { decide, record } from "../events/index.ts";
import type { Db } from "../platform/index.ts";
import { type Card, cardsFor } from "./cards.ts";
import type { Column } from "./export-workbook.ts";

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

export const readerSchema = z.object({
  language: languageSchema,
  timeZone: z.string().refine(isTimeZone).default("UTC"),
});
type Reader = z.infer<typeof readerSchema>;

/** A card with the first of its evidence, and how much there is in all. */
type Row = Card & { cited: Evidence[]; citedCount: number };

const title = { zh: "问题清单", en: "Findings" };
const demo = { zh: "（演示）", en: " (demo)" };
const byCheck = { zh: "重新检查已通过", en: "Its check now passes" };
const audiences = {
  members: { zh: "全体成员", en: "All members" },
  reviewers: { zh: "仅主审员", en: "Reviewers only" },
};

function outcomeOf({ open, askedAgain, decision }: Card): Localized | undefined {
  if (decision) return outcomeLabels[decision.outcome];
  if (askedAgain) return askedAgainLabel;

  return open ? undefined : byCheck;
}

function citationsOf({ cited, citedCount }: Row, language: Language): string {
  const lines = cited.map(({ file, place, quote }) =>
    [file, describePlace(place, language), quote].filter(Boolean).join(" · "),
  );
  const rest = citedCount - cited.length;
  if (rest > 0) lines.push(language === "zh" ? `另有 ${rest} 处` : `and ${rest} more`);

  return lines.join("\n");
}

function columnsFor(member: Member, { language, timeZone }: Reader): Column<Row>[] {
  const column = (zh: string, en: string, width: number, value: Column<Row>["value"]) => ({
    name: { zh, en }[language],
    width,
    value,
  });

  // A spreadsheet's times have no zone, so each is written as the reader's clock showed it.
  const clock = new Intl.DateTimeFormat("sv", { timeZone, dateStyle: "short", timeStyle: "short" });
  const shown = (moment: Date) => new Date(`${clock.format(moment).replace(" ", "T")}Z`);

  const audience = column("可见范围", "Seen by", 17, ({ view }) => audiences[view][language]);

  return [
    column("编号", "No.", 7, ({ number }) => number),
    column("标题", "Title", 36, (card) => card.title[language]),
    column("状态", "Status", 20, ({ status }) => statusLabels[status][language]),
    column("严重程度", "Severity", 11, ({ severity }) => severityLabels[severity][language]),
    column("处理人", "Owner", 14, ({ owner }) => owner?.name),
    column("来源", "Kind", 19, ({ kind }) => findingKindLabels[kind][language]),
    ...(viewFor(member) === "reviewers" ? [audience] : []),
    column("说明", "Detail", 56, ({ detail }) => detail[language]),
    column("依据", "Evidence", 60, (row) => citationsOf(row, language)),
    column("答复", "Answer", 36, ({ answer }) => answer?.text),
    column("答复人", "Answered by", 14, ({ answer }) => answer?.by?.name),
    column("结论", "Outcome", 22, (card) => outcomeOf(card)?.[language]),
    column("理由", "Reason", 36, ({ decision }) => decision?.reason),
    column("判断人", "Decided by", 14, ({ decision }) => decision?.by?.name),
    column("判断时间", "Decided at", 18, ({ decision }) => decision && shown(decision.at)),
  ];
}

/** One check can cite every row of a register, so the database cuts each list short. */
async function citationsIn(db: Db, projectId: string) {
  const rows = await db.$queryRaw<Pick<Row, "id" | "cited" | "citedCount">[]>`
    SELECT f.id, jsonb_path_query_array(e.list, '$[0 to 2]') AS cited, jsonb_array_length(e.list) AS "citedCount"
    FROM "Finding" f LEFT JOIN "Check" c ON c.id = f."checkId",
      LATERAL (SELECT COALESCE(c.evidence, f.written -> 'evidence') AS list) e
    WHERE f."projectId" = ${projectId}`;

  return new Map(rows.map((row) => [row.id, row]));
}

/** The findings that a member may see, as a spreadsheet: column by column of the board, the gravest first. */
export async function exportBoard(db: Db, member: Member, reader: Reader) {
  const { language } = reader;
  const { name, domain } = await db.project.findUniqueOrThrow({ where: { id: member.projectId } });
  const cards = await cardsFor(db, member);
  const citations = await citationsIn(db, member.projectId);

  const rows = cards
    .map((card) => ({ cited: [], citedCount: 0, ...citations.get(card.id), ...card }))
    .toSorted(
      (a, b) =>
        findingStatuses.indexOf(a.status) - findingStatuses.indexOf(b.status) ||
        severities.indexOf(a.severity) - severities.indexOf(b.severity),
    );
  const sheetName = title[language] + (domain === "demo" ? demo[language] : "");

  // SheetJS is large, and most servers' main thread never needs it.
  const { workbookOf } = await import("./export-workbook.ts");
  const bytes = workbookOf(sheetName, columnsFor(member, reader), rows);

  // A reviewer's count would tell other members of findings that they cannot see.
  await decide(db, member.projectId, (tx) =>
    record(tx, member, {
      type: "board.exported",
      subjectId: member.projectId,
      audience: [viewFor(member)],
      findings: rows.length,
      hash: createHash("sha256").update(bytes).digest("hex"),
    }),
  );

  return { file: `${name} ${sheetName}.xlsx`.replaceAll(/[/\\]/g, "-"), bytes };
}
