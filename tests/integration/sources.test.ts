import { read } from "@e965/xlsx";
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import {
  attachment,
  company,
  everySource,
  figuresCard,
  httpSource,
  listen,
  machinesCard,
  publish,
  tables,
} from "../../server/src/sources/testing.ts";
import { check, projectOf, until } from "../../server/src/testing.ts";
import { deskAt, sharedServer } from "./testing.ts";

const team = sharedServer();
let erp;

async function connect(name, { settings, secret, view, attachments }) {
  await team.manager.api.connections.save.mutate({ name, settings, secret, isNew: true });
  await publish(team, name, name.toUpperCase(), { connection: name, attachments });
  await publish(team, `${name}.figures`, "Statements", figuresCard(view("figures"), name));
  await publish(team, `${name}.machines`, "Machines", machinesCard(view("machines"), name));
}

beforeAll(async () => {
  erp = await httpSource();
  await connect("erp", erp);
});
beforeEach(
  () => void Object.assign(erp, { handle: null, tables: { ...erp.tables, ...structuredClone(tables) } }),
);
afterAll(() => erp.remove());

async function newDesk() {
  const projectId = await projectOf(team);
  const desk = deskAt(team.manager, projectId);
  const [{ id: partyId }] = await desk.parties();

  return {
    ...desk,
    projectId,
    link: (card, more = {}, { api } = team.manager) =>
      api.sources.link.mutate({ projectId, card, partyId, key: company, ...more }),

    /** Runs a check, and gives its record with the step that read the sources. */
    async check({ api } = team.manager) {
      const { id: runId } = await check(team.manager, projectId);
      const run = await api.runs.get.query({ projectId, runId });
      return { ...run, step: run.steps.find(({ executor }) => executor === "read_sources") };
    },
  };
}

describe("a connection", () => {
  test("keeps its secret from every answer and log, and from any other address", async () => {
    const { api } = team.manager;
    const elsewhere = await listen((_url, response, { headers }) =>
      response.writeHead(500).end(JSON.stringify(headers)),
    );
    onTestFinished(() => elsewhere.close());

    const saved = { name: "erp", settings: { ...erp.settings, views: ["figures"] } };
    const moved = { name: "erp", settings: { ...saved.settings, address: elsewhere.address } };
    await expect(api.connections.test.mutate(moved)).rejects.toThrow("Type the password");
    await expect(api.connections.save.mutate({ ...moved, isNew: false })).rejects.toThrow(
      "Type the password",
    );
    await expect(api.connections.save.mutate({ ...saved, isNew: true })).rejects.toThrow("has this name");
    expect(elsewhere.requests).toEqual([]);

    const answers = await Promise.all([
      api.connections.test.mutate(saved),
      api.connections.test.mutate({ ...moved, secret: erp.secret }),
      api.connections.list.query(),
      api.components.export.query({ id: "erp", version: 1 }),
    ]);
    expect(answers).toMatchObject([
      [{ columns: tables.figures[0] }],
      [{ detail: "HTTP 500" }],
      [{ needsSecret: false }],
      {},
    ]);
    expect(JSON.stringify(answers) + team.server.output()).not.toContain(erp.secret);
  });

  test("is an admin's alone: a rule owner gets only names", async () => {
    const { manager, reviewer, outsider: ruleOwner } = team;
    const draft = { name: "erp", settings: erp.settings, isNew: false };

    for (const { api } of [ruleOwner, reviewer]) {
      await expect(api.connections.list.query()).rejects.toThrow("does not allow");
      for (const procedure of ["save", "test", "remove"])
        await expect(api.connections[procedure].mutate(draft)).rejects.toThrow("does not allow");
    }
    await expect(reviewer.api.connections.offered.query()).rejects.toThrow("does not allow");
    await expect(reviewer.api.connections.describe.query({ name: "erp", view: "figures" })).rejects.toThrow(
      "does not allow",
    );

    expect(await ruleOwner.api.connections.offered.query()).toEqual([
      { name: "erp", views: erp.settings.views, sources: ["erp"] },
    ]);
    await expect(ruleOwner.api.connections.describe.query({ name: "erp", view: "salaries" })).rejects.toThrow(
      "not allowed",
    );

    const own = { driver: "folder", path: team.storage.folder, views: ["files"] };
    await expect(manager.api.connections.test.mutate({ name: "own", settings: own })).rejects.toThrow(
      "data folder",
    );
  });
});

describe("the same data gives the findings that it gives as uploaded files", () => {
  let expected;

  async function findingsOf(desk) {
    expect((await desk.check()).status).toBe("completed");
    const findings = await desk.api.findings.list.query({ projectId: desk.projectId });
    return findings.map(({ code, title }) => `${code}: ${title.en}`).toSorted();
  }

  beforeAll(async () => {
    const uploaded = await newDesk();
    const heading = `资产负债表\n编制单位：${company},2025年12月31日,单位：万元\n项目,期末余额`;
    await uploaded.add("报表.csv", `${heading}\n资产总计,10000.50\n负债合计,6000.00\n所有者权益合计,3000.25`);
    await uploaded.add(
      "清单.csv",
      "设备名称,出厂编号,评估价值（万元）\n=1+1,SN-2,2700.10\n数控车床,SN-1,2700\n数控车床,sn 1,2700",
    );
    expected = await findingsOf(uploaded);
  });

  for (const [index, [name, open]] of everySource().entries()) {
    test.skipIf(!open)(`from ${name}`, async () => {
      const id = name === "HTTP" ? "erp" : `books${index}`;
      if (id !== "erp") {
        const made = await open();
        onTestFinished(() => made.remove());
        await connect(id, made);
      }

      const desk = await newDesk();
      await Promise.all([desk.link(`${id}.figures`), desk.link(`${id}.machines`)]);
      expect(await findingsOf(desk)).toEqual(expected);
      expect(expected.join()).toMatch(/duplicate.*balance|balance.*duplicate/);
    });
  }
});

describe("a linked material", { tags: ["once"] }, () => {
  test("leads each figure to its cell, and has a new version only when its records change", async () => {
    const desk = await newDesk();
    const { projectId, api } = desk;
    await expect(desk.link("erp.figures", { key: "nobody" })).rejects.toThrow("no records");
    const linked = await desk.link("erp.figures");
    const first = await desk.material(linked);
    await expect(desk.link("erp.figures")).rejects.toThrow("already in");

    const unchanged = await desk.check();
    const again = await desk.material(linked);
    expect(unchanged.step).toMatchObject({ status: "done", note: { en: "1 read, 0 changed" } });
    expect(again).toMatchObject({
      versionId: linked.versionId,
      party: { name: company },
      origin: { source: { en: "ERP" } },
    });
    expect(again.origin.readAt > first.origin.readAt).toBe(true);
    expect(JSON.stringify(await desk.sources("total_liabilities"))).toMatch(/"cell":"D4".*"quote":"6000.00"/);

    erp.tables.figures[2][3] = "7000.25";
    const changed = await desk.check();
    const findings = await api.findings.list.query({ projectId });
    expect(changed.sources).toMatchObject([
      { versionId: (await desk.material(linked)).versionId, failure: null },
    ]);
    expect(changed.sources[0].versionId).not.toBe(linked.versionId);
    expect(findings.find(({ code }) => code.includes("balance")).status).toBe("resolved");

    const old = await api.materials.view.query({ projectId, versionId: linked.versionId });
    expect(JSON.stringify(old.excerpt)).toContain("6000.00");
    expect(old.origin.readAt).toBe(again.origin.readAt);
  });

  test("stands when its source fails, and tells a manager nothing of one for reviewers", async () => {
    const desk = await newDesk();
    const linked = await desk.link("erp.figures");
    const hidden = await desk.link("erp.machines", { view: "reviewers" }, team.reviewer);
    const asked = { projectId: desk.projectId, materialId: hidden.materialId };
    await expect(desk.link("erp.machines", { view: "reviewers" })).rejects.toThrow("Your role");
    await expect(desk.api.sources.refresh.mutate(asked)).rejects.toThrow("could not be found");
    await expect(desk.api.sources.attachments.query(asked)).rejects.toThrow("could not be found");

    delete erp.tables.machines;
    const run = await desk.check();
    const whole = await team.reviewer.api.runs.get.query({ projectId: desk.projectId, runId: run.id });
    expect(run).toMatchObject({
      status: "completed",
      step: { note: { en: "1 read, 0 changed" }, error: null },
    });
    expect(JSON.stringify(run)).not.toContain("Machines");
    expect(whole.sources.map(({ failure }) => failure?.en)).toEqual([
      undefined,
      expect.stringContaining("lacks the table"),
    ]);

    erp.handle = (_url, response) => response.writeHead(503).end();
    const error = { en: expect.stringContaining("reported an error") };
    expect(await desk.check(team.viewer)).toMatchObject({
      status: "partial",
      published: true,
      step: { status: "partial", error },
    });
    expect(await desk.material(linked)).toMatchObject({
      versionId: linked.versionId,
      factCount: 3,
      origin: { failure: error },
    });
  });

  test("is left as it was by a run that is cancelled, which hangs up on the source", async () => {
    const desk = await newDesk();
    const { projectId, api } = desk;
    const linked = await desk.link("erp.figures");
    const { origin } = await desk.material(linked);

    const held = new Promise((resolve) => (erp.handle = (_url, response) => resolve(response)));
    const { id: runId } = await api.runs.start.mutate({ projectId });
    const response = await held;
    await api.runs.cancel.mutate({ projectId, runId });
    await until(() => response.destroyed);

    expect(await api.runs.get.query({ projectId, runId })).toMatchObject({
      status: "cancelled",
      sources: [],
    });
    expect((await desk.material(linked)).origin).toEqual(origin);
  });

  test("gives attachments and a workbook of text, and can be unlinked and linked again", async () => {
    const desk = await newDesk();
    const { projectId, api } = desk;
    const { materialId, versionId } = await desk.link("erp.machines");
    const asked = { projectId, materialId, name: attachment.name };

    const download = await desk.request(`/api/projects/${projectId}/materials/${versionId}`);
    const cells = Object.values(read(await download.arrayBuffer()).Sheets.Records).filter((cell) => cell.t);
    expect(cells.map(({ v }) => v)).toContain("=1+1");
    expect(cells.filter(({ t, f }) => t !== "s" || f)).toEqual([]);

    expect(await api.sources.attachments.query(asked)).toEqual([attachment.name]);
    expect(await api.sources.importAttachment.mutate(asked)).toEqual({ added: 1 });
    expect((await desk.materials())[1]).toMatchObject({
      file: attachment.name,
      size: attachment.bytes.length,
      origin: { linked: false },
    });

    await api.sources.unlink.mutate(asked);
    expect((await desk.check()).step.note.en).toBe("None is linked");
    expect(await desk.link("erp.machines")).toMatchObject({ materialId, versionId });
  });

  test("follows its card's next version from the next run on, and each run records the one that it used", async () => {
    await publish(team, "erp.changing", "Changing", figuresCard("figures", "erp"));
    const desk = await newDesk();
    await desk.link("erp.changing");
    const versionsIn = ({ components }) =>
      components.flatMap(({ kind, version }) => (kind.startsWith("data_") ? `${kind} ${version}` : []));
    const before = await desk.check();

    const card = figuresCard("figures", "erp");
    await publish(team, "erp.changing", "Changing", {
      ...card,
      mapping: { ...card.mapping, unit: { value: 0 } },
    });
    const after = await desk.check();
    const earlier = await desk.api.runs.get.query({ projectId: desk.projectId, runId: before.id });

    expect([earlier, after].map((run) => versionsIn(run).toSorted())).toEqual([
      ["data_card 1", "data_source 1"],
      ["data_card 2", "data_source 1"],
    ]);
    expect((await desk.cell("total_liabilities")).value).toBe("6000.00");
  });

  test("is not taken over by another card that gives the same records", async () => {
    await publish(team, "erp.twin", "Twin", figuresCard("figures", "erp"));
    const desk = await newDesk();
    const linked = await desk.link("erp.figures");

    await expect(desk.link("erp.twin", { view: "reviewers" }, team.reviewer)).rejects.toThrow("already in");
    expect((await desk.material(linked)).origin.card).toBe("erp.figures");
  });

  test("says that it was not read once every card is retired", async () => {
    const desk = await newDesk();
    const linked = await desk.link("erp.figures");

    const { components } = team.outsider.api;
    for (const { id, kind, versions } of (await components.list.query()).components) {
      if (kind === "data_card")
        await components.retire.mutate({ id, from: versions[0].version, reason: "The ERP is gone" });
    }

    const failure = { en: expect.stringContaining("no longer in force") };
    expect(await desk.check()).toMatchObject({ status: "partial", step: { error: failure } });
    expect((await desk.material(linked)).origin).toMatchObject({ failure });
  });
});
