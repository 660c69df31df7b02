import {
  type beforeSyncPayload,
  type Connection,
  type Document,
  Hocuspocus,
  type onAuthenticatePayload,
} from "@hocuspocus/server";
import { schemaVersion } from "@tieout/editor/version";
import type { DocumentRefusal } from "@tieout/shared";
import type { Logger } from "pino";
import * as Y from "yjs";
import { can, type Member, membersOf } from "../access/index.ts";
import type { Db } from "../platform/index.ts";
import { Appender } from "./append.ts";
import { maxUpdateBytes } from "./inspect.ts";
import { applyAndFindOrphans, type Characters, type OrphanedText, readOrphans } from "./orphans.ts";
import type { Peer } from "./peer.ts";
import type { Effect } from "./transact.ts";
import { loadDocument } from "./update-log.ts";

export interface CollabOptions {
  db: Db;
  log: Logger;
  /** Awaited before the update that orphaned the text is acknowledged. */
  onOrphanedText: (orphan: OrphanedText) => Promise<void>;
}

interface Context {
  peer: Peer;
  /** Set once it is authorised. */
  member?: Member;
}

const syncStep1 = 0;
const syncStep2 = 1;

/** Hocuspocus has nothing to store: an update is in the log before a live document sees it. */
const fromLog = { source: "local", skipStoreHooks: true };

/** Hocuspocus passes `reason` to the client, and prints only errors that have a message. */
class Refused extends Error {
  readonly reason: DocumentRefusal;

  constructor(reason: DocumentRefusal) {
    super();
    this.reason = reason;
  }
}

function refuse(connection: Connection, reason: DocumentRefusal): void {
  // Hocuspocus goes on to apply and acknowledge what a closed connection has queued, unless it is read-only.
  connection.readOnly = true;
  connection.close({ code: 4403, reason });
}

/** Sockets are reset a moment after a document is narrowed. What is typed meanwhile must not reach them. */
function shutOutOthers(document: Document, audience: string[]): void {
  if (audience.includes("members")) return;

  for (const connection of document.getConnections()) {
    const { member } = connection.context as Context;
    if (!can(member, "project.read", { audience })) refuse(connection, "forbidden");
  }
}

/** A reconnecting client sends all of its deletions again, which is no edit. */
function addsNothing(document: Document, update: Uint8Array): boolean {
  try {
    return Y.snapshotContainsUpdate(Y.snapshot(document), update);
  } catch {
    return false;
  }
}

/** The documents that clients have open. Each holds only what the log has committed. */
export class Rooms {
  readonly #options: CollabOptions;
  readonly #appender: Appender;
  readonly #hocuspocus: Hocuspocus<Context>;
  readonly #receiving = new Set<Promise<void>>();

  constructor(options: CollabOptions) {
    this.#options = options;
    this.#appender = new Appender(options.db, options.log);
    this.#hocuspocus = new Hocuspocus<Context>({
      // Only carets wait this long. While anyone types, they leave with each commit's text.
      flushDelay: 50,
      // A long report opens all of its sections at once, on a socket that is already signed in.
      maxPendingDocuments: 1000,
      maxUnauthenticatedQueueMessages: 10_000,
      maxUnauthenticatedQueueSize: 4 * maxUpdateBytes,
      onAuthenticate: (payload) => this.#opening(payload.documentName, this.#authorise(payload)),
      onLoadDocument: ({ documentName }) =>
        this.#opening(documentName, loadDocument(options.db, documentName)),
      connected: async ({ connection, context }) => {
        // Its last other client left just as this one joined, and the document was unloaded under it.
        if (connection.document.isDestroyed) context.peer.reset();
      },
      beforeSync: (payload) => {
        const receiving = this.#receive(payload).finally(() => this.#receiving.delete(receiving));
        this.#receiving.add(receiving);

        return receiving;
      },
    });
  }

  admit(peer: Peer): void {
    const connection = this.#hocuspocus.handleConnection(peer, new Request("http://localhost/collab"), {
      peer,
    });

    peer.listen(connection.handleMessage, () => connection.handleClose());
  }

  /** Tells a document's clients what a command has committed. */
  async publish(effect: Effect): Promise<void> {
    const document = await this.#live(effect.id);
    if (!document) return;

    if (effect.kind === "edited") Y.applyUpdate(document, effect.update, fromLog);
    document.flush();

    if (effect.kind === "closed") {
      for (const connection of document.getConnections()) refuse(connection, "closed");
    }
  }

  /** Resolves once no update is on its way to the database. */
  async idle(): Promise<void> {
    await Promise.allSettled(this.#receiving);
    await this.#appender.idle();
  }

  /** A load that is under way may have read the log just before the commit, so it is waited for. */
  async #live(id: string): Promise<Document | undefined> {
    const { loadingDocuments, documents } = this.#hocuspocus;

    return loadingDocuments.get(id)?.catch(() => undefined) ?? documents.get(id);
  }

  async #opening<Result>(documentId: string, step: Promise<Result>): Promise<Result> {
    try {
      return await step;
    } catch (err) {
      if (err instanceof Refused) throw err;

      this.#options.log.error({ err, documentId }, "A document could not be opened");
      throw new Refused("unavailable");
    }
  }

  async #authorise({ documentName, token, context, connectionConfig }: onAuthenticatePayload<Context>) {
    const { db } = this.#options;
    const { peer } = context;
    if (token !== String(schemaVersion)) throw new Refused("schema_version");

    const row = await db.document.findUnique({
      where: { id: documentName },
      select: { projectId: true, audience: true, closed: true },
    });
    if (!row || peer.mistaken) throw new Refused("forbidden");

    // Noted before the membership is read, so that a change to it just afterwards finds this socket.
    peer.projectIds.add(row.projectId);

    const [member] = await membersOf(db, [{ projectId: row.projectId, userId: peer.userId }]);
    if (!can(member, "project.read", row)) throw new Refused("forbidden");
    if (row.closed) throw new Refused("closed");

    connectionConfig.readOnly = !can(member, "document.write", row);
    return { member };
  }

  /** Hocuspocus acknowledges the update when this resolves, unless the connection is read-only by then. */
  async #receive({ type, payload: update, connection, document, context }: beforeSyncPayload<Context>) {
    if (type === syncStep1 || connection.readOnly) return;
    if (type === syncStep2 && addsNothing(document, update)) return;

    const documentId = document.name;

    try {
      const appended = await this.#appender.append({ documentId, authorId: context.peer.userId, update });
      if (!appended.committed) {
        refuse(connection, appended.reason);
        return;
      }

      const live = (await this.#live(documentId)) ?? document;
      shutOutOthers(live, appended.audience);

      const orphans = applyAndFindOrphans(live, update, appended.decoded, fromLog);
      setImmediate(() => live.flush());

      if (orphans.size > 0) await this.#rescue(documentId, orphans);
    } catch (err) {
      this.#options.log.error({ err, documentId }, "An update could not be saved");

      // On reconnecting, the client sends again whatever the server lacks.
      connection.readOnly = true;
      context.peer.reset();
    }
  }

  async #rescue(documentId: string, orphans: Characters): Promise<void> {
    const { db, onOrphanedText } = this.#options;

    for (const orphan of await readOrphans(db, documentId, orphans)) await onOrphanedText(orphan);
  }
}
