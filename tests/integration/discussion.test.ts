import { describe, expect, test } from "vitest";
import { check, draft, projectOf, sectionsOf, until } from "../../server/src/testing.ts";
import { board, connect, equipment, sharedServer, statement } from "./testing.ts";

const team = sharedServer();

/** A finding in a new project, and each person's short way to its discussion. */
async function discussion(projectId?: string, findingId?: string) {
  projectId ??= await projectOf(team);
  findingId ??= (
    await team.manager.api.findings.write.mutate({
      projectId,
      title: "Who owns it?",
      detail: "",
      severity: "low",
      evidence: [],
    })
  ).id;
  const on = { projectId, findingId };

  const deskOf = (person) => {
    const { api } = person;
    const seen = async () => ({ ...on, revision: (await api.findings.get.query(on)).revision });

    return {
      ...person,
      notes: () => api.notes.open.query(on),
      comments: () => api.comments.list.query(on),
      texts: async () => (await api.comments.list.query(on)).map(({ text }) => text),
      count: async () => (await api.comments.counts.query({ projectId }))[findingId],
      say: async (text, view = "members", ...mentioned) => {
        const { id } = await api.comments.add.mutate({
          ...on,
          text,
          view,
          mentionedIds: mentioned.map((each) => each.id),
        });
        return { projectId, commentId: id };
      },
      act: async (command, input) => api.findings[command].mutate({ ...(await seen()), ...input }),
      waiting: async (kind) =>
        (await api.home.waiting.query())[kind].entries.filter((entry) => entry.projectId === projectId),
    };
  };

  return {
    ...on,
    manager: deskOf(team.manager),
    reviewer: deskOf(team.reviewer),
    viewer: deskOf(team.viewer),
  };
}

async function join(person, { documentId }) {
  const client = await connect(person, documentId).whenSaved();
  const text = client.doc.getText("notes");

  return Object.assign(client, {
    read: () => text.toJSON(),
    write: (words) => {
      text.insert(text.length, words);
      return client.whenSaved();
    },
  });
}

describe("notes", () => {
  test("are made once for each audience, and only their audience joins them", async () => {
    const { manager, reviewer, viewer } = await discussion();
    const [[shared], [same, own], [read]] = await Promise.all([
      manager.notes(),
      reviewer.notes(),
      viewer.notes(),
    ]);

    expect([same, read]).toEqual([shared, shared]);
    expect([shared.view, own.view]).toEqual(["members", "reviewers"]);
    expect(await manager.notes()).toEqual([shared]);
    expect(await connect(manager, own.documentId).refusal()).toBe("forbidden");

    await (await join(manager, shared)).write("Asked the lessee.");
    expect((await join(viewer, shared)).read()).toBe("Asked the lessee.");
  });

  test("stay with the reviewers once narrowed, with all that is typed into them afterwards", async () => {
    const { projectId, manager, reviewer } = await discussion();
    const [shared] = await reviewer.notes();
    const [managers, reviewers] = [await join(manager, shared), await join(reviewer, shared)];
    await managers.write("Before. ");

    await reviewer.act("share", { view: "reviewers" });
    await until(() => reviewers.read());
    await reviewers.write("Secret.");
    expect(await managers.refusal()).toBe("forbidden");
    await expect(manager.notes()).rejects.toThrow("could not be found");

    await reviewer.act("share", { view: "members" });
    const [fresh, ...others] = await manager.notes();

    expect([managers.read(), (await join(manager, fresh)).read(), others]).toEqual(["Before. ", "", []]);
    expect(await connect(manager, shared.documentId).refusal()).toBe("forbidden");
    expect(await manager.api.notes.readable.query({ projectId })).toEqual([fresh.documentId]);
    expect(await reviewer.notes()).toContainEqual({ ...shared, view: "reviewers", narrowed: true });
    expect((await join(reviewer, shared)).read()).toBe("Before. Secret.");
  });
});

test("narrowing a material takes its finding's notes, comments and mentions from a manager, and closes their socket", async () => {
  const projectId = await projectOf(team);
  const { materialId } = await team.manager.upload(projectId, "清单.csv", equipment("SN-1", "sn 1"));
  await check(team.manager, projectId);
  const { manager, reviewer } = await discussion(
    projectId,
    (await board(team.manager, projectId))["asset.duplicate"].id,
  );
  const managers = await join(manager, (await manager.notes())[0]);
  await reviewer.say("@Manager which is it?", "members", manager);

  await reviewer.api.materials.share.mutate({ projectId, materialId, view: "reviewers" });

  expect(await managers.refusal()).toBe("forbidden");
  expect(managers.disconnections).toBeGreaterThan(0);
  expect([await manager.count(), await manager.waiting("mentions")]).toEqual([undefined, []]);
  expect(await reviewer.comments()).toMatchObject([{ view: "reviewers" }]);
});

describe("comments", () => {
  test("for reviewers reach nobody else, by list, count or mention", async () => {
    const { manager, reviewer, viewer } = await discussion();
    await viewer.say("<b>Is it insured?</b>");
    await reviewer.say("I doubt it.", "reviewers");

    expect(await manager.texts()).toEqual(["<b>Is it insured?</b>"]);
    expect([await manager.count(), await reviewer.count()]).toEqual([1, 2]);
    await expect(reviewer.say("@Manager", "reviewers", manager)).rejects.toThrow("who may read");
    await expect(reviewer.say("@Outsider", "members", team.outsider)).rejects.toThrow("who may read");
    await expect(manager.say("Hello", "reviewers")).rejects.toThrow("Your role");
    expect(await reviewer.count()).toBe(2);
  });

  test("made while a finding is narrowed stay with the reviewers, even from a page that had not heard", async () => {
    const { manager, reviewer } = await discussion();
    await reviewer.act("share", { view: "reviewers" });
    await reviewer.say("Between us.", "members");
    await reviewer.act("share", { view: "members" });
    await reviewer.say("For all.");

    expect(await manager.texts()).toEqual(["For all."]);
  });

  test("are edited and withdrawn by their author alone, and their mentions follow", async () => {
    const { manager, reviewer, viewer } = await discussion();
    const comment = await manager.say("@Reviewer look", "members", reviewer);
    const edit = (person, text, ...mentioned) =>
      person.api.comments.edit.mutate({ ...comment, text, mentionedIds: mentioned.map(({ id }) => id) });

    await expect(edit(reviewer, "Mine now")).rejects.toThrow("Only its author");
    await expect(reviewer.api.comments.withdraw.mutate(comment)).rejects.toThrow("Only its author");
    expect(await reviewer.waiting("mentions")).toMatchObject([
      { excerpt: "@Reviewer look", author: { name: "Manager" } },
    ]);

    expect((await reviewer.api.home.projects.query({})).projects[0].waiting.mentions).toBe(1);

    await reviewer.api.comments.markSeen.mutate(comment);
    await edit(manager, "@Reviewer @Viewer look", reviewer, viewer);
    expect(await reviewer.waiting("mentions")).toEqual([]);
    expect(await viewer.comments()).toMatchObject([{ edited: true, unseen: true }]);

    await manager.api.comments.withdraw.mutate(comment);
    expect([await viewer.texts(), await viewer.count(), await viewer.waiting("mentions")]).toEqual([
      [null],
      undefined,
      [],
    ]);
    await expect(edit(manager, "Back")).rejects.toThrow("could not be found");
  });
});

describe("the home page", () => {
  test("passes a finding from its owner to the reviewers, and shows an outsider nothing", async () => {
    const { findingId: id, manager, reviewer, viewer } = await discussion();
    await manager.act("assign", { ownerId: manager.id });
    expect(await manager.waiting("owned")).toMatchObject([
      { id, project: "Lease", title: { en: "Who owns it?" } },
    ]);

    await manager.act("answer", { answer: "The lessee." });
    expect(await reviewer.waiting("toReview")).toMatchObject([{ id }]);
    expect([
      await manager.waiting("owned"),
      await manager.waiting("toReview"),
      await viewer.waiting("toReview"),
    ]).toEqual([[], [], []]);
    expect(Object.values(await team.outsider.api.home.waiting.query()).map(({ total }) => total)).toEqual([
      0, 0, 0, 0, 0,
    ]);

    await reviewer.act("move", { to: "resolved", reason: "Seen the invoice" });
    expect(await reviewer.waiting("toReview")).toEqual([]);
  });

  test("lists a run that waits until material comes, and then the sections with suggestions", async () => {
    const { projectId, manager, reviewer } = await discussion();
    const { id } = await check(manager, projectId);
    expect([await manager.waiting("runs"), await reviewer.waiting("runs")]).toMatchObject([[{ id }], []]);

    await manager.upload(projectId, "清单.csv", equipment("SN-1"));
    await until(async () => (await manager.waiting("runs")).length === 0);

    await draft(manager, projectId);
    await manager.upload(projectId, "报表.csv", statement(6000));
    await check(manager, projectId);
    const [section] = await until(async () => {
      const sections = await reviewer.waiting("suggestions");
      return sections.length > 0 && sections;
    });

    expect((await sectionsOf(reviewer, projectId)).find((each) => each.id === section.id).title).toBe(
      section.title,
    );
    expect(await manager.waiting("suggestions")).toEqual([]);
  });
});
