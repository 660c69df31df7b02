import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { check, draft, projectOf } from "../../server/src/testing.ts";
import { board, deskAt, equipment, sharedServer, statement } from "./testing.ts";

const team = sharedServer();
const unit = { exponent: 4, currency: "CNY" };
const wholeOf = ({ versionId }) => ({ versionId, place: { kind: "file" }, quote: "" });

async function open(register) {
  const projectId = await projectOf(team);
  const desk = deskAt(team.manager, projectId);
  const [{ id: partyId }] = await desk.parties();

  const as = ({ api }) => {
    const place = { projectId, partyId, register };
    const table = (more = {}) => api.registers.table.query({ ...place, ...more });

    return {
      table,
      labels: async (more = {}) => (await table(more)).rows.map(({ label }) => label),
      history: () => api.registers.history.query(place),
      add: (rows, more = {}) => api.registers.add.mutate({ ...place, rows, unit, evidence: null, ...more }),
      stateEmpty: (evidence = null) => api.registers.stateEmpty.mutate({ ...place, evidence }),
      change: (number, revision, row, evidence = null) =>
        api.registers.change.mutate({ projectId, number, revision, row, unit, evidence }),
      remove: (number, revision) =>
        api.registers.remove.mutate({ projectId, entries: [{ number, revision }] }),
    };
  };

  async function resultOf(code) {
    const { id: runId } = await check(team.manager, projectId);
    const { checks } = await desk.api.runs.get.query({ projectId, runId });
    return checks.find((each) => each.code === code)?.result;
  }

  return { projectId, desk, resultOf, manager: as(team.manager), reviewer: as(team.reviewer) };
}

test("what is only stated raises an issue, and passes only once it has evidence that is in use", async () => {
  const { desk, manager, resultOf } = await open("assets");
  const machine = (value) => ({ name: "数控车床", serial: "SN-1", appraised_value: value });

  const [number] = await manager.add([machine("4000万")]);
  expect(await resultOf("asset.value_coverage")).toBe("issue");

  await manager.change(number, 1, machine("9,000"));
  expect(await resultOf("asset.value_coverage")).toBe("unknown");
  expect(await resultOf("asset.duplicate")).toBe("unknown");

  const letter = await desk.add("说明.txt", "数控车床的评估价值见附件。");
  await manager.change(number, 2, machine("9,000"), wholeOf(letter));
  expect(await resultOf("asset.value_coverage")).toBe("pass");

  await desk.api.materials.withdraw.mutate({ projectId: desk.id, materialId: letter.materialId });
  expect(await resultOf("asset.value_coverage")).toBe("unknown");
});

test("a typed machine that repeats a listed one is a duplicate, which cites both", async () => {
  const { projectId, desk, manager } = await open("assets");
  await desk.add("清单.csv", equipment("SN-1", "SN-2"));
  await manager.add([{ name: "车床", serial: "sn 2" }], { note: "By telephone" });
  await check(team.manager, projectId);

  const { id: findingId } = (await board(team.manager, projectId))["asset.duplicate"];
  const finding = JSON.stringify(await desk.api.findings.get.query({ projectId, findingId }));
  expect(finding).toContain('"kind":"stated"');
  expect(finding).toContain("清单.csv");
  expect(await manager.labels({ onlyAttention: true })).toEqual(["SN-2", "SN-2"]);
});

test("two files and a paste of one table count once, and the Word file owns up to what is stated", async () => {
  const { projectId, desk, manager } = await open("borrowings");
  const loans = "示例机械有限公司借款明细\n贷款银行,余额（万元）\n工商银行,1000\n工商银行,1000";
  await desk.add("报表.csv", statement(6000));
  const { versionId } = await desk.add("借款.csv", loans);
  await desk.add("借款（副本）.csv", `${loans}\n合计,2000`);
  await manager.add([
    { lender: "工商银行", balance: "1000" },
    { lender: "林远", balance: "300万", rate: "5.2%", due_date: "2026/3/1" },
  ]);

  const { rows, totals } = await manager.table();
  expect(rows.map(({ sources }) => sources.length)).toEqual([3, 2, 1]);
  expect(totals).toEqual([{ field: "balance", currency: "CNY", value: "23000000" }]);

  const evidence = { versionId, place: { kind: "file" }, quote: "" };
  await manager.add([{ lender: "远山小贷", balance: "200万" }], { evidence });

  await draft(team.manager, projectId);
  const { url } = await desk.api.reports.export.mutate({ projectId });
  const parts = unzipSync(new Uint8Array(await (await desk.request(url)).arrayBuffer()));
  expect(strFromU8(parts["word/document.xml"])).toContain("CNY 3.00 million (stated, unverified)");
  expect(strFromU8(parts["word/footnotes.xml"])).toContain("stated, unverified. Entered by hand by Manager.");
  expect(strFromU8(parts["word/footnotes.xml"])).toContain("vouched for by Manager, not read from the file.");
});

test("a table that names nobody waits for its party, and a guarantor's is the guarantor's", async () => {
  const { desk, manager } = await open("borrowings");
  const loans = "贷款银行,余额（万元）\n工商银行,1000";
  const nameless = await desk.add("借款.csv", loans);
  await desk.add("明细.csv", `担保人借款明细\n${loans}`);
  const [, guarantor] = await desk.parties();

  expect(await desk.questionsOn(nameless)).toEqual(["party"]);
  expect(await manager.table()).toMatchObject({ total: 0, awaitingParty: [{ file: "借款.csv" }] });
  expect(await manager.labels({ partyId: guarantor.id })).toEqual(["工商银行"]);
});

test("a cell that was read is corrected as people type it", async () => {
  const { desk, manager } = await open("owners");
  const list = await desk.add("股权.csv", "示例机械有限公司股权结构\n股东,持股比例\n林远,60%");
  const { rows } = await desk.api.facts.rows.query({
    projectId: desk.id,
    versionId: list.versionId,
    register: "owners",
  });
  const correct = (typed) =>
    desk.rule(list, {
      action: "correct",
      id: rows[0].fields.share.id,
      row: { register: "owners", position: 0 },
      typed,
      ...unit,
    });

  await expect(correct("most")).rejects.toThrow("percentage");
  await correct("100%");
  expect((await manager.table()).rows[0].fields.share).toMatchObject({
    text: "1",
    evidence: { quote: "60%" },
  });
});

test("a batch is saved whole or not at all, a stale change is refused, and history stays", async () => {
  const { manager, reviewer } = await open("borrowings");
  await expect(manager.add([{ lender: "甲" }, { lender: "乙", due_date: "明年" }])).rejects.toThrow(
    "Row 2, Due date",
  );
  expect(await manager.labels()).toEqual([]);

  const [first, second] = await manager.add([{ lender: "甲" }, { lender: "乙" }]);
  await reviewer.change(first, 1, { lender: "丙" });
  await expect(manager.remove(first, 1)).rejects.toThrow("has changed since you looked");
  await expect(manager.remove(first, 2)).rejects.toThrow("only a reviewer");
  await manager.remove(second, 1);

  expect(await manager.labels()).toEqual(["丙"]);
  expect((await manager.history()).map(({ cells, removed }) => `${cells.lender.text} ${removed}`)).toEqual([
    "乙 true",
    "丙 false",
    "乙 false",
    "甲 false",
  ]);

  const other = await open("borrowings");
  await expect(other.manager.remove(first, 2)).rejects.toThrow("could not be found");
});

test("having none differs from nothing known, and passes only with evidence", async () => {
  const { desk, manager, resultOf } = await open("guarantees");
  const sheet = await desk.add("报表.csv", statement(6000));
  const [number] = await manager.stateEmpty();

  await expect(manager.stateEmpty()).rejects.toThrow("has changed since you looked");
  expect((await manager.table()).empty).toMatchObject({ evidence: { place: { kind: "stated" } } });
  expect(await resultOf("support.guarantees_to_equity")).toBe("unknown");

  await manager.change(number, 1, {}, wholeOf(sheet));
  expect(await resultOf("support.guarantees_to_equity")).toBe("pass");
});

test("an entry has the audience of its material, also when that is narrowed later", async () => {
  const { projectId, desk, manager, reviewer } = await open("assets");
  const letter = await desk.add("密函.txt", "另有一台设备。");
  const [number] = await reviewer.add([{ name: "秘密设备", appraised_value: "10" }], {
    evidence: wholeOf(letter),
  });
  await check(team.manager, projectId);
  expect(await manager.labels()).toEqual(["秘密设备"]);
  expect(await board(team.manager, projectId)).toHaveProperty(["asset.value_coverage"]);

  await team.reviewer.api.materials.share.mutate({
    projectId,
    materialId: letter.materialId,
    view: "reviewers",
  });
  expect(await board(team.manager, projectId)).not.toHaveProperty(["asset.value_coverage"]);
  expect([await manager.labels(), await manager.history()]).toEqual([[], []]);
  await expect(manager.remove(number, 1)).rejects.toThrow("could not be found");
  await expect(manager.add([{ name: "甲" }], { evidence: wholeOf(letter) })).rejects.toThrow(
    "could not be found",
  );

  await check(team.manager, projectId);
  expect(await board(team.manager, projectId)).not.toHaveProperty(["asset.value_coverage"]);
  expect(await board(team.reviewer, projectId)).toHaveProperty(["asset.value_coverage"]);
});

test("entries follow a party that is merged, and keep it from being removed", async () => {
  const { projectId, desk, manager } = await open("owners");
  const [lessee] = await desk.parties();
  const { id: partyId } = await desk.saveParty({ name: "旧称公司", role: "other" });
  await manager.add([{ name: "林远", share: "100%" }], { partyId });

  await expect(desk.api.parties.remove.mutate({ projectId, partyId })).rejects.toThrow("still hold entries");
  await desk.api.parties.merge.mutate({ projectId, partyId, intoId: lessee.id });
  expect(await manager.labels()).toEqual(["林远"]);
});

test("a long list comes a page at a time", async () => {
  const { desk, manager } = await open("assets");
  await desk.add("清单.csv", equipment(...Array.from({ length: 250 }, (_, index) => `SN-${index + 1}`)));

  expect(await manager.table({ offset: 900 })).toMatchObject({
    total: 250,
    offset: 200,
    rows: { length: 50 },
  });
  expect(await manager.labels({ sought: "sn 250" })).toEqual(["SN-250"]);
});
