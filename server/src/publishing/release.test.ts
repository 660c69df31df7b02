import { afterAll, beforeAll, expect, test } from "vitest";
import { componentsInForce, contentHash } from "../components/index.ts";
import { openDatabase } from "../platform/index.ts";
import { testStorage } from "../platform/testing.ts";
import { listComponents } from "./catalogue.ts";
import { beginDraft, discardDraft } from "./drafts.ts";
import { publishDraft } from "./publish.ts";
import { receivePack } from "./release.ts";
import { debtRules, libraryWith, metric, pack, planOf, ruleSet, setting, template } from "./testing.ts";

const [editor, publisher] = ["editor", "publisher"].map((id) => ({ id, domain: "real" }));
let storage;
let database;

beforeAll(async () => {
  storage = await testStorage();
  database = await openDatabase(storage);
});
afterAll(async () => {
  await database.close();
  await storage.remove();
});

const at = (version, component) => ({ ...component, version });
const limits = (most, legal) => ({ settings: { most_debt: most, legal_limit: setting(legal) } });
const example = (value) => ({ ...setting(value), example: true });
const first = libraryWith(ruleSet("spare")).map((component) => at(1, component));
const [, plan, report] = first;
const second = debtRules("", limits(example("0.75"), "8"));

function release(...components) {
  return receivePack(database.db, { ...pack, components });
}

async function inForce(domain) {
  const rows = await componentsInForce(database.db, { domain, pack: pack.id });
  return Object.fromEntries(rows.map(({ key, version, body }) => [key, { version, body }]));
}

async function draftsOf(key) {
  return (await listComponents(database.db, editor, key))[0].drafts;
}

async function publish(content, replaces) {
  const { db } = database;
  const { draftId } = await beginDraft(db, editor, pack.id, content, {});
  const publication = { draftId, replaces, hash: contentHash(content), reason: "Our policy" };

  return publishDraft({ db, packs: { [pack.id]: pack } }, publisher, publication);
}

const most = (value) => ({ settings: { most_debt: { value } } });

// These follow one installation through its releases, in order.

test("a release comes into force once, and what it no longer ships is retired", async () => {
  await release(...first);
  await release(...first);
  expect(Object.keys(await inForce("real"))).toEqual(["debt", "report", "review", "spare"]);

  await release(at(2, second), plan, report);
  expect(await inForce("real")).toEqual({
    debt: { version: 2, body: second.body },
    report: { version: 1, body: report.body },
    review: { version: 1, body: plan.body },
  });
});

test("a shipped version cannot change, in its file or in the database", async () => {
  const { component } = database.db;

  await expect(release(at(2, debtRules("0.1")), plan, report)).rejects.toThrow("Raise its version");
  await expect(component.updateMany({ data: { body: {} } })).rejects.toThrow("cannot change");
  await expect(component.deleteMany()).rejects.toThrow("cannot change");
});

test("a new version of what the company changed arrives as a draft with its own thresholds, as does what rests on it", async () => {
  expect(await publish(debtRules("", limits(setting("0.6"), "8")), 2)).toEqual({ version: 3 });

  const metrics = { debt: metric("0.5"), gearing: metric("2") };
  const richer = (most) => debtRules("", { metrics, ...limits(most, "10") });
  const third = [
    at(3, richer(example("0.8"))),
    at(2, template("{gearing}")),
    at(2, planOf("debt", "more")),
    at(1, ruleSet("more")),
  ];
  await release(...third);

  expect(await inForce("demo")).toMatchObject({
    debt: { version: 3, body: most("0.8") },
    report: { version: 2 },
  });
  expect(await inForce("real")).toMatchObject({
    debt: { version: 3, body: most("0.6") },
    report: { version: 1 },
    review: { version: 2 },
    more: { version: 1 },
  });
  expect(await draftsOf("debt")).toMatchObject([{ owner: null, hash: contentHash(richer(setting("0.6"))) }]);

  const [{ draftId, revision }] = await draftsOf("report");
  await discardDraft(database.db, editor, draftId, revision);
  await release(...third);
  expect(await draftsOf("report")).toEqual([]);
});

test("a version with a later date waits, and is checked against each day that follows", async () => {
  const later = { effectiveFrom: "2999-01-01" };
  const needsExtra = ruleSet("user", {}, { dependencies: ["extra"] });

  await publish(ruleSet("extra", { metrics: { extra: metric("1") } }, later), null);
  expect(await inForce("real")).not.toHaveProperty("extra");
  await expect(publish(needsExtra, null)).rejects.toThrow("extra, which would not be in force");

  await publish({ ...needsExtra, ...later }, null);
  await expect(publish(ruleSet("extra", {}, { dependencies: ["user"], ...later }), 1)).rejects.toThrow(
    "2999-01-01: extra › dependencies › user: This is circular",
  );
});

test("of two publishes that are each sound alone and circular together, one is refused", async () => {
  await publish(ruleSet("left"), null);
  await publish(ruleSet("right"), null);

  const outcomes = await Promise.allSettled([
    publish(ruleSet("left", {}, { dependencies: ["right"] }), 1),
    publish(ruleSet("right", {}, { dependencies: ["left"] }), 1),
  ]);

  expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
});
