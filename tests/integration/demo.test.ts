import { expected } from "@tieout/fixtures/expected";
import { expect, test } from "vitest";
import { check, signIn } from "../../server/src/testing.ts";
import { sharedServer } from "./testing.ts";

const team = sharedServer();
const enter = (persona) => signIn(team.server.url, "demo", { key: team.server.key, persona });

async function openCodes(client, projectId) {
  await check(client, projectId);
  const findings = await client.api.findings.list.query({ projectId });

  return findings
    .filter(({ open }) => open)
    .map(({ code }) => code)
    .toSorted();
}

test("the demo is loaded once, however many enter it, and A invents no risk", async () => {
  const { personas } = await team.outsider.api.access.welcome.query({ key: team.server.key });
  const people = await Promise.all(personas.map(({ persona }) => enter(persona)));

  for (const { api } of people) expect((await api.home.projects.query({})).projects).toHaveLength(4);
  expect(await openCodes(people[0], "demo-a")).toEqual(expected.A.issues);
  expect(await people[0].api.findings.missing.query({ projectId: "demo-a" })).toMatchObject({
    materials: [],
    gaps: [],
  });
});

test("C's revenue has too little proof of payment, which is all that it lacks", async () => {
  const manager = await enter("manager");
  const projectId = "demo-c";
  expect(await openCodes(manager, projectId)).toEqual(expected.C.issues);

  const [{ detail }] = await manager.api.findings.list.query({ projectId });
  const { materials } = await manager.api.findings.missing.query({ projectId });
  expect(detail.zh).toContain(`占含税收入的 ${(expected.C.provenShare * 100).toFixed(2)}%`);
  expect(materials.map(({ what }) => what.zh)).toEqual([expect.stringContaining("回款凭证")]);
});

test.each(["B", "D"])("%s's supplements settle some findings and not others", async (key) => {
  const manager = await enter("manager");
  const projectId = `demo-${key.toLowerCase()}`;
  expect(await openCodes(manager, projectId)).toEqual(expected[key].issues);

  const materials = await manager.api.materials.list.query({ projectId });
  expect(materials.map(({ mayReplace }) => mayReplace)).toEqual(materials.map(() => null));

  for (const { file, url } of await manager.api.demo.supplements.query({ projectId })) {
    const bytes = new Uint8Array(await (await manager.request(url)).arrayBuffer());
    await manager.upload(projectId, file, bytes, materials.find((material) => material.file === file).id);
  }

  expect(await openCodes(await enter("reviewer"), projectId)).toEqual(expected[`supplemented${key}`].issues);
});
