import type { Content } from "@tieout/editor";
import type { Manuscript } from "@tieout/editor/word";
import {
  type Basis,
  type Language,
  type Localized,
  latestSubject,
  showDate,
  showValue,
} from "@tieout/shared";
import { sourceNote } from "./source-note.ts";

export interface WrittenSection {
  title: string;
  content: Content;
  confirmation: { by: string; at: Date; stale: boolean } | null;
}

export interface WrittenReport {
  title: string;
  language: Language;
  chapters: { title: string; sections: WrittenSection[] }[];
  basis: Basis;
  /** The snapshots that its figures name. */
  earlier: Map<string, Basis>;
  madeAt: Date;
  demo: boolean;
  /** True when materials or terms have changed since the last check. */
  unchecked: boolean;
}

const notices = {
  demo: { zh: "演示数据：企业与数字均为虚构。", en: "Demo data: its companies and figures are fictional." },
  unchecked: {
    zh: "最近一次检查之后，材料或交易条件又有变动，本报告尚未反映。",
    en: "Materials or terms have changed since the last check, and this report does not yet reflect that.",
  },
  noRating: {
    zh: "本报告供决策参考，不构成评级或批准。",
    en: "This report informs a decision. It is not a rating or an approval.",
  },
} satisfies Record<string, Localized>;

/** The calendar day where the server stands. */
function dayOf(moment: Date, language: Language): string {
  return showDate(moment.toLocaleDateString("sv"), language);
}

function stateOf({ confirmation }: WrittenSection, language: Language): string | null {
  if (!confirmation) return null;

  const { by, at, stale } = confirmation;
  const day = dayOf(at, language);
  return language === "zh"
    ? `${by}于${day}确认。${stale ? "其依据此后已有变化，须重新确认。" : ""}`
    : `Confirmed by ${by} on ${day}.${stale ? " Its basis has changed since, so it must be confirmed again." : ""}`;
}

/** All that the Word file says, in the report's language. */
export function manuscriptOf(report: WrittenReport): Manuscript {
  const { title, language, basis } = report;
  const { period } = latestSubject(basis);
  const sections = report.chapters.flatMap((chapter) => chapter.sections);
  const confirmed = sections.filter(({ confirmation }) => confirmation && !confirmation.stale).length;
  const dataDate = period ? showDate(period, language) : "—";
  const madeOn = dayOf(report.madeAt, language);

  const details = {
    zh: [
      `数据截至：${dataDate}`,
      `状态：草稿，已确认 ${confirmed}/${sections.length} 节`,
      `导出日期：${madeOn}`,
    ],
    en: [
      `Data as of ${dataDate}`,
      `Draft, with ${confirmed} of ${sections.length} sections confirmed`,
      `Exported on ${madeOn}`,
    ],
  };
  const shown = [
    ...(report.demo ? [notices.demo] : []),
    ...(report.unchecked ? [notices.unchecked] : []),
    notices.noRating,
  ];

  return {
    title,
    language,
    subtitle: showValue(basis.answer({ kind: "company" }), "text", language),
    details: details[language],
    notices: shown.map((notice) => notice[language]),
    chapters: report.chapters.map((chapter) => ({
      title: chapter.title,
      sections: chapter.sections.map((section) => ({ ...section, state: stateOf(section, language) })),
    })),
    noteOf: (figure) => sourceNote(figure, basis, report.earlier.get(figure.snapshotId), language),
  };
}

/** The library that packs it is large, and is loaded by the first export. */
export async function wordFileOf(report: WrittenReport): Promise<Uint8Array> {
  const { writeWord } = await import("@tieout/editor/word");
  return writeWord(manuscriptOf(report));
}
