import {
  type Basis,
  type Derivation,
  derivationOf,
  describePlace,
  type Evidence,
  type Figure,
  groupBy,
  isStated,
  joinList,
  type Language,
  type Localized,
  statedLabel,
} from "@tieout/shared";

const placesNamed = 4;

const origins = {
  terms: { zh: "已采用的交易条件", en: "the adopted terms" },
  rule: { zh: "评审规则", en: "the review's rules" },
  example_rule: { zh: "示例规则", en: "the example rules" },
} satisfies Record<string, Localized>;

function citeFile(evidence: [Evidence, ...Evidence[]], language: Language): string {
  const places = [...new Set(evidence.map(({ place }) => describePlace(place, language)))];
  const { file } = evidence[0];
  const [first, last] = [places[0], places.at(-1)];

  if (places.length <= placesNamed) {
    return language === "zh" ? `《${file}》${joinList(places, "zh")}` : `${file}, ${joinList(places, "en")}`;
  }

  return language === "zh"
    ? `《${file}》${first} 至 ${last}，共 ${places.length} 处`
    : `${file}, ${places.length} places from ${first} to ${last}`;
}

/** A reader who opens the source must be told why it says something else. */
function citeRuling({ ruling, quote, place }: Evidence): Localized | undefined {
  if (!ruling || ruling.kind === "confirmed") return undefined;
  const { kind, by, reason } = ruling;

  if (kind === "entered" && !isStated({ place })) {
    return {
      zh: `由${by}手工录入并自行核对${reason && `（${reason}）`}，并非从该文件读出。`,
      en: ` Entered by hand and vouched for by ${by}${reason && ` (${reason})`}, not read from the file.`,
    };
  }

  return kind === "entered"
    ? {
        zh: `由${by}手工录入${reason && `（${reason}）`}。`,
        en: ` Entered by hand by ${by}${reason && ` (${reason})`}.`,
      }
    : {
        zh: `原读作 ${quote}，由${by}更正（${reason}）。`,
        en: ` Read as ${quote}, and corrected by ${by} (${reason}).`,
      };
}

function cite({ label, methods, inputs, missing, evidence }: Derivation, language: Language): string {
  const lacking = joinList(
    missing.map((what) => what[language]),
    language,
  );
  if (lacking)
    return language === "zh" ? `${label.zh}：缺少${lacking}。` : `${label.en}. Missing: ${lacking}.`;

  const filed = evidence.filter((each) => !isStated(each));
  const files = [...groupBy(filed, ({ versionId }) => versionId).values()].map((group) =>
    citeFile(group, language),
  );
  if (filed.length < evidence.length) files.push(statedLabel[language]);

  const others = new Set(
    inputs.flatMap(({ origin }) => (origin === "materials" ? [] : origins[origin][language])),
  );
  const sources = [...files, ...others].join(language === "zh" ? "；" : "; ");
  const method = methods[0]?.method[language];
  const byHand = [...new Set(evidence.flatMap((each) => citeRuling(each)?.[language] ?? []))].join("");

  return language === "zh"
    ? `${label.zh}${method ? `：${method}` : ""}。来源：${sources}。${byHand}`
    : `${label.en}${method ? `: ${method}` : ""}. Source: ${sources}.${byHand}`;
}

/**
 * Says where a figure came from. It is worked out again, never taken from the document, so a note cannot lend
 * a source to a number that the source does not give. `own` is the snapshot that the figure names.
 */
export function sourceNote(
  figure: Figure,
  current: Basis,
  own: Basis | undefined,
  language: Language,
): string {
  const now = derivationOf(figure.reference, current);
  if (now.shown[language] === figure.text) return cite(now, language);

  const then = own && derivationOf(figure.reference, own);
  const source =
    then?.shown[language] === figure.text
      ? cite(then, language)
      : {
          zh: "此数字在本项目的材料中没有来源。",
          en: "This figure has no source in this project's materials.",
        }[language];

  return language === "zh"
    ? `${source}最新数据为 ${now.shown.zh}。`
    : `${source} The latest data gives ${now.shown.en}.`;
}
