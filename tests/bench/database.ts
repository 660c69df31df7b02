import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { openDatabase } from "../../server/src/platform/index.ts";
import { embeddedStorage } from "../../server/src/platform/testing.ts";
import { compare, type Row } from "./measure.ts";

const INSERT = `INSERT INTO "Verification" VALUES ($1, '', '', now(), now(), now())`;
const SELECT = `SELECT * FROM "Verification" WHERE id = $1`;

/** What safety costs. Ours is Prisma, pg, a worker thread and fsync. Bare PGlite has none of them. */
export default async function database(): Promise<Row[]> {
  const [ourStorage, bareStorage] = [await embeddedStorage(), await embeddedStorage()];
  const ours = await openDatabase(ourStorage);
  const bare = await PGlite.create(join(bareStorage.folder, "database"));

  const insert = {
    ours: (id: string = randomUUID()) =>
      ours.db.verification.create({ data: { id, identifier: "", value: "", expiresAt: new Date() } }),
    baseline: (id: string = randomUUID()) => bare.query(`${INSERT} RETURNING *`, [id]),
  };
  const read = {
    ours: () => ours.db.verification.findUniqueOrThrow({ where: { id: "known" } }),
    baseline: () => bare.query(SELECT, ["known"]),
  };

  try {
    await insert.ours("known");
    await insert.baseline("known");

    return [
      await compare("durable commit, against bare PGlite with no fsync", insert, 1000),
      await compare("read by id, against bare PGlite", read, 1000),
    ];
  } finally {
    await Promise.all([ours.close(), bare.close()]);
    await Promise.all([ourStorage.remove(), bareStorage.remove()]);
  }
}
