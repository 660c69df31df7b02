import { type Choice, keyOfFact } from "./choose.ts";
import { Decimal } from "./decimal.ts";
import { showDate } from "./display.ts";
import { type Dispute, disputesIn } from "./disputes.ts";
import type { Fact, FactKey, Scope } from "./facts.ts";
import type { Subject } from "./figure.ts";
import { broughtForward, type ColumnKey, type Footing, type Footings, footingsIn } from "./footing.ts";
import { calculate, total } from "./formula/arithmetic.ts";
import { groupBy, uniqueBy } from "./group.ts";
import { localize } from "./language.ts";
import { describeQuery, describeSubject, type StatementQuery } from "./query.ts";
import { lookupIn } from "./scopes.ts";
import { entryOf, type Glossary } from "./snapshot.ts";
import { labelledRow, list, numberOf, type RowValue, truth, unknown, type Value } from "./value.ts";
import { lastYearEnd, lastYears, yearEndsAmong } from "./years.ts";

export const scopesByPreference: Scope[] = ["consolidated", "unspecified", "parent"];

const confirmation = {
  zh: "对报表中存疑读数的确认",
  en: "Confirmation of the figures whose reading is in doubt",
};

function periodRow(subject: Partial<Subject> & { period: string }): RowValue {
  return labelledRow(
    subject,
    localize((language) => showDate(subject.period, language)),
  );
}

function periodsOf(facts: Fact[]): string[] {
  return [...new Set(facts.map((fact) => fact.period))].sort().reverse();
}

/** The facts that set a party's periods: the statements', or any at all where there is no statement. */
function leadingAmong(facts: Fact[]): Fact[] {
  const inStatements = facts.filter((fact) => fact.standing === "statement");
  return inStatements.length > 0 ? inStatements : facts;
}

function sumOfLines({ added, subtracted, verdict }: Footing): Value {
  if (verdict === "doubtful") return unknown(confirmation);

  const negated = subtracted.map((fact) => ({
    ...fact,
    value: new Decimal(fact.value).negated().toString(),
  }));
  return calculate([...added, ...negated].map(numberOf), total);
}

/** Answers what formulas ask about figures and statements. Undefined is for what the materials do not say. */
export function statementAnswers(choices: Map<string, Choice>, glossary: Glossary) {
  const statementOf = (item: string) => entryOf(glossary.items, item)?.statement;
  const facts = [...choices.values()].map(({ fact }) => fact);
  const lookUp = lookupIn(choices, statementOf);

  const parties = new Map(
    [...groupBy(facts, ({ party }) => party)].map(([party, own]) => {
      const leading = leadingAmong(own);
      return [party, { leading, yearEnds: yearEndsAmong(periodsOf(leading)) }];
    }),
  );
  const reportsOf = (party: string | null) => parties.get(party) ?? { leading: [], yearEnds: [] };

  // Many snapshots are opened only to show a figure.
  let cast: Footings | undefined;
  const footings = () => (cast ??= footingsIn(choices, glossary.sums ?? [], statementOf));

  let grouped: Map<Fact, Dispute[]> | undefined;
  const disputes = () => (grouped ??= disputesIn(choices));

  function latestOf(party: string | null): RowValue | undefined {
    const { leading } = reportsOf(party);
    const [period] = periodsOf(leading);
    const scope = scopesByPreference.find((wanted) =>
      leading.some((fact) => fact.period === period && fact.scope === wanted),
    );

    return period ? periodRow({ party, period, scope }) : undefined;
  }

  function figureOf(fact: Fact): Value {
    const { party, item, period } = fact;
    const isPartOfYear = !period.endsWith("-12-31") && !reportsOf(party).yearEnds.includes(period);

    return {
      ...numberOf(fact),
      ...(isPartOfYear && statementOf(item) !== "balance_sheet" && { interim: true }),
    };
  }

  function lineOf(key: FactKey): Value | undefined {
    const own = lookUp(key)?.fact;
    if (own) return figureOf(own);

    const shown = footings().leavingOut(key);
    return shown && numberOf({ ...shown, value: "0", precision: "0" });
  }

  function statementsOf(statement: string): RowValue[] {
    const lines = facts.filter(
      (fact) => fact.standing === "statement" && statementOf(fact.item) === statement,
    );

    return [...groupBy(lines, (fact) => keyOfFact({ ...fact, item: statement }))]
      .sort(([a], [b]) => (a < b ? 1 : -1))
      .map(([, [{ party, period, scope, evidence }]]) => ({
        ...periodRow({ party, period, scope }),
        evidence: [evidence],
      }));
  }

  function itemRow({ party, item, period, scope }: FactKey, fields?: RowValue["fields"]): RowValue {
    const subject = { party, item, period, scope };
    return labelledRow(subject, describeQuery({ kind: "fact", ...subject }, glossary), fields);
  }

  function disputeRow({ fact, rival }: Dispute): RowValue {
    const { party, item, period, scope } = fact;

    return labelledRow({ party, item, period, scope }, describeSubject({ item }, glossary), {
      expected: numberOf(fact),
      stated: numberOf(rival),
      restated: truth(Boolean(fact.restated) || Boolean(rival.restated)),
    });
  }

  function carriedAt({ party, period, scope }: ColumnKey): RowValue[] {
    const items = facts.filter(
      (fact) => fact.party === party && fact.period === period && statementOf(fact.item) === "balance_sheet",
    );

    return uniqueBy(items, ({ item }) => item)
      .flatMap(({ item }) => lookUp({ party, item, period, scope }) ?? [])
      .flatMap(broughtForward)
      .map(({ opening, closing }) =>
        itemRow(closing, { stated: numberOf(opening), expected: numberOf(closing) }),
      );
  }

  function answerDated(query: StatementQuery & ColumnKey): Value | undefined {
    switch (query.kind) {
      case "fact": {
        const fact = lookUp(query)?.fact;
        return fact && figureOf(fact);
      }
      case "line":
        return lineOf(query);
      case "sources": {
        const sources = lookUp(query)?.sources;
        return sources && list(sources.map(numberOf));
      }
      case "disputes": {
        const fact = lookUp(query)?.fact;
        return fact && list(disputes().get(fact)?.map(disputeRow) ?? []);
      }
      case "totals":
        return list(
          footings()
            .of(query, query.sums)
            .map((each) => itemRow(each.total, { stated: numberOf(each.total), expected: sumOfLines(each) })),
        );
      case "carried":
        return list(carriedAt(query));
      default:
        return undefined;
    }
  }

  function answer(query: StatementQuery): Value | undefined {
    switch (query.kind) {
      case "latest":
        return latestOf(null);
      case "periods": {
        const inScope = reportsOf(query.party).leading.filter((fact) => fact.scope === query.scope);
        return list(periodsOf(inScope).map((period) => periodRow({ period })));
      }
      case "years": {
        const { leading, yearEnds } = reportsOf(query.party);
        const [latest] = periodsOf(leading);
        return latest
          ? list(lastYears(latest, yearEnds, query.count).map((period) => periodRow({ period })))
          : undefined;
      }
      case "opening":
        return { type: "date", date: lastYearEnd(query.period, reportsOf(query.party).yearEnds) };
      case "statements":
        return list(statementsOf(query.statement));
      case "repeated":
        return list(
          [...choices.values()].filter(({ sources }) => sources.length > 1).map(({ fact }) => itemRow(fact)),
        );
      default:
        return query.period ? answerDated({ ...query, period: query.period }) : undefined;
    }
  }

  return { answer, latestOf };
}
