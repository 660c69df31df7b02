/** Each kept plan takes some tens of kilobytes. */
const mostStatements = 1500;
/** A statement over a long list is seldom sent twice. */
const mostParameters = 40;

/**
 * A kept plan may have been made while a table was still small, and would go on scanning it whole until it is next
 * analysed. This makes it use an index wherever there is one.
 */
export const PREFER_INDEXES = "SET enable_seqscan = off";

/** Names statements so that the database parses and plans each once, which is half of its work. "" names none. */
export function statementNames(): (query: { sql: string; args: unknown[] }) => string {
  const names = new Map<string, string>();

  return ({ sql, args }) => {
    if (!names.has(sql) && names.size < mostStatements && args.length <= mostParameters)
      names.set(sql, `kept_${names.size}`);

    return names.get(sql) ?? "";
  };
}
