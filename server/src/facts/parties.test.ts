import { expect, test } from "vitest";
import { read, type TestFile, vocabulary, word, workbook } from "./extraction/testing.ts";
import { attributeParties } from "./parties.ts";

const lessee = "青禾（苏州）精密机械有限公司";
const guarantor = "青禾控股集团有限公司";

function statement(company: string | null, name = "报表.xlsx"): TestFile {
  const caption = ["资产负债表", company ? `编制单位：${company}` : "", "2025年12月31日|单位：元"];
  return workbook({ a: [...caption, "项目|期末余额", "资产总计|900"] }, name);
}

async function attribute(typed: string | null, ...files: TestFile[]) {
  const materials = await Promise.all(
    files.map(async (file) => ({ file: file.name, ...(await read(file)) })),
  );
  const attribution = attributeParties(materials, typed, vocabulary);

  return { ...attribution, owners: files.map((_, index) => attribution.partyOf(index, null)) };
}

test("one company's file is its own, whatever the file is called", async () => {
  expect(await attribute(null, statement(guarantor, "担保人报表.xlsx"))).toMatchObject({
    underReview: guarantor,
    owners: [null],
  });
});

test("the due diligence report says who is under review", async () => {
  const report = word(`关于${lessee}融资租赁项目的尽职调查报告`, `本项目由${guarantor}提供连带责任保证。`);
  const { underReview, parties, owners, partyOf } = await attribute(
    null,
    statement(guarantor),
    statement(guarantor),
    statement(lessee),
    report,
  );

  expect(underReview).toBe(lessee);
  expect(parties).toEqual([{ name: guarantor, role: "guarantor", aliases: [] }]);
  expect(owners).toEqual([guarantor, guarantor, null, null]);
  expect([partyOf(3, "guarantor"), partyOf(0, "lessee")]).toEqual([guarantor, null]);
});

test("a lessor's letterhead is not the subject of its report", async () => {
  const report = word("远东通达融资租赁有限公司", "尽职调查报告", [
    "承租人|" + lessee,
    "担保人|" + guarantor,
  ]);
  expect((await attribute(null, report, statement(guarantor), statement(lessee))).owners).toEqual([
    null,
    guarantor,
    null,
  ]);
});

test("a file's name marks a guarantor's statements", async () => {
  expect((await attribute(null, statement(guarantor, "担保人报表.xlsx"), statement(null))).owners).toEqual([
    guarantor,
    null,
  ]);
  expect((await attribute(null, statement(null, "保证人报表.xlsx"), statement(lessee))).owners).toEqual([
    "担保人",
    null,
  ]);
  expect(
    (await attribute(lessee, statement(guarantor), statement(null, "青禾控股2024.xlsx"))).owners,
  ).toEqual([guarantor, guarantor]);
});

test.each([
  "青禾(苏州)精密机械有限公司",
  "青禾精密",
  "青禾（苏州）精密机械",
  " 青禾苏州精密机械有限责任公司 ",
])("the typed name %j finds the lessee", async (typed) => {
  const { underReview, owners } = await attribute(
    typed,
    statement(guarantor),
    statement(lessee),
    statement(null),
  );
  expect([underReview, owners]).toEqual([typed, [guarantor, null, null]]);
});

test("another company's statements stay its own, even when they are the only ones", async () => {
  expect((await attribute(lessee, statement(guarantor))).owners).toEqual([guarantor]);
});

test("a statement under the lessee's short name is the lessee's", async () => {
  const report = word(`${lessee}尽职调查报告`);
  expect((await attribute(null, report, statement("青禾精密"))).owners).toEqual([null, null]);
});

test("English names match whatever their case and legal form", async () => {
  const report = word(
    "Due Diligence Report",
    "Lessee: Greenfield Tools Co., Ltd.",
    'Granite Holdings Limited (the "Guarantor") owns it.',
  );
  const { owners, parties } = await attribute(
    null,
    report,
    statement("GREENFIELD TOOLS LIMITED"),
    statement("Granite Holdings Ltd"),
  );

  expect(owners).toEqual([null, null, "Granite Holdings Limited"]);
  expect(parties).toMatchObject([{ role: "guarantor" }]);
});
