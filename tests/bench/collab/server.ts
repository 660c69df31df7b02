/** A server to measure, in a process of its own. It sends its address, then its CPU time whenever it is asked. */
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { Server } from "@hocuspocus/server";
import { pino } from "pino";
import { WebSocketServer } from "ws";
import { createCollab, createDocument } from "../../../server/src/collab/index.ts";
import { openDatabase } from "../../../server/src/platform/index.ts";

const [kind, folder = "", documentId = "", typists] = process.argv.slice(2);

async function startTieout(): Promise<number> {
  const { db } = await openDatabase({ folder });
  const userIds = Array.from({ length: Number(typists) }, (_, index) => String(index));

  await db.user.createMany({ data: userIds.map((id) => ({ id, name: id, email: `${id}@example.com` })) });
  const project = await db.project.create({
    data: {
      name: "Benchmark",
      pack: "leasing",
      domain: "real",
      language: "en",
      memberships: { create: userIds.map((userId) => ({ userId, role: "manager" })) },
    },
  });
  await createDocument(db, { id: documentId, projectId: project.id, audience: ["members"] });

  const collab = createCollab({ db, log: pino(process.stderr), onOrphanedText: async () => {} });
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  server.on("connection", (socket, request) =>
    collab.connect(socket, request, String(request.headers.typist)),
  );
  await once(server, "listening");

  return (server.address() as AddressInfo).port;
}

async function startHocuspocus(): Promise<number> {
  const server = new Server({ address: "127.0.0.1", port: 0, quiet: true });
  await server.listen();

  return server.address.port;
}

const port = await (kind === "tieout" ? startTieout() : startHocuspocus());

process.on("message", () => {
  // This counts every thread, and so the embedded database too.
  const { user, system } = process.cpuUsage();
  process.send?.(user + system);
});
process.on("disconnect", () => process.exit());
process.send?.(port);
