import { hash } from "node:crypto";
import type { AttachmentView } from "@tieout/shared/components";
import { type Driver, maxCharacters, maxNamesakes, type Row, type Selection } from "./drivers/driver.ts";
import { openDriver } from "./drivers/index.ts";
import { Failure, failureOf } from "./failures.ts";
import type { Access } from "./settings.ts";

export interface RecordsQuery {
  view: string;
  keyColumn: string;
  key: string;
  columns: string[];
}

export interface Records {
  /** In an order of their own, since a source promises none. */
  rows: Row[];
  /** Changes exactly when the rows do. */
  version: string;
}

export type AttachmentsQuery = AttachmentView & { key: string };

/** How one allowed view answered. */
export type Tested = { view: string } & ({ columns: string[] } | Pick<Failure, "text" | "detail">);

/** The contract of every data source. Each call rejects with a `Failure`, or with its signal's reason. */
export interface Source {
  /** Tries each allowed view. */
  test(): Promise<Tested[]>;
  /** A view's columns. */
  describe(query: { view: string }): Promise<string[]>;
  /** All of one company's records, or else none. */
  read(query: RecordsQuery): Promise<Records>;
  /** The names of one company's files. */
  listAttachments(query: AttachmentsQuery): Promise<string[]>;
  /** Its files of one name. */
  readAttachments(query: AttachmentsQuery & { name: string }): Promise<Uint8Array[]>;
}

function tidied(value: string | null): string | null {
  if (value && value.length > maxCharacters) throw new Failure("size");
  return value?.trim() || null;
}

/** Runs in this process. The server uses `isolatedSource`, which also keeps the time. */
export function openSource(access: Access, signal: AbortSignal): Source {
  async function using<Result>(view: string, work: (driver: Driver) => Promise<Result>): Promise<Result> {
    if (!access.views.includes(view)) throw new Failure("notAllowed");

    try {
      const driver = await openDriver(access, signal);
      const result = await work(driver).finally(() => driver.close?.());

      // A query that was interrupted may end with some of its rows, and no error.
      signal.throwIfAborted();
      return result;
    } catch (error) {
      signal.throwIfAborted();
      throw failureOf(error);
    }
  }

  const describe: Source["describe"] = ({ view }) => using(view, (driver) => driver.columns(view));

  async function read({ view, keyColumn, key, columns }: RecordsQuery): Promise<Records> {
    const selection: Selection = { view, columns, where: [[keyColumn, key]], limit: access.maxRows };
    const found = await using(view, (driver) => driver.rows(selection));

    const lines = found.map((row) => JSON.stringify(row.map(tidied))).sort();
    return { rows: lines.map((line) => JSON.parse(line) as Row), version: hash("sha256", lines.join("\n")) };
  }

  return {
    describe,
    read,

    async test() {
      const tested: Tested[] = [];

      for (const view of access.views) {
        try {
          tested.push({ view, columns: await describe({ view }) });
        } catch (error) {
          signal.throwIfAborted();
          const { text, detail } = failureOf(error);
          tested.push({ view, text, detail });
        }
      }
      return tested;
    },

    async listAttachments(query) {
      const { rows } = await read({ ...query, columns: [query.nameColumn] });
      return [...new Set(rows.flatMap(([name]) => name ?? []))];
    },

    readAttachments({ view, keyColumn, key, nameColumn, name, contentColumn }) {
      const where: Selection["where"] = [
        [keyColumn, key],
        [nameColumn, name],
      ];
      return using(view, (driver) =>
        driver.files({ view, columns: [contentColumn], where, limit: maxNamesakes }),
      );
    },
  };
}
