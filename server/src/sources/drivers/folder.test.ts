import { symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { utils, write } from "@e965/xlsx";
import { afterAll, beforeAll, expect, test } from "vitest";
import { openSource } from "../source.ts";
import { attachment, company, csvOf, folderSource } from "../testing.ts";

let made;
beforeAll(async () => void (made = await folderSource()));
afterAll(() => made.remove());

const sourceOf = (view) =>
  openSource({ ...made.settings, secret: "", views: [view] }, new AbortController().signal);

test("reaches nothing beside its folder, by a path or by a link", async () => {
  // Its name starts as the folder's does.
  const beside = `${made.path}-private.csv`;
  await writeFile(beside, "company\na");
  await symlink(beside, join(made.path, "link.csv"));
  await symlink(join(made.path, ".."), join(made.path, "up"));
  await symlink(beside, join(made.path, "papers", company, "link.txt"));

  const ways = [beside, "../exports-private.csv", "link.csv", "up/exports-private.csv"];
  await writeFile(
    join(made.path, "index.csv"),
    csvOf([["folder", "name", "path"], ...ways.map((way) => [company, way, way])]),
  );

  for (const way of ways) {
    const file = { ...made.attachments, view: "index.csv", key: company, name: way };
    await expect(sourceOf(way).describe({ view: way })).rejects.toMatchObject({ reason: "outside" });
    await expect(sourceOf("index.csv").readAttachments(file)).rejects.toMatchObject({ reason: "outside" });
  }
  expect(await sourceOf("papers").listAttachments({ ...made.attachments, key: company })).toEqual([
    attachment.name,
  ]);
});

test("takes a workbook's stored numbers and dates, not their rounded display", async () => {
  const cell = (v, z) => ({ t: "n", v, z });
  const row = [
    cell(42, "00000"),
    cell(46022, "d/m/yy"),
    cell(1234.5678, "#,##0"),
    cell(0.1 + 0.2),
    cell(0.51, "0%"),
  ];
  const columns = ["id", "day", "amount", "sum", "share"];
  const book = utils.book_new(utils.aoa_to_sheet([columns, row]));
  await writeFile(join(made.path, "a.xlsx"), write(book, { type: "buffer" }));

  const { rows } = await sourceOf("a.xlsx").read({ view: "a.xlsx", keyColumn: "id", key: "00042", columns });
  expect(rows).toEqual([["00042", "2025-12-31", "1234.5678", "0.3", "51%"]]);
});
