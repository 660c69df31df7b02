import { textOf } from "@tieout/editor";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { check, draft, projectOf, sectionsOf, until } from "../../server/src/testing.ts";
import {
  confirm,
  connect,
  sectionTitled,
  sharedServer,
  statement,
  textIn,
  troubledProject,
} from "./testing.ts";

const team = sharedServer();
const position = "Financial position";

async function draftedProject() {
  const project = await troubledProject(team);
  await draft(team.manager, project.projectId);
  return project;
}

/** Uploads a corrected statement, and gives the section once its three changed figures are suggested. */
async function correct({ projectId, sheet }, liabilities = 7000) {
  await team.manager.upload(projectId, "报表.csv", statement(liabilities), sheet.materialId);
  await check(team.manager, projectId);

  return until(async () => {
    const section = await sectionTitled(team.reviewer, projectId, position);
    return section.suggestions[0]?.reason.en.includes(`${liabilities / 100}.00`) && section;
  });
}

function decide(projectId, { id, suggestions }, decision, reason?) {
  const suggestionIds = suggestions.map((suggestion) => suggestion.id);
  return team.reviewer.api.reports.decide.mutate({
    projectId,
    sectionId: id,
    suggestionIds,
    decision,
    reason,
  });
}

async function exported(projectId) {
  const { url } = await team.manager.api.reports.export.mutate({ projectId });
  const parts = unzipSync(new Uint8Array(await (await team.manager.request(url)).arrayBuffer()));
  const text = (part) => strFromU8(parts[`word/${part}.xml`]).replaceAll(/<[^>]+>/g, "");

  return { body: text("document"), notes: text("footnotes") };
}

test("drafting checks first when it must, and drafting twice writes one report", async () => {
  const projectId = await projectOf(team);
  await team.manager.upload(projectId, "报表.csv", statement(6000));

  const [sections, again] = await Promise.all([
    draft(team.manager, projectId),
    draft(team.reviewer, projectId),
  ]);

  expect(again.map(({ id }) => id)).toEqual(sections.map(({ id }) => id));
  expect(sections.flatMap(({ suggestions }) => suggestions)).toEqual([]);
  expect(await textIn(team.viewer, sections.find(({ title }) => title === position).documentId)).toContain(
    "liabilities of CNY 60.00 million",
  );
});

test("new figures change no text until a reviewer accepts them, and typing nearby survives", async () => {
  const project = await draftedProject();
  const { projectId } = project;
  const section = await correct(project);
  const writer = await connect(team.manager, section.documentId).whenSaved();

  expect(await textIn(team.viewer, section.documentId)).toContain("liabilities of CNY 60.00 million");

  writer.type(" Seen on site.");
  const [liabilities, equity] = section.suggestions;
  await decide(projectId, { ...section, suggestions: [liabilities] }, "accept");
  await decide(projectId, { ...section, suggestions: [equity] }, "reject");
  await writer.whenSaved();

  const text = await textIn(team.viewer, section.documentId);
  expect(text).toContain("liabilities of CNY 70.00 million and equity of CNY 40.00 million");
  expect(text).toContain("Seen on site.");

  await team.manager.api.reports.draft.mutate({ projectId });
  expect((await sectionTitled(team.reviewer, projectId, position)).suggestions).toEqual([
    section.suggestions[2],
  ]);

  const { body, notes } = await exported(projectId);
  expect(body).toContain("Seen on site.");
  expect(body).toContain("Open findings: 3");
  expect(body).toContain("do not reflect the latest check: Financial position, Open findings and risks.");
  expect(body).toContain("Debt to assets was 60.00%");
  expect(notes).toContain("Total liabilities (31 December 2025). Source: 报表.csv, B6.");
  expect(notes).toContain("Source: 报表.csv, B7. The latest data gives CNY 30.00 million.");
});

test("of two reviewers who decide at once, one is told", async () => {
  const project = await draftedProject();
  const section = await correct(project);

  const outcomes = await Promise.allSettled(
    ["accept", "reject"].map((decision) => decide(project.projectId, section, decision)),
  );
  const text = await textIn(team.viewer, section.documentId);

  expect(outcomes.map(({ status }) => status).toSorted()).toEqual(["fulfilled", "rejected"]);
  expect(text.includes("CNY 70.00 million")).toBe(outcomes[0].status === "fulfilled");
});

test("a newer figure supersedes a pending suggestion of an older one", async () => {
  const project = await draftedProject();
  const older = await correct(project);
  const newer = await correct(project, 8000);

  expect(newer.suggestions).toHaveLength(3);
  await expect(decide(project.projectId, older, "accept")).rejects.toThrow("a newer one has replaced it");
});

test("a confirmed section keeps its words, and only those that read a change go stale", async () => {
  const project = await draftedProject();
  const { projectId } = project;
  for (const title of [
    position,
    "Terms of the lease",
    "The assets and their value",
    "Open findings and risks",
  ]) {
    await confirm(team.reviewer, projectId, title);
  }

  const section = await correct(project);
  const stale = (await sectionsOf(team.viewer, projectId)).filter(
    ({ confirmation }) => confirmation?.changes.length,
  );

  expect(stale.map(({ title }) => title)).toEqual([position, "Open findings and risks"]);
  expect(section.confirmation.changes[0]).toMatchObject({
    from: { en: "CNY 60.00 million" },
    to: { en: "CNY 70.00 million" },
  });
  expect(textOf(section.confirmation.content)).toContain("liabilities of CNY 60.00 million");
  expect((await exported(projectId)).body).toContain("Its basis has changed since");

  await expect(decide(projectId, section, "accept")).rejects.toThrow("give a reason");
  await decide(projectId, section, "accept", "Corrected statement");
  await confirm(team.reviewer, projectId, position);

  const { epoch, confirmation } = await sectionTitled(team.viewer, projectId, position);
  expect([epoch, confirmation.changes]).toEqual([2, []]);
  expect(textOf(confirmation.content)).toContain("liabilities of CNY 70.00 million");
});

test("confirming refuses text that the reviewer has not seen, and figures that are out of date", async () => {
  const project = await draftedProject();
  const { projectId } = project;
  const { id: sectionId, epoch } = await sectionTitled(team.reviewer, projectId, position);

  await expect(
    team.reviewer.api.reports.confirm.mutate({ projectId, sectionId, epoch, contentHash: "other" }),
  ).rejects.toThrow("just changed");

  await correct(project);
  await expect(confirm(team.reviewer, projectId, position)).rejects.toThrow(
    "Accept or reject the suggested updates",
  );
});

test("data that is put back leaves a confirmed section fresh, with nothing to decide", async () => {
  const project = await draftedProject();
  const { projectId, sheet } = project;
  await confirm(team.reviewer, projectId, position);
  await correct(project);

  await team.manager.upload(projectId, "另一份.csv", `${statement(6000)}\n`, sheet.materialId);
  await check(team.manager, projectId);

  const { confirmation } = await until(async () => {
    const section = await sectionTitled(team.reviewer, projectId, position);
    return section.suggestions.length === 0 && section;
  });
  expect(confirmation.changes).toEqual([]);
});

test("a rejected update stays marked until it is reconsidered, or the data goes back", async () => {
  const project = await draftedProject();
  const { projectId } = project;
  const section = () => sectionTitled(team.viewer, projectId, position);
  const rejectAll = async () => decide(projectId, await section(), "reject");

  const { id: sectionId } = await correct(project);
  await rejectAll();
  await confirm(team.reviewer, projectId, position);
  expect((await section()).rejectedUpdates[0].reason.en).toContain("is now CNY 70.00 million");

  await team.reviewer.api.reports.reconsider.mutate({ projectId, sectionId });
  expect(await section()).toMatchObject({ rejectedUpdates: [], suggestions: { length: 3 } });

  await rejectAll();
  await team.manager.upload(projectId, "报表.csv", statement(6000), project.sheet.materialId);
  await check(team.manager, projectId);
  await until(async () => (await section()).rejectedUpdates.length === 0);
  expect((await correct(project)).suggestions).toHaveLength(3);
});

test("a finding that could not be checked again is reported without figures, and a difference is no item", async () => {
  const { projectId, list } = await troubledProject(team);
  await team.manager.upload(projectId, "清单.xlsx", "", list.materialId);
  await draft(team.manager, projectId);
  const { body, notes } = await exported(projectId);

  expect(body).toContain("is below the threshold. The latest check could not verify this again.");
  expect(body).toContain("could not be read, and were not checked: 清单.xlsx.");
  expect(notes).toMatch(/Calculated figure \(31 December 2025\). Source: 报表.csv, B6; 尽调.txt/);
});

test("a NUL in the text stops nothing, and one in a command is refused", async () => {
  const project = await draftedProject();
  const { projectId } = project;
  const writer = await connect(
    team.manager,
    (await sectionTitled(team.manager, projectId, position)).documentId,
  ).whenSaved();
  writer.type("a\0b");
  await writer.whenSaved();

  await confirm(team.reviewer, projectId, position);
  expect((await correct(project)).suggestions).toHaveLength(3);
  await expect(
    team.manager.api.projects.rename.mutate({ projectId, name: "a\0b", company: "c" }),
  ).rejects.toThrow("invisible character");
});
