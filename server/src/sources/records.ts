import type { Localized } from "@tieout/shared";
import type { Vocabulary } from "../facts/index.ts";
import type { Shelf } from "../materials/index.ts";
import type { Project, StoredFile } from "../platform/index.ts";
import { amountFieldsOf, type Card } from "./cards.ts";
import type { Connections } from "./connections.ts";
import { layoutOf } from "./layout.ts";

/** What reading a source needs of the server. */
export interface Supply {
  shelf: Shelf;
  connections: Connections;
}

/** A project, with the cards that it may use. */
export interface Setting {
  project: Project;
  vocabulary: Vocabulary;
  cards: Card[];
  signal: AbortSignal;
}

export interface Fetched {
  card: Card;
  key: string;
  digest: string;
  /** When it was asked for, so that of two readings the later one is the newer. */
  readAt: Date;
  /** Null when the records are those already known. */
  stored: (StoredFile & { file: string }) | null;
}

/** A slash in a material's name would make a folder. */
export function fileNameOf(name: string): string {
  return name
    .replaceAll(/[/\\\p{Cc}]/gu, " ")
    .trim()
    .slice(-200);
}

/** Reads one company's records into the file store. It writes nothing to the database. */
export async function fetchRecords(
  { shelf, connections }: Supply,
  { project, vocabulary, signal }: Setting,
  card: Card,
  { key, digest: known }: { key: string; digest: string | null },
): Promise<Fetched> {
  const readAt = new Date();
  const source = await connections.open(project.domain, card.source.connection, signal);
  const { view, keyColumn } = card.body;
  const layout = layoutOf(card.body, amountFieldsOf(card, vocabulary));
  const { digest, workbook } = await source.readCard({ view, keyColumn, key, layout, known });

  const file = fileNameOf(`${card.title[project.language]} - ${key}.xlsx`);
  const stored = workbook && { file, ...(await shelf.files.put(workbook)) };
  return { card, key, digest, readAt, stored };
}

/** What an origin says of any reading that went well. */
export function originOf({ card, key, readAt }: Pick<Fetched, "card" | "key" | "readAt">) {
  const source: Localized = card.sourceTitle;
  return { source, card: card.key, key, readAt };
}
