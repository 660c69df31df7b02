import { beforeAll, expect, test } from "vitest";
import { check, projectOf, signIn } from "../../server/src/testing.ts";
import { equipment, sharedServer } from "./testing.ts";

const team = sharedServer();
const id = "leasing.assets";
const code = "asset.value_coverage";
let projectId;

/** The manager and the outsider are the rule owners. Only the manager is in the project, whose assets give 108%. */
beforeAll(async () => {
  await team.manager.api.access.setRuleOwner.mutate({ userId: team.outsider.id, isRuleOwner: true });
  projectId = await projectOf(team, { name: "Confidential deal" });
  await team.manager.upload(projectId, "清单.csv", equipment("SN-1", "SN-2"));
  await check(team.manager, projectId);
});

async function listed({ api }, key = id) {
  return (await api.components.list.query()).components.find((component) => component.id === key);
}

async function standing(person, key = id) {
  return (await listed(person, key)).versions.find(({ state }) => state === "in_force");
}

/** Begins a draft of the version in force, changed so. */
async function drafted(person, change, key = id) {
  const { components } = person.api;
  const { draftId } = await components.revise.mutate({
    id: key,
    version: (await standing(person, key)).version,
  });
  const { content, revision } = await components.draft.query({ draftId });

  change(content);
  return { draftId, content, ...(await components.save.mutate({ draftId, revision, content, note: "" })) };
}

const threshold = (value) => (content) => {
  content.body.settings.least_asset_value_coverage.value = value;
};

async function publish({ api }, { draftId }, reason = "The committee decided so") {
  const { hash, replaces } = await api.components.review.query({ draftId });
  return api.components.publish.mutate({ draftId, hash, replaces, reason });
}

test("a threshold is tried, reviewed in counts by an outsider, published unproven, and rolled back", async () => {
  const { manager, outsider } = team;
  const shipped = await standing(manager);
  const draft = await drafted(manager, threshold("1.05"));
  const { draftId } = draft;

  expect((await manager.api.components.try.query({ draftId, projectId })).checks).toContainEqual(
    expect.objectContaining({
      code,
      before: expect.objectContaining({ outcome: "issue" }),
      after: expect.objectContaining({ outcome: "pass" }),
    }),
  );
  const formula = "least_asset_value_coverage";
  expect((await manager.api.components.tryFormula.query({ draftId, projectId, formula })).en).toMatch(/^105/);
  await expect(outsider.api.components.try.query({ draftId, projectId })).rejects.toThrow(
    "not one of its members",
  );

  const [mine, theirs] = await Promise.all(
    [manager, outsider].map(({ api }) => api.components.review.query({ draftId })),
  );
  expect(JSON.stringify(mine)).toMatch(/Confidential deal.*54\.00 million/);
  expect(JSON.stringify(theirs)).not.toMatch(new RegExp(`Confidential deal|54\\.00|示例机械|${projectId}`));
  expect(theirs.replay.rules.find((rule) => rule.code === code).moves).toEqual([
    { from: "issue", to: "pass", count: 1 },
  ]);

  await expect(publish(manager, draft)).rejects.toThrow("You edited this draft");
  await expect(publish(outsider, draft, " ")).rejects.toThrow("Give a reason");
  const { version } = await publish(outsider, draft);
  expect((await outsider.api.components.version.query({ id, version })).replay).toEqual(theirs.replay);

  const { id: runId } = await check(manager, projectId);
  const record = () => team.viewer.api.runs.get.query({ projectId, runId });
  const asRun = await record();
  expect(asRun.components.filter(({ unproven }) => unproven)).toMatchObject([{ version, hash: theirs.hash }]);

  const rollback = { id, from: version, to: shipped.version, reason: "Too loose" };
  await manager.api.components.rollBack.mutate(rollback);
  await expect(manager.api.components.rollBack.mutate(rollback)).rejects.toThrow("has just changed");

  expect([await standing(manager), await record()]).toEqual([shipped, asRun]);
  expect(await manager.api.components.history.query({ id })).toMatchObject([
    { action: "rolled_back", by: { name: "Manager" }, reason: "Too loose" },
    { action: "published", by: { name: "Outsider" }, reason: "The committee decided so" },
    // Three reviews, and the publish that the replay refused.
    ...Array(4).fill({ action: "reviewed", by: { name: "Outsider" } }),
    { action: "drafted", by: { name: "Manager" } },
    { action: "shipped", by: null },
  ]);
});

test("an editor's replay counts no project that they cannot read", async () => {
  const { manager, outsider } = team;
  const { draftId } = await drafted(outsider, threshold("1.07"));
  const [own, colleagues] = await Promise.all(
    [outsider, manager].map(({ api }) => api.components.review.query({ draftId })),
  );

  expect([own.replay.cases, own.replay.rules.flatMap(({ moves }) => moves)]).toEqual([0, []]);
  expect(colleagues.replay.cases).toBe(1);
});

test("a copy of a discarded draft keeps its editors", async () => {
  const { manager, outsider } = team;
  const { draftId, revision, content } = await drafted(manager, threshold("0.1"));
  await manager.api.components.discard.mutate({ draftId, revision });
  const kept = await outsider.api.components.keep.mutate({ draftId, pack: "leasing", content, note: "" });

  await expect(publish(manager, kept)).rejects.toThrow("You edited this draft");
  await expect(publish(outsider, { draftId })).rejects.toThrow("could not be found");
});

test("a draft that was not begun from a scheduled version is behind it, and so is its copy", async () => {
  const { manager, outsider } = team;
  const scheduled = await drafted(manager, (content) => {
    threshold("1.4")(content);
    content.effectiveFrom = "2999-01-01";
  });
  const { version } = await publish(outsider, scheduled);

  const { draftId, content } = await drafted(manager, ({ title }) => (title.en = "Equipment"));
  const kept = await manager.api.components.keep.mutate({ draftId, pack: "leasing", content, note: "" });
  for (const draft of [{ draftId }, kept]) {
    expect(await outsider.api.components.review.query(draft)).toMatchObject({
      isBehind: true,
      replay: { isPolicy: true, cancelsScheduled: true },
    });
  }

  const to = (await standing(manager)).version;
  await manager.api.components.rollBack.mutate({ id, from: version, to, reason: "r" });
});

test("what was not reviewed is not published, and a stale save overwrites nothing", async () => {
  const { manager, outsider } = team;
  const { draftId, revision, content } = await drafted(manager, threshold("1.3"));
  const { hash, replaces } = await outsider.api.components.review.query({ draftId });
  const save = ({ api }, value) => {
    threshold(value)(content);
    return api.components.save.mutate({ draftId, revision, content, note: "" });
  };

  await save(manager, "0.1");
  await expect(save(outsider, "2")).rejects.toThrow("changed elsewhere");
  await expect(outsider.api.components.discard.mutate({ draftId, revision })).rejects.toThrow(
    "changed elsewhere",
  );
  await expect(
    outsider.api.components.publish.mutate({ draftId, hash, replaces, reason: "r" }),
  ).rejects.toThrow("since you reviewed it");

  const kept = await outsider.api.components.keep.mutate({ draftId, pack: "leasing", content, note: "" });
  await expect(publish(manager, kept)).rejects.toThrow("No other rule owner is left");
});

test("nothing that is in use can be taken away, by a new version, a rollback or retiring", async () => {
  const { manager, outsider } = team;
  const { components } = manager.api;
  const title = { zh: "甲", en: "A" };
  const metric = { label: title, method: title, format: "ratio", formula: "2" };
  const create = (key, body, dependencies = []) =>
    components.create.mutate({ pack: "leasing", id: key, kind: "rule_set", title, body, dependencies });

  await publish(outsider, await create("own.base", { rules: [] }));
  await publish(outsider, await drafted(manager, ({ body }) => (body.metrics = { two: metric }), "own.base"));
  const four = { rules: [], metrics: { four: { ...metric, formula: "two * two" } } };
  await publish(outsider, await create("own.user", four, ["own.base"]));

  const broken = "own.user › metrics › four › formula: It uses two";
  const emptied = await drafted(manager, ({ body }) => delete body.metrics, "own.base");
  const base = { id: "own.base", from: 2, reason: "r" };
  await expect(publish(outsider, emptied)).rejects.toThrow(broken);
  await expect(components.rollBack.mutate({ ...base, to: 1 })).rejects.toThrow(broken);
  await expect(components.retire.mutate(base)).rejects.toThrow("own.user › dependencies › own.base");
  await expect(create("own.base", { rules: [] })).rejects.toThrow("already a component");

  await components.retire.mutate({ id: "own.user", from: 1, reason: "r" });
  await components.retire.mutate(base);
  expect((await listed(manager, "own.base")).versions.map(({ state }) => state)).toEqual([
    "retired",
    "retired",
  ]);
});

test("every component's export comes back as a draft with the same content hash", async () => {
  const { components } = team.manager.api;

  for (const { id: key, versions } of (await components.list.query()).components) {
    const [{ version, hash }] = versions;
    const { text } = await components.export.query({ id: key, version });
    const { draftId } = await components.import.mutate({ pack: "leasing", text });

    expect((await listed(team.manager, key)).drafts).toContainEqual(
      expect.objectContaining({ draftId, hash }),
    );
  }

  const skill = `---\nid: ${id}\nversion: 1\ntitle: { zh: 甲, en: A }\neffectiveFrom: 2026-01-01\n---\nRead.`;
  const importing = (text) => components.import.mutate({ pack: "leasing", text });
  await expect(importing(skill)).rejects.toThrow("of another kind");
  await expect(importing(skill.replace("en: A", 'en: "\\0"'))).rejects.toThrow("invisible character");
});

test("the demo's rule owners act in the demo alone, and only an admin names real ones", async () => {
  const { manager, reviewer, outsider, server } = team;
  const [owner, colleague] = await Promise.all(
    ["rule_owner", "reviewer"].map((persona) => signIn(server.url, "demo", { key: server.key, persona })),
  );
  const real = await standing(manager);

  const { draftId } = await drafted(manager, threshold("1.5"));
  await expect(publish(colleague, { draftId })).rejects.toThrow("could not be found");

  const draft = await drafted(owner, threshold("1.5"));
  expect((await colleague.api.components.review.query({ draftId: draft.draftId })).replay.cases).toBe(0);
  await publish(colleague, draft);
  expect([(await standing(owner)).owner.id, await standing(manager)]).toEqual([owner.id, real]);

  const grant = (by, { id: userId }, isRuleOwner = true) =>
    by.api.access.setRuleOwner.mutate({ userId, isRuleOwner });
  await expect(grant(owner, reviewer)).rejects.toThrow("does not allow");
  await expect(grant(outsider, reviewer)).rejects.toThrow("does not allow");
  await expect(grant(manager, owner, false)).rejects.toThrow("could not be found");

  await grant(manager, outsider, false);
  await expect(outsider.api.components.list.query()).rejects.toThrow("does not allow");
});
