import type { NamedParty, Names } from "../reading.ts";
import { outranks } from "../vocabulary.ts";
import type { Line } from "./lines.ts";
import type { Outline } from "./outline.ts";
import { labelledCompany, leadingCompany } from "./statements/captions.ts";
import { findCompanies, nameKey } from "./words/company-name.ts";
import { type Lexicon, wordPattern } from "./words/lexicon.ts";
import { fold, tidy } from "./words/text.ts";

const titleLines = 12;
const mostParties = 100;
const aside = /^ ?\((?:以下|下文?)?(?:简称|称)?为?:?(?:hereinafter|the| )*["“「]?([^()]{1,40})\)/;

/** The name that follows is the one that somebody stands for, as in 作为保证人，为甲公司提供担保. */
const onBehalfOf = /(?:,|^|公司|集团|同意|[拟已曾未并将])(?:为|对|替|就|向)$/;

/** The roles that the words just before or after a company's name give it. */
function rolesAround(before: string, after: string, lexicon: Lexicon): string[] {
  const { source } = lexicon.roleWords;
  const leading = new RegExp(
    `${source}(?:名称|全称| name)?(?:\\([^)]*\\))?[ :,(-]*(?:为|是|系|is )?[ :]*$`,
  ).exec(before.slice(-30));
  const isIntroduced = leading !== null && !leading[0].includes(",");
  if (!isIntroduced && onBehalfOf.test(before) && !after.startsWith("(")) return [];

  const trailing = new RegExp(
    `^[ ,]*(?:\\([^)]*?|作为|[为系是](?:本项目的?|本次)?|as (?:the )?|is the |the )${source}(?!的|'s|之|控股|母公司|全资|子公司|关联|股东)`,
  ).exec(after.slice(0, 60));
  const supports = /^(?:\([^)]*\))?(?:为[^,。]{1,12})?提供[^,。]{0,12}/.exec(after)?.[0] ?? "";
  const byTopic = Object.entries(lexicon.vocabulary.roles).find(([, { topics }]) =>
    new RegExp(wordPattern(topics)).test(supports),
  );

  return [lexicon.role(tidy(leading?.[0] ?? trailing?.[0] ?? "")), byTopic?.[0]].flatMap(
    (role) => role ?? [],
  );
}

/** The companies that are given a role or a short name anywhere in these lines. An owner may come again in a second role. */
function partiesIn(lines: Line[], lexicon: Lexicon): NamedParty[] {
  const parties = new Map<string, NamedParty>();
  const secondRoles = new Map<string, NamedParty>();

  for (const line of lines) {
    const printed = line.spots.map((spot) => spot.cell.text).join(" ");
    const companies = findCompanies(printed);
    const text = companies.length > 0 ? fold(printed) : "";

    for (const { name, start, end } of companies) {
      const roles = rolesAround(text.slice(0, start), text.slice(end), lexicon);
      const [role = "other"] = roles;
      const alias = aside.exec(text.slice(end));
      const aliases = [
        ...printed
          .slice(end, end + (alias?.[0].length ?? 0))
          .matchAll(/["“「]([^"”」]+)["”」]|简称[:：]?([一-鿿]+)/g),
      ]
        .flatMap((match) => match[1] ?? match[2] ?? [])
        .filter(
          (each) => !lexicon.role(tidy(each)) && !/^(?:本?公司|本?集团|company|group)$/.test(tidy(each)),
        );

      const party = parties.get(nameKey(name)) ?? { name, role, aliases: [] };
      if (party.role === "other") party.role = role;
      party.aliases = [...new Set([...party.aliases, ...aliases])];
      if (parties.size >= mostParties) continue;

      parties.set(nameKey(name), party);
      const second = roles.find((each) => outranks(each, party.role, lexicon.vocabulary));
      if (second) secondRoles.set(nameKey(name), { name: party.name, role: second, aliases: [] });
    }
  }
  return [...parties.values(), ...secondRoles.values()];
}

/** The company named at the top of a file. */
function titleCompany(lines: Line[], lexicon: Lexicon): string | null {
  const top = lines.slice(0, titleLines);
  const labelled = top.map(labelledCompany).find((name) => name && !lexicon.advisers.test(tidy(name)));

  return labelled ?? top.map((line) => leadingCompany(line, lexicon)).find(Boolean) ?? null;
}

/** The first company with no role that a paragraph opens with, as in 甲乙有限公司成立于2009年. */
function introducedCompany(lines: Line[], parties: NamedParty[], lexicon: Lexicon): string | null {
  const [first] = parties.filter(({ name, role }) => role === "other" && !lexicon.advisers.test(tidy(name)));
  const opens = ({ block }: Line) =>
    block.kind === "paragraph" && first && block.text.trim().startsWith(first.name);

  return first && lines.slice(0, titleLines).some(opens) ? first.name : null;
}

/** Whom a file is about, and who else it names. A filing's guarantors and lessees are no parties to the deal. */
export function namesOf({ passages, statements, titledKind, isFiling }: Outline, lexicon: Lexicon): Names {
  const { roles, kinds, underReviewRole } = lexicon.vocabulary;
  const lines = passages.flat();
  const captioned = statements[0]?.caption.about;
  const stated = captioned && !Object.hasOwn(roles, captioned) ? captioned : null;
  const titled = titleCompany(lines, lexicon);
  if (isFiling) return { company: stated ?? titled, parties: [] };

  const parties = partiesIn(lines, lexicon);
  const holder = (role: string | undefined) => parties.find((party) => party.role === role)?.name;
  const partyNamed = (name: string | null) =>
    parties.find((party) => name && nameKey(party.name) === nameKey(name));

  const { subjectRole, hasLetterhead } = kinds[titledKind ?? ""] ?? {};
  if (hasLetterhead) return { company: holder(underReviewRole) ?? null, parties };

  const titlesAnother = subjectRole && (partyNamed(titled)?.role ?? "other") !== "other";
  const company =
    holder(subjectRole) ??
    stated ??
    (titlesAnother ? null : titled) ??
    holder(underReviewRole) ??
    introducedCompany(lines, parties, lexicon);

  const own = partyNamed(company);
  if (own && subjectRole) own.role = subjectRole;
  return { company, parties };
}
