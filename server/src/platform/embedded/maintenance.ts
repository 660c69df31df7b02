import type { Pool } from "pg";

/** Autovacuum's own default thresholds. */
const TABLES_DUE = `
  SELECT relid::regclass::text AS name
  FROM pg_stat_all_tables JOIN pg_class ON pg_class.oid = relid
  WHERE n_dead_tup > 50 + 0.2 * reltuples
     OR (n_mod_since_analyze > 50 + 0.1 * reltuples AND relkind = 'r' AND schemaname <> 'pg_catalog')
     OR age(relfrozenxid) > 200000000`;

/**
 * Does the work of the background processes that PGlite lacks. Each table is a statement of its own, so that
 * other queries get the connection in between.
 */
export async function maintain(pool: Pool): Promise<void> {
  await pool.query("SELECT pg_stat_force_next_flush()");
  const due = await pool.query<{ name: string }>(TABLES_DUE);

  for (const table of due.rows) {
    await pool.query(`VACUUM (ANALYZE) ${table.name}`);
  }

  await pool.query("CHECKPOINT");
}
