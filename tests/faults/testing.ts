import { contentOf, textOf } from "@tieout/editor";
import { onTestFinished } from "vitest";
import type * as Y from "yjs";
import { joinAs, type TestClient } from "../../server/src/collab/testing.ts";
import { testStorage } from "../../server/src/platform/testing.ts";
import { type Client, draft, projectOf, spawnServer, teamOn } from "../../server/src/testing.ts";

export const textIn = (doc: Y.Doc) => textOf(contentOf(doc));

/** The built product in a process of its own, with a team and a drafted report. */
export async function draftedReport() {
  const storage = await testStorage();
  let server = await spawnServer(storage);
  const clients: TestClient[] = [];

  onTestFinished(async () => {
    for (const client of clients) client.close();
    await server.stop();
    await storage.remove();
  });

  const team = await teamOn(server);
  const projectId = await projectOf(team);
  const sections = await draft(team.manager, projectId);

  return {
    ...team,
    projectId,
    sections,
    kill: () => server.stop("SIGKILL"),

    async restart() {
      server = await spawnServer(storage, server.port);
    },

    connect(person: Client, documentId: string, doc?: Y.Doc) {
      const client = joinAs(person, documentId, doc);
      clients.push(client);

      return client;
    },
  };
}
