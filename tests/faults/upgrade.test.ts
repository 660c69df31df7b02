import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { mapValues } from "@tieout/shared";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../server/src/platform/index.ts";
import { migrate, readMigrations } from "../../server/src/platform/migrate.ts";
import { testStorage } from "../../server/src/platform/testing.ts";
import { check, password, sectionsOf, signIn, spawnServer } from "../../server/src/testing.ts";
import { board } from "../integration/testing.ts";

/** Each file in `stored/` holds the rows and files that Tieout wrote when its last migration had that number. */
async function storedAt(number: string) {
  const { tables, files } = JSON.parse(
    gunzipSync(await readFile(join(import.meta.dirname, `stored/${number}.json.gz`))).toString(),
  );
  const storage = await testStorage();
  const database = await openDatabase(storage);

  await database.pool.query("DROP SCHEMA public, tieout CASCADE; CREATE SCHEMA public");
  await migrate(database.pool, (await readMigrations()).slice(0, Number(number)));

  const client = await database.pool.connect();
  await client.query("SET session_replication_role = replica");
  for (const [table, rows] of Object.entries(tables))
    await client.query(
      `INSERT INTO "${table}" SELECT * FROM jsonb_populate_recordset(NULL::"${table}", $1)`,
      [JSON.stringify(rows)],
    );
  client.release();
  await database.close();

  for (const [name, bytes] of Object.entries<string>(files)) {
    const path = join(storage.folder, "files", name);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, Buffer.from(bytes, "base64"));
  }

  return { storage, projectId: tables.Project[0].id };
}

test("a project from before decisions had a history keeps its findings, reasons, runs and report", async () => {
  const { storage, projectId } = await storedAt("0002");
  const server = await spawnServer(storage);
  onTestFinished(async () => {
    await server.stop();
    await storage.remove();
  });

  const reviewer = await signIn(server.url, "email", { email: "reviewer@example.com", password });
  const { api } = reviewer;
  const asStored = {
    "financial.source_conflict": {
      status: "resolved",
      decision: { outcome: "explained", reason: "A shareholder's loan", by: { name: "Reviewer" } },
    },
    "financial.cash_flow_missing": { status: "not_applicable", decision: { reason: "A small enterprise" } },
    "asset.duplicate": { status: "resolved", decision: null },
    "asset.value_coverage": { status: "to_review", detail: { zh: expect.stringContaining("108.00%") } },
  };

  const findings = await board(reviewer, projectId);
  expect(findings).toMatchObject(asStored);
  expect(
    await api.findings.get.query({ projectId, findingId: findings["financial.source_conflict"].id }),
  ).toMatchObject({
    decisions: [{ standing: true }, { standing: false, reason: "A first opinion" }],
    results: [{ run: 2 }, { run: 1 }],
  });

  const { runs } = await api.runs.list.query({ projectId });
  const records = await Promise.all(runs.map(({ id: runId }) => api.runs.get.query({ projectId, runId })));
  expect(records.map(({ summary }) => mapValues(summary, ({ length }) => length))).toMatchObject([
    { raised: 0, resolved: 1, stillOpen: 1 },
    { raised: 4, resolved: 0, stillOpen: 0 },
  ]);

  expect((await sectionsOf(reviewer, projectId)).length).toBeGreaterThan(5);
  await api.reports.export.mutate({ projectId });

  expect(await check(reviewer, projectId)).toMatchObject({
    status: "completed",
    summary: { askedAgain: [], reopened: [] },
  });
  expect(await board(reviewer, projectId)).toMatchObject(asStored);
  expect(server.output()).not.toContain("failed");
});
