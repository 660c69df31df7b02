import { expect, onTestFinished, test } from "vitest";
import { testStorage } from "../../server/src/platform/testing.ts";
import { projectOf, spawnServer } from "../../server/src/testing.ts";
import { sharedServer } from "./testing.ts";

const team = sharedServer();

test("it listens on loopback, and says that it is ready", async () => {
  expect(team.server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect((await fetch(`${team.server.url}/healthz`)).status).toBe(200);
});

test("a second server on the same data folder refuses to start, and harms nothing", async () => {
  await expect(spawnServer(team.storage)).rejects.toThrow(/^tieout: .*data folder.*$/);
  expect(await projectOf(team)).toBeTruthy();
});

test("a port in use gets one plain line", async () => {
  const storage = await testStorage();
  onTestFinished(() => storage.remove());

  await expect(spawnServer(storage, team.server.port)).rejects.toThrow(
    new Error(
      `tieout: Port ${team.server.port} is already in use. Stop the program that is using it, or choose another with --port.`,
    ),
  );
});

test("a data folder that cannot be made gets one too", async () => {
  const folder = `${team.storage.folder}/lock/data`;
  await expect(spawnServer({ ...team.storage, folder })).rejects.toThrow(
    `Cannot write to the data folder ${folder}`,
  );
});

test("a restart keeps people signed in, and makes a new key", async () => {
  const { key, port } = team.server;
  await team.server.stop();
  team.server = await spawnServer(team.storage, port);

  expect(await team.manager.api.access.me.query()).toMatchObject({ name: "Manager" });
  await expect(team.manager.api.access.welcome.query({ key })).rejects.toThrow("no longer valid");
});
