import { entryOf, type Localized } from "@tieout/shared";
import { type DataCard, type DataSource, dataCardSchema, dataSourceSchema } from "@tieout/shared/components";
import type { PublishedVersion } from "../components/index.ts";
import type { Vocabulary } from "../facts/index.ts";
import { fromJson } from "../platform/index.ts";
import { Failure } from "./failures.ts";

/** One version of a data card, with that of its source. */
export interface Card {
  key: string;
  title: Localized;
  body: DataCard;
  sourceTitle: Localized;
  source: DataSource;
  /** The ids of those two versions. */
  componentIds: string[];
}

/** The cards among one version of each component, less any whose source is not there. */
export function cardsIn(parts: PublishedVersion[]): Card[] {
  return parts.flatMap((part) => {
    if (part.kind !== "data_card") return [];

    const body = dataCardSchema.parse(part.body);
    const source = parts.find(({ kind, key }) => kind === "data_source" && key === body.source);
    if (!source) return [];

    return {
      key: part.key,
      title: fromJson<Localized>(part.title),
      body,
      sourceTitle: fromJson<Localized>(source.title),
      source: dataSourceSchema.parse(source.body),
      componentIds: [part.id, source.id],
    };
  });
}

export function cardNamed(cards: Card[], key: string): Card {
  const card = cards.find((each) => each.key === key);
  if (!card) throw new Failure("retired");
  return card;
}

export function amountFieldsOf({ body: { mapping } }: Card, { registers }: Vocabulary): string[] {
  const register = mapping.form === "register" ? entryOf(registers, mapping.register) : undefined;
  return Object.entries(register?.fields ?? {}).flatMap(([id, { type }]) => (type === "amount" ? id : []));
}
