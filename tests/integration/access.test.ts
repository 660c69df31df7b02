import { once } from "node:events";
import { createTRPCClient, createWSClient, wsLink } from "@trpc/client";
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { check, clientOf, draft, password, projectOf, signIn, until } from "../../server/src/testing.ts";
import { connect, sharedServer, statement, troubledProject } from "./testing.ts";

const team = sharedServer();
const stranger = () => clientOf(team.server.url);

/** "ok" for a call that the policy lets through, even if it then fails for its made-up input. */
async function verdict({ request }, procedure, input) {
  const response = await request(`/trpc/${procedure}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(input),
  });
  expect([405, 415, 500]).not.toContain(response.status);
  return { 401: "signed out", 403: "refused" }[response.status] ?? "ok";
}

function follow({ url, cookie }, projectId, lastEventId) {
  class Socket extends WebSocket {
    constructor(address) {
      super(address, { headers: { cookie } });
    }
  }
  const client = createWSClient({ url: `${url.replace("http", "ws")}/events`, WebSocket: Socket });
  const seen = { events: [], error: null };

  createTRPCClient({ links: [wsLink({ client })] }).events.follow.subscribe(
    { projectId, lastEventId },
    { onData: ({ data }) => seen.events.push(data), onError: (error) => (seen.error = error) },
  );
  onTestFinished(() => client.close());
  return seen;
}

describe("the policy", () => {
  const everyone = ["manager", "reviewer", "viewer"];
  const contributors = ["manager", "reviewer"];
  const allowed = {
    ...Object.fromEntries(
      `projects.get materials.list materials.view facts.ofVersion runs.status runs.undecided figures.overview figures.explain
       runs.list runs.get runs.evidence planning.get findings.missing
       notes.open notes.readable comments.list comments.counts comments.add comments.edit comments.withdraw comments.markSeen
       findings.list findings.get scenarios.adoptions reports.get demo.supplements materials.search parties.list
       registers.table registers.history registers.headers
       facts.table facts.sources facts.questions facts.rows facts.grid facts.itemsNamed facts.changes`
        .split(/\s+/)
        .map((procedure) => [procedure, everyone]),
    ),
    ...Object.fromEntries(
      `projects.rename materials.replace materials.keepBoth materials.withdraw materials.restore runs.start findings.move
       runs.cancel planning.set findings.write findings.rewrite findings.answer findings.supply
       findings.assign scenarios.adopt reports.draft reports.recover reports.export materials.describe
       sources.cards sources.link sources.refresh sources.unlink sources.attachments sources.importAttachment
       registers.add registers.stateEmpty registers.change registers.remove
       materials.join materials.separate parties.save parties.merge parties.remove facts.rule`
        .split(/\s+/)
        .map((procedure) => [procedure, contributors]),
    ),
    "projects.setMember": ["manager"],
    "projects.removeMember": ["manager"],
    "findings.rate": ["reviewer"],
    "findings.share": ["reviewer"],
    "materials.share": ["reviewer"],
    "facts.choose": ["reviewer"],
    "facts.unchoose": ["reviewer"],
    "reports.confirm": ["reviewer"],
    "reports.unlock": ["reviewer"],
    "reports.decide": ["reviewer"],
    "reports.reconsider": ["reviewer"],
  };

  test("lets exactly these roles through each procedure", async () => {
    const projectId = await projectOf(team);

    for (const [procedure, roles] of Object.entries(allowed)) {
      const ask = (client) => verdict(client, procedure, { projectId });
      const verdicts = await Promise.all(
        [...everyone.map((role) => team[role]), team.outsider, stranger()].map(ask),
      );

      expect(verdicts, procedure).toEqual([
        ...everyone.map((role) => (roles.includes(role) ? "ok" : "refused")),
        "refused",
        "signed out",
      ]);
    }
  });

  test("lets only a rule owner at components, and only an admin name one", async () => {
    const procedures =
      `list history version export import create keep revise draft check save discard try tryFormula
      review publish rollBack retire`
        .split(/\s+/)
        .map((name) => `components.${name}`);

    for (const procedure of [...procedures, "access.setRuleOwner"]) {
      const ask = (client) => verdict(client, procedure, {});
      const verdicts = await Promise.all([team.manager, team.reviewer, stranger()].map(ask));

      expect(verdicts, procedure).toEqual(["ok", "refused", "signed out"]);
    }
  });

  test("stands behind uploads and downloads, and serves no file as a page", async () => {
    const { projectId } = await troubledProject(team);
    const { manager, viewer, outsider } = team;
    const { versionId } = await manager.upload(projectId, "../<b>页.html", "<script>alert(1)</script>");
    await draft(manager, projectId);
    const { url: word } = await manager.api.reports.export.mutate({ projectId });
    const file = `/api/projects/${projectId}/materials/${versionId}`;
    const board = `/api/projects/${projectId}/findings.xlsx?language=en`;
    const statuses = (path) =>
      Promise.all([viewer, outsider, stranger()].map(async (client) => (await client.request(path)).status));

    expect(await statuses(file)).toEqual([200, 403, 401]);
    expect(await statuses(word)).toEqual([403, 403, 401]);
    expect(await statuses(board)).toEqual([403, 403, 401]);
    await expect(viewer.upload(projectId, "a.csv", "a")).rejects.toThrow("Your role");

    await manager.api.projects.setMember.mutate({
      projectId,
      userId: viewer.id,
      role: "viewer",
      exporter: true,
    });
    expect(await statuses(word)).toEqual([200, 403, 401]);
    expect(await statuses(board)).toEqual([200, 403, 401]);

    const { headers } = await viewer.request(file);
    expect(headers.get("content-type")).toBe("application/octet-stream");
    expect(headers.get("content-disposition")).toMatch(/^attachment;.*%3Cb%3E%E9%A1%B5\.html$/);
  });

  test("lets nothing of one project be reached through another", async () => {
    const theirs = await troubledProject(team);
    const [section] = await draft(team.manager, theirs.projectId);
    const [finding] = await team.manager.api.findings.list.query({ projectId: theirs.projectId });
    const { snapshotId, figures } = await team.manager.api.figures.overview.query({
      projectId: theirs.projectId,
    });

    const { api, request, upload } = team.outsider;
    const projectId = await projectOf({ ...team, manager: team.outsider });
    const { materialId, versionId } = theirs.sheet;
    const [{ id: partyId }] = await team.manager.api.parties.list.query({ projectId: theirs.projectId });

    const attempts = await Promise.allSettled([
      api.materials.view.query({ projectId, versionId }),
      api.facts.ofVersion.query({ projectId, versionId }),
      api.facts.grid.query({ projectId, versionId }),
      api.facts.rows.query({ projectId, versionId, register: "assets" }),
      api.facts.changes.query({ projectId, versionId, earlierId: versionId }),
      api.facts.table.query({ projectId, partyId }),
      api.facts.rule.mutate({ projectId, versionId, reason: "r", decisions: [{ action: "undo", id: "a" }] }),
      api.parties.save.mutate({ projectId, partyId, name: "Another", role: "lessee", aliases: [] }),
      api.materials.describe.mutate({ projectId, materialId, changes: {} }),
      api.materials.join.mutate({ projectId, materialIds: [materialId, theirs.list.materialId] }),
      api.materials.withdraw.mutate({ projectId, materialId }),
      upload(projectId, "a.csv", "a", materialId),
      api.findings.get.query({ projectId, findingId: finding.id }),
      api.findings.move.mutate({ projectId, findingId: finding.id, revision: 1, to: "to_review" }),
      api.figures.explain.query({ projectId, snapshotId, reference: figures[0].points[0].reference }),
      api.reports.recover.mutate({ projectId, sectionId: section.id, epoch: 1, state: "AAA=" }),
    ]);

    for (const attempt of attempts) expect(attempt.reason?.message).toContain("could not be found");
    expect((await request(`/api/projects/${projectId}/materials/${versionId}`)).status).toBe(404);
    expect(await connect(team.outsider, section.documentId).refusal()).toBeTruthy();
  });

  test("opens no project to an admin, and leaves none without an owner", async () => {
    const projectId = await projectOf({ ...team, manager: team.outsider });

    await expect(team.manager.api.projects.get.query({ projectId })).rejects.toThrow(
      "not one of its members",
    );
    await expect(
      team.outsider.api.projects.removeMember.mutate({ projectId, userId: team.outsider.id }),
    ).rejects.toThrow("needs an owner");
  });
});

describe("the event feed", () => {
  test("resumes from a number with no gap, and ends when access does", async () => {
    const projectId = await projectOf(team);
    const seen = follow(team.viewer, projectId, "2");
    await team.manager.upload(projectId, "报表.csv", statement(6000));
    await check(team.manager, projectId);

    await until(() => seen.events.at(-1)?.type === "run.finished");
    expect(seen.events.map(({ number }) => number)).toEqual(seen.events.map((_, index) => index + 3));

    const before = seen.events.length;
    await team.manager.api.projects.removeMember.mutate({ projectId, userId: team.viewer.id });
    await until(() => seen.error);
    expect([seen.error.data.code, seen.events.length]).toEqual(["FORBIDDEN", before]);
  });

  test("records each export of the board, a reviewer's for reviewers only", async () => {
    const { projectId } = await troubledProject(team);
    const { length: findings } = await team.manager.api.findings.list.query({ projectId });
    for (const { request } of [team.reviewer, team.manager])
      await request(`/api/projects/${projectId}/findings.xlsx?language=en`);

    async function exportsSeenBy(person) {
      const { events } = follow(person, projectId, "0");
      const exports = () => events.filter(({ type }) => type === "board.exported");
      await until(() => exports().at(-1)?.actorId === team.manager.id);
      return exports();
    }

    expect(await exportsSeenBy(team.viewer)).toMatchObject([{ findings }]);
    expect(await exportsSeenBy(team.reviewer)).toMatchObject([{ actorId: team.reviewer.id }, { findings }]);
  });
});

describe("signing in", () => {
  const account = { name: "Newcomer", email: "new@example.com", password };

  test("without the key there is no way in, and with it no second first account", async () => {
    const { api, request, url } = stranger();
    const signUp = await request("/api/auth/sign-up/email", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(account),
    });

    expect(signUp.status).toBe(404);
    await expect(api.access.welcome.query({ key: "guess" })).rejects.toThrow("no longer valid");
    await expect(api.access.createFirstAccount.mutate({ key: "", ...account })).rejects.toThrow(
      "no longer valid",
    );
    await expect(signIn(url, "demo", { key: "guess", persona: "manager" })).rejects.toThrow("403");
    await expect(
      signIn(url, "email", { email: team.manager.email, password: "not the password" }),
    ).rejects.toThrow("401");
    await expect(api.access.createFirstAccount.mutate({ key: team.server.key, ...account })).rejects.toThrow(
      "has been created",
    );
    await expect(team.reviewer.api.access.createAccount.mutate(account)).rejects.toThrow("does not allow");
  });

  test("demo people and real people never meet", async () => {
    const demo = await signIn(team.server.url, "demo", { key: team.server.key, persona: "manager" });
    const projectId = await projectOf(team);
    const names = async ({ api }) =>
      (await api.access.people.query({})).map(({ email }) => email.split("@")[1]);

    expect([new Set(await names(demo)), new Set(await names(team.manager))]).toEqual([
      new Set(["demo.invalid"]),
      new Set(["example.com"]),
    ]);
    await expect(
      team.manager.api.projects.setMember.mutate({ projectId, userId: demo.id, role: "viewer" }),
    ).rejects.toThrow("not be found");
    await expect(
      demo.api.projects.setMember.mutate({ projectId: "demo-b", userId: team.viewer.id, role: "viewer" }),
    ).rejects.toThrow("not be found");
  });

  test("a write or a socket from another origin is refused", async () => {
    const { url, cookie, request } = team.manager;
    const origin = "http://127.0.0.1:1";

    expect(
      (
        await request("/api/projects/any/materials?name=a.csv", {
          method: "POST",
          body: "a",
          headers: { origin },
        })
      ).status,
    ).toBe(403);

    for (const path of ["/collab", "/events"]) {
      const refusal = async (headers) =>
        (await once(new WebSocket(url.replace("http", "ws") + path, { headers }), "error"))[0].message;
      expect([await refusal({ cookie, origin }), await refusal({})]).toEqual(
        [403, 401].map((status) => `Unexpected server response: ${status}`),
      );
    }
  });

  test("signing out closes that session's sockets", async () => {
    const session = await signIn(team.server.url, "email", { email: team.viewer.email, password });
    const socket = new WebSocket(`${session.url.replace("http", "ws")}/collab`, {
      headers: { cookie: session.cookie },
    });
    await once(socket, "open");

    await Promise.all([once(socket, "close"), session.request("/api/auth/sign-out", { method: "POST" })]);

    expect([await session.api.access.me.query(), await team.viewer.api.access.me.query()]).toMatchObject([
      null,
      { name: "Viewer" },
    ]);
  });
});

test("nobody gives themselves a role, or another domain, through their own account", async () => {
  const { request, api } = team.viewer;
  const update = (body) =>
    request("/api/auth/update-user", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });

  for (const body of [{ roles: ["admin"] }, { domain: "demo" }]) expect((await update(body)).ok).toBe(false);
  expect(await api.access.me.query()).toMatchObject({ roles: [], domain: "real" });
});
