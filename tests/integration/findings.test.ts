import { unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { check, draft, until } from "../../server/src/testing.ts";
import { board, equipment, prose, sharedServer, statement, textIn, troubledProject } from "./testing.ts";

const team = sharedServer();
const conflict = "financial.source_conflict";

/** One person's commands on the finding of a code, as it now stands. */
function at({ api }, projectId, pick) {
  const card = async () =>
    (await api.findings.list.query({ projectId })).find((each) => each.code === pick || each.id === pick);
  const get = async () => api.findings.get.query({ projectId, findingId: (await card()).id });

  async function send(command, input) {
    const { id: findingId, revision } = await card();
    return api.findings[command].mutate({ projectId, findingId, revision, ...input });
  }

  return { card, get, send };
}

async function finished(projectId) {
  return until(async () => {
    const { run } = await team.reviewer.api.runs.status.query({ projectId });
    return run.finishedAt && run;
  });
}

async function reportText(client, projectId) {
  const sections = await draft(client, projectId);
  return (await Promise.all(sections.map(({ documentId }) => textIn(client, documentId)))).join("\n");
}

describe("a decision", () => {
  test("follows an answer, survives the same figures from a new file, and flows into the report", async () => {
    const { projectId, report } = await troubledProject(team);
    await at(team.manager, projectId, conflict).send("answer", { answer: "A shareholder's loan" });

    const reviewing = at(team.reviewer, projectId, conflict);
    expect(await reviewing.card()).toMatchObject({
      status: "to_review",
      answer: { by: { name: "Manager" } },
    });
    await reviewing.send("move", { to: "resolved", outcome: "condition", reason: "Subordinate {the loan}" });
    await expect(at(team.manager, projectId, conflict).send("answer", { answer: "More" })).rejects.toThrow(
      "closed",
    );

    await team.manager.upload(projectId, "尽调.txt", `${prose(7000)}\n`, report.materialId);
    await check(team.manager, projectId);

    expect(await reviewing.get()).toMatchObject({
      status: "resolved",
      decision: { outcome: "condition" },
      results: [{ result: "issue" }, { result: "issue" }],
    });
    expect(await reportText(team.manager, projectId)).toContain(
      "Made a condition. The reviewer's reason: Subordinate {the loan}",
    );
  });

  test("whose evidence is withdrawn asks again, once", async () => {
    const { projectId, list } = await troubledProject(team);
    const reviewing = at(team.reviewer, projectId, "asset.value_coverage");
    const accept = () =>
      reviewing.send("move", { to: "resolved", outcome: "mitigated", reason: "A deposit" });

    await accept();
    await team.manager.api.materials.withdraw.mutate({ projectId, materialId: list.materialId });
    expect((await check(team.manager, projectId)).summary.askedAgain).toEqual([(await reviewing.card()).id]);

    await accept();
    expect((await check(team.manager, projectId)).summary.askedAgain).toEqual([]);
  });

  test("whose evidence changed asks again, and keeps the old opinion", async () => {
    const { projectId, report } = await troubledProject(team);
    const reviewing = at(team.reviewer, projectId, conflict);
    await reviewing.send("move", { to: "resolved", reason: "Rounding" });

    await team.manager.upload(projectId, "尽调.txt", prose(9000), report.materialId);
    const { summary } = await check(team.manager, projectId);

    const asked = await reviewing.get();
    expect(summary.askedAgain).toEqual([asked.id]);
    expect(asked).toMatchObject({
      status: "to_review",
      askedAgain: true,
      decision: null,
      decisions: [{ reason: "Rounding", standing: false }],
    });

    await reviewing.send("move", { to: "resolved", outcome: "mitigated", reason: "A deposit" });
    expect(await reviewing.get()).toMatchObject({
      askedAgain: false,
      decisions: [{ standing: true }, { standing: false }],
    });
  });
});

test("a finding raised by hand is no rule's to resolve, stays text, and asks again when its file changes", async () => {
  const { projectId, sheet } = await troubledProject(team);
  const { id } = await team.manager.api.findings.write.mutate({
    projectId,
    title: "Whose cash is {cash}?",
    detail: "It may be pledged: {1/0}.",
    severity: "high",
    evidence: [{ versionId: sheet.versionId, place: { kind: "cell", cell: "B4" }, quote: "1000.00" }],
  });
  const reviewing = at(team.reviewer, projectId, id);

  expect((await check(team.manager, projectId)).summary.stillOpen).toContain(id);
  expect(await reportText(team.manager, projectId)).toContain(
    "Whose cash is {cash}? It may be pledged: {1/0}.",
  );

  await reviewing.send("move", { to: "resolved", reason: "Not pledged" });
  expect((await check(team.manager, projectId)).summary.askedAgain).toEqual([]);
  await team.manager.upload(projectId, "报表.csv", statement(7000), sheet.materialId);
  expect((await check(team.manager, projectId)).summary.askedAgain).toEqual([id]);
});

test("one file is supplied for several findings, and settles only those whose checks then pass", async () => {
  const { projectId, list } = await troubledProject(team);
  const { api, upload } = team.manager;
  const before = await board(team.manager, projectId);
  const findingIds = ["asset.duplicate", "asset.value_coverage"].map((code) => before[code].id);
  const parent = await finished(projectId);

  const { materialId } = await upload(projectId, "清单（更正）.csv", equipment("SN-1", "SN-2"));
  await api.findings.supply.mutate({ projectId, findingIds, materialIds: [materialId] });
  const child = await finished(projectId);
  expect(child).toMatchObject({ parentId: parent.id, summary: { resolved: [] } });

  await api.materials.replace.mutate({ projectId, materialId, replacesId: list.materialId });
  await check(team.manager, projectId);

  expect(await finished(projectId)).toMatchObject({ summary: { resolved: [findingIds[0]] } });
  for (const id of findingIds)
    expect((await at(team.viewer, projectId, id).get()).supplements).toMatchObject([
      { file: "清单（更正）.csv" },
    ]);
});

test("a file is linked as it is uploaded, or not added at all, and its finding's history says so once", async () => {
  const { projectId } = await troubledProject(team);
  const { api, request } = team.manager;
  const duplicate = at(team.manager, projectId, "asset.duplicate");
  const { id } = await duplicate.card();
  const send = (name, findings) =>
    request(`/api/projects/${projectId}/materials?name=${name}&findings=${findings}`, {
      method: "POST",
      body: `note,${name}`,
    });

  const { materialId } = await (await send("linked.csv", id)).json();
  expect((await duplicate.get()).supplements).toMatchObject([{ file: "linked.csv" }]);

  await api.findings.supply.mutate({ projectId, findingIds: [id], materialIds: [materialId] });
  expect((await duplicate.get()).history.filter(({ type }) => type === "finding.supplied")).toHaveLength(1);

  expect((await send("stray.csv", `${id},unknown`)).status).toBe(404);
  expect((await api.materials.list.query({ projectId })).map(({ file }) => file)).not.toContain("stray.csv");
});

test("what is missing is listed once, until a reviewer does without it", async () => {
  const { projectId } = await troubledProject(team);
  const wanted = async () => (await team.viewer.api.findings.missing.query({ projectId })).materials;
  const { id } = await at(team.viewer, projectId, "financial.cash_flow_missing").card();
  const askingFor = (materials) =>
    materials.filter(({ findings }) => findings.some((finding) => finding.id === id));

  const names = (await wanted()).map(({ what }) => what.en);
  expect(new Set(names).size).toBe(names.length);
  expect(askingFor(await wanted())).toMatchObject([
    { what: { en: expect.stringMatching(/cash flow statement/i) } },
  ]);

  await at(team.reviewer, projectId, id).send("move", { to: "not_applicable", reason: "A small enterprise" });
  expect(askingFor(await wanted())).toEqual([]);
});

describe("what is for reviewers only", () => {
  const secrets = /举报|9,?137|91\.37|秘密担保/;
  const tip = `${prose(9137)}\n担保人：秘密担保有限公司。\n`;

  /** All that a member can ask for, as one text. */
  async function everythingSeenBy({ api, request }, projectId, hidden) {
    const ask = (path, input = {}) =>
      path
        .split(".")
        .reduce((router, name) => router[name], api)
        .query({ projectId, ...input })
        .catch(() => null);
    const plain =
      `projects.get materials.list parties.list facts.table facts.questions facts.waiting runs.status runs.undecided
      figures.overview findings.list findings.missing reports.get`.split(/\s+/);

    const { runs } = await ask("runs.list");
    const findings = await team.reviewer.api.findings.list.query({ projectId });
    const { checks } = await team.reviewer.api.runs.get.query({ projectId, runId: runs[0].id });
    const answers = await Promise.all([
      ...plain.map((path) => ask(path)),
      ...runs.map(({ id }) => ask("runs.get", { runId: id })),
      ...findings.map(({ id }) => ask("findings.get", { findingId: id })),
      ...checks
        .filter(({ code }) => code === conflict)
        .map(({ id }) => ask("runs.evidence", { checkId: id })),
      ask("facts.sources", { item: "total_liabilities", period: "2025-12-31", scope: "unspecified" }),
      ask("materials.search", { query: "负债" }),
      ask("materials.view", { versionId: hidden.versionId }),
      ask("facts.ofVersion", { versionId: hidden.versionId }),
      request(`/api/projects/${projectId}/materials/${hidden.versionId}`).then((response) => response.text()),
    ]);

    return JSON.stringify(answers).replaceAll(/"[\da-f-]{36,64}"|"\d{4}-\d\d-\d\dT[^"]+"/g, "");
  }

  async function wordFileOf({ api, request }, projectId) {
    const { url } = await api.reports.export.mutate({ projectId });
    const parts = unzipSync(new Uint8Array(await (await request(url)).arrayBuffer()));
    return Object.values(parts)
      .map((part) =>
        Buffer.from(part)
          .toString()
          .replaceAll(/<[^>]+>/g, ""),
      )
      .join();
  }

  async function agreedProject() {
    const troubled = await troubledProject(team);
    await team.manager.api.materials.withdraw.mutate({
      projectId: troubled.projectId,
      materialId: troubled.report.materialId,
    });
    return troubled;
  }

  test("is checked, and reaches a manager by no path, nor does its finding", async () => {
    const { projectId } = await agreedProject();
    await expect(team.manager.upload(projectId, "举报信.txt", tip, undefined, "reviewers")).rejects.toThrow(
      "Your role",
    );
    await team.manager.upload(projectId, "说明.txt", prose(6000));
    await check(team.manager, projectId);

    const hidden = await team.reviewer.upload(projectId, "举报信.txt", tip, undefined, "reviewers");
    const outdated = async ({ api }) => (await api.runs.status.query({ projectId })).data.outdated;
    expect([await outdated(team.manager), await outdated(team.reviewer)]).toEqual([false, true]);

    expect((await check(team.manager, projectId)).summary.raised).toEqual([]);
    const raised = (await finished(projectId)).summary.raised;
    const theirs = await Promise.all(raised.map((id) => at(team.reviewer, projectId, id).card()));
    const finding = theirs.find(({ code }) => code === conflict);
    expect(finding).toMatchObject({ view: "reviewers", detail: { en: expect.stringMatching(secrets) } });

    await draft(team.manager, projectId);
    expect(await everythingSeenBy(team.reviewer, projectId, hidden)).toMatch(secrets);
    expect(await everythingSeenBy(team.manager, projectId, hidden)).not.toMatch(secrets);
    expect(await wordFileOf(team.manager, projectId)).not.toMatch(secrets);

    const reviewing = at(team.reviewer, projectId, finding.id);
    await expect(reviewing.send("share", { view: "members" })).rejects.toThrow("Share that material first");
    await expect(reviewing.send("assign", { ownerId: team.manager.id })).rejects.toThrow("may see it");
  });

  test("takes with it what already derived from it, and gives that back when it is shared again", async () => {
    const { projectId } = await agreedProject();
    const hidden = await team.reviewer.upload(projectId, "举报信.txt", prose(9137));
    await check(team.manager, projectId);
    const { id } = await at(team.manager, projectId, conflict).card();
    await at(team.manager, projectId, id).send("assign", { ownerId: team.manager.id });

    const share = (view) =>
      team.reviewer.api.materials.share.mutate({ projectId, materialId: hidden.materialId, view });
    await share("reviewers");
    expect(await everythingSeenBy(team.manager, projectId, hidden)).not.toMatch(secrets);
    await finished(projectId);
    expect(await everythingSeenBy(team.manager, projectId, hidden)).not.toMatch(secrets);

    const reviewing = at(team.reviewer, projectId, id);
    expect(await reviewing.card()).toMatchObject({ view: "reviewers", open: true, owner: null });
    await reviewing.send("move", { to: "resolved", reason: "Between ourselves" });

    await share("members");
    await finished(projectId);
    const released = await at(team.manager, projectId, id).get();
    expect(released).toMatchObject({ view: "members", askedAgain: true, decisions: [] });
    expect(JSON.stringify(released)).not.toContain("Between ourselves");
    expect(
      (await team.reviewer.api.findings.list.query({ projectId })).filter(({ code }) => code === conflict),
    ).toHaveLength(1);
  });

  test("is kept even from a check that is under way, and takes every archive that holds it", async () => {
    const { projectId } = await agreedProject();
    const hidden = await team.manager.upload(projectId, "举报信.txt", prose(9137));
    await team.manager.upload(
      projectId,
      "打包.zip",
      zipSync({ "举报信.txt": Buffer.from(prose(9137)), "其他.txt": Buffer.from("其他说明") }),
    );
    await check(team.manager, projectId);

    await team.manager.api.runs.start.mutate({ projectId });
    await team.reviewer.api.materials.share.mutate({
      projectId,
      materialId: hidden.materialId,
      view: "reviewers",
    });
    await finished(projectId);

    expect(await everythingSeenBy(team.manager, projectId, hidden)).not.toMatch(
      new RegExp(`${secrets.source}|打包`),
    );

    const other = (await team.reviewer.api.materials.list.query({ projectId })).find(({ file }) =>
      file.includes("其他"),
    );
    await expect(
      team.reviewer.api.materials.share.mutate({ projectId, materialId: other.id, view: "members" }),
    ).rejects.toThrow("also holds");
  });

  test("stays so when a reviewer chose it, whatever becomes of its material", async () => {
    const { projectId, report } = await troubledProject(team);
    const reviewing = at(team.reviewer, projectId, conflict);
    await reviewing.send("share", { view: "reviewers" });

    for (const view of ["reviewers", "members"]) {
      await team.reviewer.api.materials.share.mutate({ projectId, materialId: report.materialId, view });
      await finished(projectId);
    }
    expect(await at(team.manager, projectId, conflict).card()).toBeUndefined();

    await reviewing.send("share", { view: "members" });
    expect(await at(team.manager, projectId, conflict).card()).toMatchObject({ open: true });
  });

  test("can be one finding, which then leaves the report and the customer's list", async () => {
    const { projectId } = await troubledProject(team);
    const reviewing = at(team.reviewer, projectId, "financial.cash_flow_missing");
    const { id } = await reviewing.card();
    await reviewing.send("share", { view: "reviewers" });
    await reviewing.send("move", { to: "resolved", reason: "Between ourselves" });

    const { summary } = await check(team.manager, projectId);
    expect(
      JSON.stringify([summary, await team.manager.api.findings.missing.query({ projectId })]),
    ).not.toContain(id);
    expect(await at(team.manager, projectId, id).card()).toBeUndefined();
    expect(await reportText(team.manager, projectId)).not.toContain("Between ourselves");
  });
});
