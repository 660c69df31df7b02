import { Refusal } from "@tieout/shared";
import * as Y from "yjs";
import type { Tx } from "../platform/index.ts";
import { loadDocument, lockDocument, writeEntries } from "./update-log.ts";

/** A command's access to documents. Each call locks the document's row, so lock the project first. */
export interface Documents {
  /** A private copy from the log, which nobody can add to until the transaction ends. */
  open(id: string): Promise<Y.Doc>;
  /** Logs what `change` does to such a copy before it returns. */
  edit<Result>(id: string, authorId: string | null, change: (doc: Y.Doc) => Result): Promise<Result>;
  /** For good: the document takes no more updates, and opens for nobody. */
  close(id: string): Promise<void>;
}

/** What connected clients are to learn, if the transaction commits. */
export type Effect = { kind: "edited"; id: string; update: Uint8Array } | { kind: "closed"; id: string };

export function documentsIn(tx: Tx, effects: Effect[]): Documents {
  return {
    async open(id) {
      await lockDocument(tx, id);

      return loadDocument(tx, id);
    },

    async edit(id, authorId, change) {
      const row = await lockDocument(tx, id);
      if (row.closed) {
        throw new Refusal("conflict", "document.closed", {
          zh: "该内容已锁定，不能再修改。请刷新后重试。",
          en: "This text has been locked and can no longer be changed. Reload and try again.",
        });
      }

      const doc = await loadDocument(tx, id);
      const updates: Uint8Array[] = [];
      doc.on("update", (update) => updates.push(update));
      const result = change(doc);

      if (updates.length > 0) {
        const update = Y.mergeUpdates(updates);
        await writeEntries(tx, [{ documentId: id, number: row.lastUpdate + 1, update, authorId }]);
        effects.push({ kind: "edited", id, update });
      }

      return result;
    },

    async close(id) {
      await tx.document.update({ where: { id }, data: { closed: true }, select: { id: true } });
      effects.push({ kind: "closed", id });
    },
  };
}
