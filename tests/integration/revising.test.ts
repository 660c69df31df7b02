import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { photoOf, scanOf } from "../../server/src/readers/pictures/testing.ts";
import { check, projectOf } from "../../server/src/testing.ts";
import { board, deskAt, equipment, prose, sharedServer, statement } from "./testing.ts";

const team = sharedServer();
const inWan = (typed) => ({ typed, exponent: 4, currency: "CNY" });
const nameless = (liabilities) => statement(liabilities).replace(/编制单位：[^,]*,/, "");
const zipOf = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));

async function desk(client = team.manager, id?: string) {
  const projectId = id ?? (await projectOf(team));
  const project = deskAt(client, projectId);

  return {
    ...project,
    do: (command, { materialId }, more = {}) =>
      project.api.materials[command].mutate({ projectId, materialId, ...more }),
    inUse: async () => (await project.materials()).flatMap(({ file, withdrawn }) => (withdrawn ? [] : file)),
    figuresIn: ({ versionId }) => project.api.facts.ofVersion.query({ projectId, versionId }),
    rowsIn: async ({ versionId }) =>
      (await project.api.facts.rows.query({ projectId, versionId, register: "assets" })).rows,
  };
}

describe("a correction", () => {
  test("outlives a ruling on the figure that took its period when the file was given another date", async () => {
    const project = await desk();
    const sheet = await project.add(
      "示例机械.csv",
      "资产负债表\n2024年12月31日,单位：万元\n项目,期末余额,年初余额\n货币资金,10,20\n资产总计,900,800",
    );
    const cash = async (quote) => (await project.figuresIn(sheet)).find((f) => f.evidence.quote === quote);

    await project.rule(sheet, { action: "correct", id: (await cash("10")).id, ...inWan("11") });
    await project.describe(sheet, { period: "2025-12-31" });
    await project.rule(sheet, { action: "correct", id: (await cash("20")).id, ...inWan("22") });

    expect(await cash("10")).toMatchObject({ period: "2025-12-31", value: "110000.00" });
    expect(await cash("20")).toMatchObject({ period: "2024-12-31", value: "220000.00" });
  });

  test("asks again on its own figure in a new version, after the file was given another date", async () => {
    const project = await desk();
    const dated = (year) => statement(6000).replace("2025年", `${year}年`);
    const sheet = await project.add("报表.csv", dated(2024));
    await project.rule(sheet, {
      action: "correct",
      id: (await project.figuresIn(sheet))[0].id,
      ...inWan("9"),
    });
    await project.describe(sheet, { period: "2025-12-31" });
    const next = await project.add("报表.csv", dated(2025), sheet);

    expect(await project.cell("cash")).toMatchObject({ verdict: "outdated", doubts: ["source"] });
    expect(await project.figuresIn(next)).toHaveLength(4);
  });

  test("stays on its row when the list is mapped anew", async () => {
    const project = await desk();
    const list = await project.add("things.csv", "甲,乙,丙\n车床,A1,100\n车床,A2,100\n车床,A3,100");
    const map = (firstRow, columns) =>
      project.describe(list, { lists: [{ register: "assets", table: { sheet: null }, firstRow, columns }] });
    const values = async () => (await project.rowsIn(list)).map(({ fields }) => fields.appraised_value.value);

    await map(2, { name: 1, appraised_value: 3 });
    const { id } = (await project.rowsIn(list))[1].fields.appraised_value;
    await project.rule(list, {
      action: "correct",
      id,
      row: { register: "assets", position: 1 },
      ...inWan("7"),
    });

    await map(3, { name: 1, appraised_value: 3 });
    expect(await values()).toEqual(["70000.00", "100.00"]);
    await map(2, { name: 1, serial: 2, appraised_value: 3 });
    expect(await values()).toEqual(["100.00", "70000.00", "100.00"]);
  });

  test("of a serial number is counted as asking again in a new version", async () => {
    const project = await desk();
    const list = await project.add("清单.csv", equipment("A1", "A1"));
    const { id } = (await project.rowsIn(list))[1].fields.serial;
    await project.rule(list, {
      action: "correct",
      id,
      row: { register: "assets", position: 1 },
      ...inWan("A2"),
    });
    await project.add("清单.csv", equipment("A1", "A1", "A3"), list);

    expect(await project.api.facts.questions.query({ projectId: project.id })).toMatchObject([
      { unconfirmedCells: 1 },
    ]);
  });

  test("that is kept in a new version which lacks its figure points at no cell of that version", async () => {
    const project = await desk();
    const sheet = await project.add("报表.csv", statement(6000));
    await project.rule(sheet, {
      action: "correct",
      id: (await project.sources("cash"))[0].id,
      ...inWan("9"),
    });
    const next = await project.add("报表.csv", statement(6000).replace("货币资金,1000.00\n", ""), sheet);
    await project.rule(next, { action: "confirm", id: (await project.sources("cash"))[0].id });

    expect(await project.cell("cash")).toMatchObject({
      value: "90000.00",
      evidence: { place: { kind: "file" } },
    });
  });
});

describe("an entered figure", () => {
  const quotation = { place: { kind: "file" }, quote: "" };
  const entry = { action: "enter", item: "inventory", scope: "unspecified", quotation };

  test("moves with its column, and asks again when the file is given another unit", async () => {
    const project = await desk();
    const sheet = await project.add(
      "示例机械.csv",
      "资产负债表\n2024年12月31日\n项目,期末余额,年初余额\n货币资金,10,20\n资产总计,900,800",
    );
    await project.rule(sheet, { ...entry, period: "2024-12-31", typed: "5", exponent: 0, currency: "CNY" });

    await project.describe(sheet, { period: "2025-12-31", scope: "parent" });
    expect(await project.cell("inventory")).toMatchObject({ scope: "parent", verdict: "entered" });

    await project.describe(sheet, { exponent: 4 });
    expect(await project.cell("inventory")).toMatchObject({ value: "5.00", doubts: ["source"] });

    await project.rule(sheet, {
      action: "correct",
      id: (await project.sources("inventory"))[0].id,
      ...inWan("5"),
    });
    expect(await project.sources("inventory")).toMatchObject([{ value: "50000.00", status: "read" }]);
  });

  test("is refused where a colleague has just entered one", async () => {
    const project = await desk();
    const reviewer = await desk(team.reviewer, project.id);
    const sheet = await project.add("报表.csv", statement(6000));
    const blank = { ...entry, period: "2025-12-31" };
    await project.rule(sheet, { ...blank, ...inWan("5") });

    await expect(reviewer.rule(sheet, { ...blank, ...inWan("6") })).rejects.toThrow(
      "changed since you looked",
    );
  });

  test("takes the scope that its material is given", async () => {
    const project = await desk();
    const file = await project.add("示例机械.xyz", "not a format");
    await project.rule(file, { ...entry, period: "2025-12-31", ...inWan("5") });

    for (const scope of ["consolidated", "parent"]) {
      await project.describe(file, { scope });
      expect(await project.cell("inventory")).toMatchObject({ scope, status: "read" });
    }
  });
});

test("a reviewer's choice of a file is of the version that they saw", async () => {
  const project = await desk();
  const reviewer = await desk(team.reviewer, project.id);
  const choose = ({ versionId }) =>
    reviewer.api.facts.choose.mutate({ projectId: project.id, versionId, reason: "Later" });
  await project.add("a.csv", statement(6000));
  const chosen = await project.add("b.csv", statement(7000));
  await choose(chosen);

  await project.add("b.csv", statement(1000), chosen);
  expect(await project.cell("total_liabilities")).toMatchObject({ value: "60000000.00", chosen: null });

  const third = await project.add("c.csv", statement(2000));
  await choose(third);
  await project.do("replace", third, { replacesId: chosen.materialId });
  expect(await project.cell("total_liabilities")).toMatchObject({ value: "20000000.00", chosen: "file" });
});

describe("a guarantor's material does not become the lessee's", () => {
  test.each([
    ["a list, which is the lessee's unless someone says", "清单.csv", equipment("A1"), equipment("A2")],
    ["a form whose name misleads", "示例机械.csv", nameless(1000), nameless(2000)],
    ["a form whose heading misleads", "报表.csv", statement(1000), statement(2000)],
  ])("through a new version of %s", async (_kind, file, first, second) => {
    const project = await desk();
    const { id: partyId } = await project.saveParty({ name: "宏达控股有限公司", role: "guarantor" });
    const material = await project.add(file, first);
    await project.describe(material, { partyId });

    await project.add(file, second, material);
    expect((await project.material(material)).party.id).toBe(partyId);

    await project.do("replace", await project.add(file, first), { replacesId: material.materialId });
    expect((await project.material(material)).party.id).toBe(partyId);
  });

  test("through a new version of a form that gave nothing, and so was never asked about", async () => {
    const project = await desk();
    const [unread, named] = [
      await project.add("a.csv", "甲,乙\n1,2"),
      await project.add("b.csv", statement(1)),
    ];
    await project.add("a.csv", nameless(9000), unread);
    await project.add("b.csv", nameless(2), named);

    expect(await project.questionsOn(unread)).toEqual(["party"]);
    expect((await project.material(named)).party).toMatchObject({ underReview: true });
  });

  test("through another change while its new version is being read", async () => {
    const project = await desk();
    const sheet = await project.add("a.csv", statement(6000, 1, "远山铸造有限公司"));
    const { party } = await project.material(sheet);
    const photo = await photoOf([
      "资产负债表",
      "2025年12月31日 单位：万元",
      "项目|期末余额",
      "资产总计|9,000.00",
    ]);

    await team.manager.upload(project.id, "a.jpg", photo, sheet.materialId);
    await project.add("b.csv", statement(5000));
    expect((await project.material(sheet)).party).toEqual(party);
  });

  test("through a file name that has the deal's name beside the role", async () => {
    const project = await desk();
    await project.add("报表.csv", statement(6000));
    const form = await project.add("示例机械有限公司项目-担保人报表.csv", nameless(9000));

    expect(await project.questionsOn(form)).toEqual(["party"]);
    expect((await project.cell("total_liabilities")).differs).toBe(false);
  });

  test("through the list in a file that nobody has claimed", async () => {
    const project = await desk();
    const file = await project.add("附件.csv", `${nameless(9000)}\n\n${equipment("A1", "A1")}`);
    expect(await project.material(file)).toMatchObject({ awaitsParty: true, rowCounts: { assets: 2 } });

    await check(team.manager, project.id);
    expect(await board(team.manager, project.id)).not.toHaveProperty(["asset.duplicate"]);
  });
});

test("a party that was given its role and later renamed keeps its materials", async () => {
  const project = await desk();
  const sheet = await project.add("a.csv", statement(6000, 4000, "远山铸造有限公司"));
  const [, { id: partyId, name }] = await project.parties();
  await project.saveParty({ partyId, name, role: "guarantor" });
  await project.saveParty({ partyId, name: "青峰重工有限公司", role: "guarantor" });

  expect((await project.material(sheet)).party).toMatchObject({ id: partyId });
  expect(await project.parties()).toHaveLength(2);
});

describe("a finding is not doubled when its party", () => {
  async function imbalancesAfter(project, change) {
    await check(team.manager, project.id);
    await change();
    await check(team.manager, project.id);

    const findings = await project.api.findings.list.query({ projectId: project.id });
    return findings.filter(({ code }) => code === "financial.balance");
  }

  test("turns out to be the company, under a name that is typed in short", async () => {
    const project = await desk();
    await project.add("a.csv", statement(6000, 1, "远山铸造有限公司"));
    const rename = () =>
      project.api.projects.rename.mutate({ projectId: project.id, name: "Lease", company: "远山铸造" });

    expect(await imbalancesAfter(project, rename)).toHaveLength(1);
  });

  test("was known by its role, and a later material names it", async () => {
    const project = await desk();
    await project.add("担保人报表.csv", statement(6000, 1).replace(/编制单位：[^,]*,/, ""));
    const name = () => project.add("尽调.txt", `${prose(1)}\n本项目由远山铸造有限公司提供连带责任保证。`);

    expect(await imbalancesAfter(project, name)).toHaveLength(1);
  });
});

describe("an archive", () => {
  const files = { "a.csv": statement(1000), "b.csv": statement(2000) };

  test("brings back no file that was withdrawn by itself, when it is read again or restored", async () => {
    const project = await desk();
    const archive = await project.add("资料.zip", zipOf(files));
    await project.do("withdraw", { materialId: (await project.materials())[1].id });

    await project.describe(archive, {});
    expect(await project.inUse()).toEqual(["资料.zip", "b.csv"]);

    await project.do("withdraw", archive);
    await project.do("restore", archive);
    expect(await project.inUse()).toEqual(["资料.zip", "b.csv"]);
  });

  test("does not take away a file that a later archive also holds", async () => {
    const project = await desk();
    const old = await project.add("旧.zip", zipOf(files));
    await project.add("新.zip", zipOf({ ...files, "b.csv": statement(3000) }));
    await project.do("withdraw", old);

    expect(await project.inUse()).toEqual(["a.csv", "新.zip", "b.csv"]);
  });
});

test("a figure typed on joined photos asks again when one more is joined", async () => {
  const project = await desk();
  const join = (...materialIds) => project.api.materials.join.mutate({ projectId: project.id, materialIds });
  const ids = [];
  for (const page of [1, 2, 3])
    ids.push((await project.add(`${page}.jpg`, await photoOf([`Page ${page}`]))).materialId);

  const quotation = { place: { kind: "file" }, quote: "" };
  const entry = { action: "enter", item: "cash", period: "2025-12-31", scope: "unspecified", quotation };
  await project.rule(await join(ids[0], ids[1]), { ...entry, ...inWan("9") });
  const all = await join((await project.materials()).at(-1).id, ids[2]);

  expect(await project.figuresIn(all)).toMatchObject([
    { value: "90000.00", ruling: { verdict: "outdated" } },
  ]);

  await project.do("separate", { materialId: (await project.materials())[0].id });
  expect(await project.inUse()).toEqual(["1.jpg", "2.jpg", "3.jpg"]);
});

test("a scan that lies on its side says how to turn it", async () => {
  const project = await desk();
  const rows = ["资产负债表", "项目|期末余额", "货币资金|1,250.00", "资产总计|10,000.00"];
  const { versionId } = await project.add("扫描.pdf", await scanOf(rows, { turn: 90 }));
  const { excerpt } = await project.api.materials.view.query({ projectId: project.id, versionId });

  expect(excerpt).toMatchObject({ kind: "pages", turns: [expect.closeTo(270, -1)] });
});

test("what waits for a person is counted by the table's cells, for each party", async () => {
  const project = await desk();
  const waiting = () => project.api.facts.waiting.query({ projectId: project.id });
  const unitless = (text) => text.replace(",单位：万元", "");
  await project.add("a.csv", statement(6000));
  await project.add("b.csv", statement(7000));
  await project.add("c.csv", unitless(statement(1, 9999, "远山铸造有限公司")));
  const [, other] = await project.parties();

  expect(await waiting()).toEqual([
    { partyId: null, scope: "unspecified", count: 2 },
    { partyId: other.id, scope: "unspecified", count: 4 },
  ]);
});

test("a photo that is kept for reviewers takes with it whatever it was joined into", {
  tags: ["once"],
}, async () => {
  const project = await desk();
  const projectId = project.id;
  const loose = await project.add("1.jpg", await photoOf(["Page 1"]));
  const archive = await project.add("photos.zip", zipSync({ "2.jpg": await photoOf(["Page 2"]) }));
  const packed = (await project.materials()).find(({ archiveId }) => archiveId === archive.materialId);
  await project.api.materials.join.mutate({ projectId, materialIds: [loose.materialId, packed.id] });

  await team.reviewer.api.materials.share.mutate({
    projectId,
    materialId: archive.materialId,
    view: "reviewers",
  });
  expect(await project.materials()).toEqual([]);
});
