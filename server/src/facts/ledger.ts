import {
  type Choice,
  chooseFacts,
  type Doubt,
  type Fact,
  groupBy,
  lookupIn,
  type Scope,
} from "@tieout/shared";
import { LRUCache } from "lru-cache";
import { found, type Member, viewFor } from "../access/index.ts";
import type { Db, Tx } from "../platform/index.ts";
import { factOf } from "./gather.ts";
import { counts, type Holding, type Holdings, hasParty, holdingsOf, type PreferredFact } from "./holdings.ts";
import type { VocabularyOf } from "./item-names.ts";
import type { Readings } from "./stored.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A fact, with the material and the rulings behind it. */
export type Source = Fact & { doubts: Doubt[]; holding: Holding; ruled: PreferredFact };

/** A project's figures as they stand now, looked up as the checks will look them up. */
export class Ledger {
  readonly holdings: Holdings;
  readonly vocabulary: Vocabulary;
  /** Every figure whose party is known, including those that were struck out. */
  readonly sources: Source[];

  constructor(holdings: Holdings, vocabulary: Vocabulary) {
    this.holdings = holdings;
    this.vocabulary = vocabulary;
    this.sources = holdings.materials.flatMap((holding, index) =>
      [...groupBy(holding.ruled, ({ fact }) => fact.about)].flatMap(([about, figures]) => {
        const party = holdings.attribution.partyOf(index, about);

        return figures
          .filter((ruled) => hasParty(holding, ruled))
          .map((ruled) => Object.assign(factOf(ruled.fact, holding, party), { holding, ruled }));
      }),
    );
  }

  /** Null is the company under review. */
  nameOf(partyId: string | undefined): string | null {
    const party =
      partyId === undefined ? undefined : found(this.holdings.parties.find(({ id }) => id === partyId));
    return party && !party.underReview ? party.name : null;
  }

  /** One party's figures: all of them, or those of one period, which is quicker. */
  series(party: string | null, only?: string) {
    const choices = chooseFacts(
      this.sources.filter(
        ({ party: whose, period, ruled }) => whose === party && (only ?? period) === period && counts(ruled),
      ),
    );
    const lookUp = lookupIn(choices, (item) => this.vocabulary.items[item]?.statement);

    return {
      choices: [...choices.values()],
      at: (item: string, period: string, scope: Scope): Choice<Source> | undefined =>
        lookUp({ party, item, period, scope }),
    };
  }
}

/** Of the widest view that the member has. */
export type LedgerOf = (db: Db | Tx, member: Member) => Promise<Ledger>;

/** Every change appends to the project's log, so everyone who asks before the next event shares one ledger. */
export function ledgers(readings: Readings, vocabularyOf: VocabularyOf): LedgerOf {
  const latest = new LRUCache<string, { lastEvent: number; ledger: Ledger }>({ max: 20, ttl: 600_000 });

  return async (db, member) => {
    const [id, view] = [member.projectId, viewFor(member)];
    const { lastEvent } = await db.project.findUniqueOrThrow({ where: { id }, select: { lastEvent: true } });
    const cached = latest.get(`${id} ${view}`);
    if (cached?.lastEvent === lastEvent) return cached.ledger;

    const vocabulary = await vocabularyOf(db, id);
    const ledger = new Ledger(await holdingsOf(db, readings, id, vocabulary, view), vocabulary);
    latest.set(`${id} ${view}`, { lastEvent, ledger });
    return ledger;
  };
}
