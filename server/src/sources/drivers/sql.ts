import { Failure } from "../failures.ts";
import { type Driver, demandColumns, demandFew, maxBytes, maxCharacters, type Selection } from "./driver.ts";

/** A read-only session, and how its SQL differs from others'. */
export interface Session {
  /** The mark that goes round a name. */
  quote: string;
  asText(expression: string): string;
  /** An exact comparison. `bind` gives a placeholder for the value, each time that it is called. */
  equals(expression: string, bind: () => string): string;
  placeholder(position: number): string;
  query(sql: string, values: string[]): Promise<{ columns: string[]; rows: unknown[][] }>;
  close(): Promise<void>;
}

/** All the SQL that reads a source. Its views are the admin's, its columns the database's own, and its values bound. */
export function sqlDriver(session: Session): Driver {
  const { quote } = session;
  const quoted = (name: string) => quote + name.replaceAll(quote, quote + quote) + quote;
  const from = (view: string) => `FROM ${view.split(".").map(quoted).join(".")}`;
  const columns = async (view: string) => (await session.query(`SELECT * ${from(view)} LIMIT 0`, [])).columns;

  async function run(selection: Selection, output: (column: string) => string): Promise<unknown[][]> {
    const { view, where, limit } = selection;
    demandColumns(selection, await columns(view));

    const values: string[] = [];
    const outputs = selection.columns.map((column) => output(quoted(column)));
    const conditions = where.map(([column, value]) =>
      session.equals(quoted(column), () => session.placeholder(values.push(value))),
    );

    // The one row too many shows that the limit was passed.
    const sql = `SELECT ${outputs.join(", ")} ${from(view)} WHERE ${conditions.join(" AND ")} LIMIT ${limit + 1}`;
    return demandFew((await session.query(sql, values)).rows, selection);
  }

  return {
    columns,
    close: () => session.close(),

    async rows(selection) {
      // Likewise the one character too many.
      const rows = await run(
        selection,
        (column) => `SUBSTR(${session.asText(column)}, 1, ${maxCharacters + 1})`,
      );
      return rows.map((row) => row.map((value) => (typeof value === "string" ? value : null)));
    },

    async files(selection) {
      const size = (column: string) => `OCTET_LENGTH(${column})`;
      const rows = await run(
        selection,
        (column) => `${size(column)}, CASE WHEN ${size(column)} <= ${maxBytes} THEN ${column} END`,
      );

      return rows.map(([length, bytes]) => {
        if (bytes instanceof Uint8Array) return bytes;
        throw new Failure(Number(length) > maxBytes ? "size" : "malformed");
      });
    },
  };
}

/**
 * A server goes on with a query whose client has left, so `kill` ends the session from another. Gives a function that
 * stops watching, and waits for a kill that is under way.
 */
export function killOnAbort(signal: AbortSignal, kill: () => Promise<void>): () => Promise<void> {
  let killing: Promise<void> | undefined;

  // If this fails too, the server's own time limit ends the query.
  const start = () => void (killing = kill().catch(() => undefined));
  signal.addEventListener("abort", start);

  return async () => {
    signal.removeEventListener("abort", start);
    await killing;
  };
}
