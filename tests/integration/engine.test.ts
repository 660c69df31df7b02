import { hashOf } from "@tieout/shared";
import fc from "fast-check";
import { pino } from "pino";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { openApp } from "../../server/src/app.ts";
import { addMaterial } from "../../server/src/materials/index.ts";
import { openDatabase } from "../../server/src/platform/index.ts";
import { testStorage } from "../../server/src/platform/testing.ts";
import { until } from "../../server/src/testing.ts";
import { equipment, prose, statement } from "./testing.ts";

// The whole server in this process, so that a test can hold a run in the middle of a step: the model waits for it.

const words = (en) => ({ zh: en, en });
const actor = { id: "reviewer", name: "Reviewer", email: "reviewer@example.com", domain: "real", roles: [] };
const model = { asked: 0, before: async (_question) => {} };
let storage, database, app, api;

const adviser = {
  version: "1",
  async answer(question) {
    model.asked++;
    await model.before(question);

    const count = question.snapshot.content.materials.length;
    return { result: count > 2 ? "issue" : "pass", opinion: words(`I saw {${count}}.`), evidence: [] };
  },
};

async function open() {
  app = await openApp({
    database,
    dataFolder: storage.folder,
    demoFolder: "",
    log: pino({ level: "silent" }),
    adviser,
  });
  api = app.router.createCaller({ db: app.db, actor });
}

async function publish(key, kind, body, dependencies = []) {
  const envelope = {
    domain: "real",
    pack: "leasing",
    version: 1,
    status: "published",
    ownerId: actor.id,
    publishedById: actor.id,
    effectiveFrom: new Date(0),
  };
  const scope = { industry: ["none"] };

  await database.db.componentEvent.create({
    data: { domain: "real", key, action: "published", actorId: actor.id },
  });
  await database.db.component.create({
    data: {
      ...envelope,
      key,
      kind,
      title: words(key),
      hash: hashOf(body),
      scope: kind === "plan" ? scope : {},
      dependencies,
      body,
    },
  });
}

function rule(code, kind, rest) {
  const wording = {
    name: words(code),
    title: words(code),
    detail: words("Detail."),
    advice: words("Advice."),
  };
  return { code, kind, severity: "low", ...wording, ...rest };
}

/** The standard plan, with these rule sets before its own. */
async function publishPlan(key, ruleSets, budget = {}) {
  const { body, dependencies } = await database.db.component.findFirst({ where: { key: "leasing.review" } });
  const added = ruleSets.map((ruleSet) => ({
    key: ruleSet,
    executor: "apply_rules",
    ruleSet,
    title: words(ruleSet),
  }));
  const steps = body.steps.toSpliced(
    body.steps.findIndex(({ executor }) => executor === "apply_rules"),
    0,
    ...added,
  );

  await publish(key, "plan", { budget, steps }, [...dependencies, ...ruleSets]);
}

beforeAll(async () => {
  storage = await testStorage();
  database = await openDatabase(storage);
  await database.db.user.create({ data: actor });
  await open();

  const questions = ["test.first", "test.second"].map((code) =>
    rule(code, "semantic", { question: "Is it sound?" }),
  );
  await publish("test.model", "rule_set", { rules: questions });
  await publish("test.people", "rule_set", {
    rules: [
      rule("test.expert", "expert", { applies: "total_liabilities > 0", gathers: ["total_assets"] }),
      rule("test.reminder", "reminder", { applies: "total_liabilities > 0", until: "KNOWN(assets)" }),
    ],
  });
  await publishPlan("test.asking", ["test.model"]);
  await publishPlan("test.frugal", ["test.model"], { modelCalls: 1 });
  await publishPlan("test.hurried", ["test.model"], { seconds: 1 });
  await publishPlan("test.judging", ["test.people"]);
  await publishPlan("test.broken", ["test.absent"]);
});

beforeEach(() => Object.assign(model, { asked: 0, before: async () => {} }));

afterAll(async () => {
  await app.close();
  await database.close();
  await storage.remove();
});

async function project(planKey, files = { "报表.csv": statement(6000) }) {
  const details = {
    name: "Lease",
    company: "示例机械有限公司",
    pack: "leasing",
    language: "en",
    terms: { amount: "5000万" },
  };
  const { id: projectId } = await api.projects.create(details);
  await api.projects.setMember({ projectId, userId: actor.id, role: "reviewer", owner: true });
  await api.planning.set({ projectId, planKey, profile: {} });

  const member = await app.db.membership.findFirst({ where: { projectId } });
  const ids = {};
  const desk = {
    projectId,
    async put(file, text) {
      const added = await addMaterial(app.shelf, member, {
        file,
        bytes: Buffer.from(text),
        replaces: ids[file],
      });
      ids[file] = added.materialId;
    },
    start: (key) => api.runs.start({ projectId, key }),
    record: ({ id: runId }) => api.runs.get({ projectId, runId }),
    async finished({ id }) {
      await until(async () => (await app.db.run.findUnique({ where: { id } })).finishedAt);
      return desk.record({ id });
    },
    check: async () => desk.finished(await desk.start()),
    findings: () => api.findings.list({ projectId }),
    codes: async () => (await desk.findings()).filter((finding) => finding.open).map(({ code }) => code),
  };

  for (const [file, text] of Object.entries(files)) await desk.put(file, text);
  return desk;
}

/** Holds the model's next answer until it is let go, or its run is broken off. */
function holdModel() {
  let letGo;
  const held = new Promise((resolve) => (letGo = resolve));
  const reached = new Promise((resolve) => {
    model.before = () => {
      model.before = async () => {};
      resolve();
      return held;
    };
  });

  return { reached, letGo };
}

const stepOf = ({ steps }, key) => steps.find((step) => step.key === key);

describe("a run", () => {
  test("is started once by a request that is sent again, even after it has finished", async () => {
    const desk = await project(null);
    const first = await desk.start("click");
    await desk.finished(first);

    expect(await desk.start("click")).toEqual(first);
    expect(await desk.start("another click")).toMatchObject({ number: 2 });
  });

  test("that is cancelled publishes nothing more", async () => {
    const desk = await project("test.asking");
    const { reached, letGo } = holdModel();
    const run = await desk.start();

    await reached;
    await api.runs.cancel({ projectId: desk.projectId, runId: run.id });
    letGo();

    const next = await project(null);
    await next.check();
    expect(await desk.record(run)).toMatchObject({ status: "cancelled", published: false, checks: [] });
    expect(await desk.findings()).toEqual([]);
    expect(await desk.check()).toMatchObject({ number: 2, status: "completed" });
  });

  test("never overwrites the findings of a newer one", async () => {
    const desk = await project("test.asking", { "清单.csv": equipment("SN-1", "SN-1") });
    const { reached, letGo } = holdModel();
    const older = await desk.start();

    await reached;
    await desk.put("清单.csv", equipment("SN-1", "SN-2", "SN-3"));
    await desk.check();
    letGo();

    expect(await desk.finished(older)).toMatchObject({ status: "cancelled", published: false });
    expect(await desk.codes()).toEqual(["financial.cash_flow_missing"]);
  });

  test("whose worker stops carries on from that step, and repeats nothing", async () => {
    const desk = await project("test.asking");
    const { reached } = holdModel();
    const run = await desk.start();

    await reached;
    await app.close();
    await open();

    const { status, steps, checks } = await desk.finished(run);
    expect(status).toBe("completed");
    expect(steps.filter(({ attempts }) => attempts !== 1)).toMatchObject([
      { key: "test.model", attempts: 2 },
    ]);
    expect(checks).toHaveLength((await desk.check()).checks.length);
    expect(await desk.codes()).toEqual(["financial.cash_flow_missing"]);
  });

  test("with nothing to check waits, and the next material starts its child", async () => {
    const desk = await project(null, {});
    const waiting = await desk.check();
    expect(waiting.status).toBe("waiting_input");
    expect(waiting.steps.at(-1).note.en).toMatch(/^Waiting for: /);

    await desk.put("报表.csv", statement(6000));
    const child = await until(async () =>
      (await api.runs.list({ projectId: desk.projectId })).runs.find(({ number }) => number === 2),
    );
    expect(await desk.finished(child)).toMatchObject({ status: "completed", parentId: waiting.id });
  });

  test("keeps the plan that it began with", async () => {
    const desk = await project("test.judging");
    const first = await desk.check();
    await api.planning.set({ projectId: desk.projectId, planKey: null, profile: { size: "small" } });
    const second = await desk.check();

    expect(await desk.record(first)).toEqual(first);
    expect(second.components[0].title.en).toMatch(/small/i);
  });
});

describe("a step that falls short leaves the rest standing", () => {
  test("when its rules are not in force", async () => {
    const desk = await project("test.broken");
    const record = await desk.check();

    expect(record.status).toBe("partial");
    expect(stepOf(record, "test.absent")).toMatchObject({
      status: "failed",
      error: { en: expect.stringContaining("not in force") },
    });
    expect(await desk.codes()).toEqual(["financial.cash_flow_missing"]);
  });

  test("when the model fails", async () => {
    const desk = await project("test.asking");
    model.before = () => Promise.reject(new Error("down"));
    const record = await desk.check();

    expect([record.status, stepOf(record, "test.model").status]).toEqual(["partial", "partial"]);
    expect(record.checks.filter(({ code }) => code.startsWith("test."))).toMatchObject([
      { notRun: true },
      { notRun: true },
    ]);
    expect(await desk.codes()).toEqual(["financial.cash_flow_missing"]);
  });

  test("when its model calls are spent", async () => {
    const record = await (await project("test.frugal")).check();

    expect([record.status, model.asked]).toEqual(["partial", 1]);
    expect(stepOf(record, "test.model").error.en).toContain("all of its model calls");
  });

  test("when its time is spent, and a check that did not run resolves nothing", async () => {
    const desk = await project(null, { "清单.csv": equipment("SN-1", "SN-1", "SN-2", "SN-3") });
    await desk.check();
    await desk.put("清单.csv", equipment("SN-1", "SN-2", "SN-3"));
    await api.planning.set({ projectId: desk.projectId, planKey: "test.hurried", profile: {} });
    holdModel();

    const record = await desk.check();
    expect(record).toMatchObject({ status: "partial", summary: { resolved: [] } });
    expect(stepOf(record, "test.model").error.en).toContain("all the time");
    expect(await desk.codes()).toContain("asset.duplicate");
  });
});

test("an expert's rule waits for a reviewer with its evidence, and a reminder stands until its proof comes", async () => {
  const desk = await project("test.judging");
  await desk.check();
  const [expert, reminder] = await desk.findings();

  expect([expert, reminder]).toMatchObject([
    { kind: "expert", status: "to_review" },
    { kind: "reminder", status: "todo" },
  ]);
  const { evidence, results } = await api.findings.get({ projectId: desk.projectId, findingId: expert.id });
  expect(evidence.map(({ quote }) => quote)).toEqual(["10000.00", "6000.00"]);
  expect(results).toMatchObject([{ result: "unknown" }]);

  await desk.put("清单.csv", equipment("SN-1", "SN-2", "SN-3"));
  expect((await desk.check()).summary.resolved).toEqual([reminder.id]);
});

describe("a re-check", () => {
  test("reuses the readings and answers whose inputs are unchanged, and names their run", async () => {
    const desk = await project("test.asking", { "报表.csv": statement(6000), "尽调.txt": prose(6000) });
    await desk.check();
    const asked = model.asked;

    const unchanged = await desk.check();
    expect(model.asked).toBe(asked);
    expect(new Set([...unchanged.answers, ...unchanged.materials].map(({ run }) => run))).toEqual(
      new Set([1]),
    );

    await desk.put("尽调.txt", prose(7000));
    const changed = await desk.check();
    expect(changed.materials).toMatchObject([
      { file: "报表.csv", run: 1 },
      { file: "尽调.txt", run: 3 },
    ]);
    expect(new Set(changed.answers.map(({ run }) => run))).toEqual(new Set([3]));
  });

  test("finds what a full run finds, after any history of changes", async () => {
    const liabilities = fc.constantFrom(6000, 7000);
    const serials = fc.array(fc.constantFrom("SN-1", "SN-2", "sn 2", "SN-3"), { minLength: 1, maxLength: 4 });
    const change = fc.oneof(
      fc.tuple(liabilities, fc.constantFrom(3000, 4000)).map((totals) => ["报表.csv", statement(...totals)]),
      liabilities.map((stated) => ["尽调.txt", prose(stated)]),
      serials.map((listed) => ["清单.csv", equipment(...listed)]),
    );
    const said = ({ code, result, title, detail }) => `${code} ${result} ${title.en} ${detail.en}`;

    const property = fc.asyncProperty(fc.array(change, { minLength: 3, maxLength: 5 }), async (changes) => {
      const stepwise = await project("test.asking", {});
      for (const [file, text] of changes) {
        await stepwise.put(file, text);
        await stepwise.check();
      }
      const again = (await stepwise.check()).checks;

      // Other bytes, so that no reading is reused.
      const files = changes.map(([file, text]) => [file, `${text}\n\n`]);
      const full = (await (await project("test.asking", Object.fromEntries(files))).check()).checks;

      // A re-check also looks again at whatever once had a finding, so it may hold further passes.
      const unsettled = (checks) =>
        checks
          .filter(({ result }) => !["pass", "not_applicable"].includes(result))
          .map(said)
          .toSorted();
      expect(unsettled(again)).toEqual(unsettled(full));
      for (const { code } of full.filter(({ result }) => result === "pass"))
        expect(again).toContainEqual(expect.objectContaining({ code, result: "pass" }));

      const open = (await stepwise.findings()).filter((finding) => finding.open).map(({ title }) => title.en);
      expect(open).toEqual(
        expect.arrayContaining(full.filter(({ raises }) => raises).map(({ title }) => title.en)),
      );
    });

    await fc.assert(property, { seed: 4, numRuns: 6 });
  }, 180_000);
});
