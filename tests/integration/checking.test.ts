import { mapValues } from "@tieout/shared";
import { describe, expect, test } from "vitest";
import { check, projectOf, until } from "../../server/src/testing.ts";
import { board, equipment, prose, sharedServer, statement, troubledProject } from "./testing.ts";

const team = sharedServer();

const statuses = async (projectId) =>
  Object.fromEntries(
    Object.values(await board(team.manager, projectId)).map(({ code, status }) => [code, status]),
  );

const countsAfterCheck = async (projectId) =>
  mapValues((await check(team.manager, projectId)).summary, ({ length }) => length);

const materialsOf = (projectId) =>
  until(async () => {
    const materials = await team.manager.api.materials.list.query({ projectId });
    return materials.every(({ status }) => status !== "reading") && materials;
  });

describe("a check", () => {
  test("raises findings that lead to both sides", async () => {
    const { projectId, sheet } = await troubledProject(team);
    const { api } = team.viewer;
    const findings = await board(team.viewer, projectId);

    expect(Object.keys(findings).toSorted()).toEqual([
      "asset.duplicate",
      "asset.value_coverage",
      "financial.cash_flow_missing",
      "financial.source_conflict",
    ]);
    expect(findings["asset.value_coverage"].detail.zh).toContain("108.00%");

    const { evidence } = await api.findings.get.query({
      projectId,
      findingId: findings["financial.source_conflict"].id,
    });
    expect(evidence).toMatchObject([
      { file: "报表.csv", place: { cell: "B6" } },
      { file: "尽调.txt", quote: expect.stringContaining("7000.00") },
    ]);

    const { excerpt } = await api.materials.view.query({ projectId, versionId: sheet.versionId, row: 6 });
    expect(excerpt.rows[6 - excerpt.firstRow][1].text).toBe("6000.00");
  });

  test("that passed leads to its evidence too, in the version that it read", async () => {
    const { projectId, sheet } = await troubledProject(team);
    const { api } = team.viewer;
    const { run } = await api.runs.status.query({ projectId });
    await team.manager.upload(projectId, "报表.csv", statement(7000), sheet.materialId);
    await check(team.manager, projectId);

    const { checks } = await api.runs.get.query({ projectId, runId: run.id });
    const { id: checkId, result } = checks.find(({ code }) => code === "financial.balance");
    expect(result).toBe("pass");
    expect(await api.runs.evidence.query({ projectId, checkId })).toMatchObject(
      ["10000.00", "6000.00", "4000.00"].map((quote) => ({ quote, versionId: sheet.versionId })),
    );
  });

  test("started twice at once runs once, and records each step", async () => {
    const projectId = await projectOf(team);
    await team.manager.upload(projectId, "报表.csv", statement(6000));

    const runs = await Promise.all([check(team.manager, projectId), check(team.reviewer, projectId)]);

    expect(runs.map(({ number, status }) => [number, status])).toEqual([
      [1, "completed"],
      [1, "completed"],
    ]);

    const { steps, components } = await team.viewer.api.runs.get.query({ projectId, runId: runs[0].id });
    expect(steps.map(({ executor }) => executor)).toEqual(
      expect.arrayContaining(["read_materials", "take_snapshot", "apply_rules", "publish_findings"]),
    );
    for (const step of steps) {
      expect(step).toMatchObject({
        status: "done",
        attempts: 1,
        error: null,
        inputHash: expect.stringMatching(/^\w{64}$/),
      });
      expect(step.finishedAt >= step.startedAt).toBe(true);
      expect(components.map(({ id }) => id)).toContain(step.componentId);
    }
  });

  test("of two projects at once shares nothing", async () => {
    const [troubled, other] = await Promise.all([troubledProject(team), projectOf(team)]);
    await team.manager.upload(other, "清单.csv", equipment("SN-1", "SN-2", "SN-3"));
    await Promise.all([check(team.manager, troubled.projectId), check(team.manager, other)]);

    expect(await statuses(other)).toEqual({ "financial.cash_flow_missing": "todo" });
    expect(Object.keys(await statuses(troubled.projectId))).toHaveLength(4);
  });

  test("never takes another deal's folder for this lessee's", async () => {
    const projectId = await projectOf(team, { company: "别家科技有限公司" });
    await team.manager.upload(projectId, "报表.csv", statement(6000));
    await team.manager.upload(projectId, "尽调.txt", prose(6000));

    expect((await materialsOf(projectId)).map(({ party }) => party)).toMatchObject(
      Array.from({ length: 2 }, () => ({ name: "示例机械有限公司", role: "other", underReview: false })),
    );
  });

  test("never takes a guarantor's statement for the lessee's", async () => {
    const projectId = await projectOf(team);
    await team.manager.upload(projectId, "担保人.csv", statement(1000, 9000, "远山控股有限公司"));
    await team.manager.upload(projectId, "报表.csv", statement(6000));
    await check(team.manager, projectId);

    const { figures } = await team.manager.api.figures.overview.query({ projectId });
    expect(figures.find(({ name }) => name === "debt_to_assets").points).toMatchObject([{ value: "0.6" }]);
    expect((await materialsOf(projectId)).map(({ party, mayReplace }) => [party.name, mayReplace])).toEqual([
      ["远山控股有限公司", null],
      ["示例机械有限公司", null],
    ]);
    expect(await statuses(projectId)).not.toHaveProperty(["financial.source_conflict"]);
  });
});

describe("a supplement", () => {
  test("resolves its own finding and no other, and a later contradiction reopens it", async () => {
    const { projectId, sheet } = await troubledProject(team);
    const { manager } = team;

    await manager.upload(projectId, "报表.csv", statement(7000), sheet.materialId);
    expect((await manager.api.runs.status.query({ projectId })).data.outdated).toBe(true);
    expect(await countsAfterCheck(projectId)).toEqual({
      askedAgain: 0,
      raised: 0,
      reopened: 0,
      resolved: 1,
      stillOpen: 3,
    });

    const findingId = (await board(manager, projectId))["financial.source_conflict"].id;
    const resolved = await manager.api.findings.get.query({ projectId, findingId });
    expect(resolved).toMatchObject({
      status: "resolved",
      results: [{ result: "pass" }, { result: "issue" }],
    });
    expect(resolved.evidence[0].versionId).toBe(sheet.versionId);

    await manager.upload(projectId, "补充说明.txt", prose(8000));
    await check(manager, projectId);
    const reopened = await manager.api.findings.get.query({ projectId, findingId });
    expect(reopened.history.map(({ type }) => type)).toEqual([
      "finding.raised",
      "finding.resolved",
      "finding.reopened",
    ]);
  });

  test("under another name is offered as a replacement, and replaces nothing unasked", async () => {
    const { projectId, list } = await troubledProject(team);
    const { materialId } = await team.manager.upload(
      projectId,
      "清单（更正）.csv",
      equipment("SN-1", "SN-2"),
    );

    expect((await materialsOf(projectId)).at(-1).mayReplace).toEqual({
      id: list.materialId,
      versionId: list.versionId,
      file: "清单.csv",
    });

    await team.manager.api.materials.replace.mutate({ projectId, materialId, replacesId: list.materialId });
    await check(team.manager, projectId);

    expect((await materialsOf(projectId)).at(-1).versions.map(({ file }) => file)).toEqual([
      "清单（更正）.csv",
      "清单.csv",
    ]);
    expect(await statuses(projectId)).toMatchObject({
      "asset.duplicate": "resolved",
      "asset.value_coverage": "todo",
    });
  });

  test("that cannot be read does not leave the other sources to agree among themselves", async () => {
    const { projectId, sheet } = await troubledProject(team);
    await team.manager.upload(projectId, "申请书.txt", `${prose(7000)}\n`);
    await team.manager.upload(projectId, "报表.xlsx", "damaged", sheet.materialId);

    expect(await countsAfterCheck(projectId)).toMatchObject({ resolved: 0 });
  });

  test("that differs only in its name is a new version", async () => {
    const { projectId, sheet } = await troubledProject(team);
    expect(
      await team.manager.upload(projectId, "担保人报表.csv", statement(6000), sheet.materialId),
    ).toMatchObject({ unchanged: false });
  });

  test("that cannot be read resolves nothing, and nor does withdrawing a material", async () => {
    const { projectId, report, list } = await troubledProject(team);

    await team.manager.upload(projectId, "清单.xlsx", "", list.materialId);
    await team.manager.api.materials.withdraw.mutate({ projectId, materialId: report.materialId });

    expect(await countsAfterCheck(projectId)).toMatchObject({ resolved: 0, stillOpen: 4 });
  });
});

test("bad files are listed with their reasons, and the others are still read", async () => {
  const projectId = await projectOf(team);
  const files = {
    "empty.xlsx": "",
    "also empty.pdf": "",
    "damaged.docx": "PK\x03\x04 cut",
    "film.mp4": "\0\0\0 ftypmp42",
    "报表.csv": statement(6000),
  };
  for (const [name, body] of Object.entries(files)) await team.manager.upload(projectId, name, body);

  const { status: ending, steps } = await check(team.manager, projectId);
  expect(ending).toBe("partial");
  expect(steps.find(({ executor }) => executor === "read_materials").note.en).toBe("1 read, 4 unreadable");
  expect(
    (await materialsOf(projectId)).map(({ status, reason }) => [status, Boolean(reason?.zh && reason.en)]),
  ).toEqual([...Array.from({ length: 4 }, () => ["unreadable", true]), ["read", false]]);
  expect(await team.manager.upload(projectId, "副本.csv", statement(6000))).toMatchObject({
    unchanged: true,
  });
});

test("new terms are a new version, and are checked", async () => {
  const { projectId } = await troubledProject(team);
  const adopt = (amount, seenVersion) =>
    team.manager.api.scenarios.adopt.mutate({ projectId, terms: { amount }, seenVersion });

  await expect(adopt("a lot", 1)).rejects.toThrow("Amount financed: Enter an amount");
  await adopt("4000万", 1);
  await expect(adopt("3000万", 1)).rejects.toThrow("just changed");

  await until(async () => (await statuses(projectId))["asset.value_coverage"] === "resolved");
  const adoptions = await team.viewer.api.scenarios.adoptions.query({ projectId });
  expect(adoptions.map(({ terms }) => terms.amount)).toEqual(["40000000", "50000000"]);
});

test("only a reviewer closes a finding, with a reason, and that survives an unchanged check", async () => {
  const { projectId } = await troubledProject(team);
  const { id: findingId, revision } = (await board(team.manager, projectId))["financial.cash_flow_missing"];
  const close = ({ api }, reason) =>
    api.findings.move.mutate({ projectId, findingId, revision, to: "not_applicable", reason });

  await expect(close(team.manager, "Fine")).rejects.toThrow("Your role");
  await expect(close(team.reviewer, " ")).rejects.toThrow("Give a reason");
  await close(team.reviewer, "A small enterprise");
  await expect(close(team.reviewer, "Again")).rejects.toThrow("just changed");

  await check(team.manager, projectId);
  expect((await board(team.manager, projectId))["financial.cash_flow_missing"]).toMatchObject({
    status: "not_applicable",
    decision: { outcome: "not_applicable", reason: "A small enterprise" },
  });
});

test("the home page says what waits for whom", async () => {
  const { projectId } = await troubledProject(team);
  const [first, second] = await team.manager.api.findings.list.query({ projectId });
  await team.manager.api.findings.move.mutate({
    projectId,
    findingId: first.id,
    revision: 1,
    to: "to_review",
  });
  await team.reviewer.api.findings.assign.mutate({
    projectId,
    findingId: second.id,
    revision: 1,
    ownerId: team.manager.id,
  });

  const waiting = async ({ api }) => (await api.home.projects.query({})).projects[0];
  expect(await Promise.all([team.manager, team.reviewer, team.viewer].map(waiting))).toMatchObject(
    [1, 1, 0].map((findings) => ({ id: projectId, openFindings: 4, waiting: { findings } })),
  );
});

test("correcting the company's name keeps its finding, and raises no second one", async () => {
  const projectId = await projectOf(team, { company: "Mistyped" });
  await team.manager.upload(projectId, "报表.csv", statement(6000, 1));
  await check(team.manager, projectId);
  const { id } = (await board(team.manager, projectId))["financial.balance"];

  await team.manager.api.projects.rename.mutate({ projectId, name: "Lease", company: "示例机械有限公司" });
  await check(team.manager, projectId);

  const findings = await team.manager.api.findings.list.query({ projectId });
  expect(findings.filter(({ code }) => code === "financial.balance")).toMatchObject([
    { id, title: { en: "The balance sheet does not balance (31 December 2025)" } },
  ]);
});
