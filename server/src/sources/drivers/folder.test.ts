import { symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { utils, write } from "@e965/xlsx";
import { afterAll, beforeAll, expect, test } from "vitest";
import { openSource } from "../source.ts";
import { attachment, company, csvOf, folderSource } from "../testing.ts";

let made;
beforeAll(async () => void (made = await folderSource()));
afterAll(() => made.remove());

const sourceOf = (...views) =>
  openSource({ ...made.settings, secret: "", views }, new AbortController().signal);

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

test("gives as an attachment no file of its folder that the admin did not allow", async () => {
  await writeFile(join(made.path, "wages.csv"), "company\na");
  await writeFile(join(made.path, "list.csv"), "folder,name,path\na,wages,wages.csv");
  const file = { ...made.attachments, view: "list.csv", key: "a", name: "wages" };

  await expect(sourceOf("list.csv").readAttachments(file)).rejects.toMatchObject({ reason: "notAllowed" });
  expect(await sourceOf("list.csv", "wages.csv").readAttachments(file)).toHaveLength(1);
});

test("refuses a column that is there twice, and a key that is merged over its rows", async () => {
  const merged = utils.aoa_to_sheet([
    ["id", "amount"],
    ["a", 1],
    [null, 2],
  ]);
  merged["!merges"] = [utils.decode_range("A2:A3")];
  await writeFile(join(made.path, "merged.xlsx"), write(utils.book_new(merged), { type: "buffer" }));
  await writeFile(join(made.path, "twice.csv"), "id,amount,amount\na,1,2");

  for (const view of ["merged.xlsx", "twice.csv"]) {
    const reading = sourceOf(view).read({ view, keyColumn: "id", key: "a", columns: ["amount"] });
    await expect(reading).rejects.toMatchObject({ reason: "malformed" });
  }
});

test("takes a workbook's stored numbers and dates, not their rounded display", async () => {
  const cell = (v, z) => ({ t: "n", v, z });
  const row = [
    cell(42, "00000"),
    cell(46022, "d/m/yy"),
    cell(1234.5678, "#,##0"),
    cell(0.1 + 0.2),
    cell(0.0435, "0%"),
  ];
  const columns = ["id", "day", "amount", "sum", "share"];
  const book = utils.book_new(utils.aoa_to_sheet([columns, row]));
  await writeFile(join(made.path, "a.xlsx"), write(book, { type: "buffer" }));

  const { rows } = await sourceOf("a.xlsx").read({ view: "a.xlsx", keyColumn: "id", key: "00042", columns });
  expect(rows).toEqual([["00042", "2025-12-31", "1234.5678", "0.3", "4.35%"]]);
});
