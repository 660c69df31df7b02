import { useEffect, useSyncExternalStore } from "react";
import * as Y from "yjs";
import { copiedDocumentIds, copyName, deleteCopy } from "./local-copies.ts";
import { SharedDocument } from "./shared-document.ts";
import { StoredCopy } from "./stored-copy.ts";

export type SaveStatus = "saved" | "saving" | "offline" | "failed";

/** Each open document, with how many editors show it. One that is unsaved stays open when its editor has gone. */
const open = new Map<SharedDocument, number>();
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);

  return () => listeners.delete(listener);
}

function close(document: SharedDocument): void {
  open.delete(document);
  document.destroy();
}

function changed(): void {
  for (const [document, editors] of open) {
    if (editors === 0 && !document.state.unsaved) close(document);
  }

  for (const listener of listeners) listener();
}

function documentsOf(userId: string): SharedDocument[] {
  return [...open.keys()].filter((document) => document.userId === userId);
}

function findDocument(userId: string, id: string | null): SharedDocument | undefined {
  return documentsOf(userId).find((document) => document.id === id);
}

/** Null until it is open, and while `id` is. */
export function useSharedDocument(userId: string, id: string | null, writes: boolean) {
  useEffect(() => {
    if (id === null) return undefined;

    const document = findDocument(userId, id) ?? new SharedDocument(userId, id, writes, changed);
    open.set(document, (open.get(document) ?? 0) + 1);
    changed();

    return () => {
      const editors = open.get(document);
      if (editors) open.set(document, editors - 1);
      changed();
    };
  }, [userId, id, writes]);

  const document = useSyncExternalStore(subscribe, () => findDocument(userId, id));
  const state = useSyncExternalStore(subscribe, () => findDocument(userId, id)?.state);

  return document && state ? { document, ...state } : null;
}

function saveStatus(userId: string): SaveStatus {
  const states = documentsOf(userId).map(({ state }) => state);

  // What missed a closed document is on its way to becoming a suggestion.
  if (states.some(({ unsaved, refusal }) => unsaved && refusal && refusal !== "closed")) return "failed";
  if (states.some(({ connected }) => !connected)) return "offline";

  return states.some(({ unsaved }) => unsaved) ? "saving" : "saved";
}

export function useSaveStatus(userId: string): SaveStatus {
  return useSyncExternalStore(subscribe, () => saveStatus(userId));
}

/** Waits until nothing is on its way to the server, and says whether everything got there. */
export function whenSaved(userId: string): Promise<boolean> {
  return new Promise((resolve) => {
    const check = () => {
      const status = saveStatus(userId);
      if (status === "saving") return;

      unsubscribe();
      resolve(status === "saved");
    };
    const unsubscribe = subscribe(check);

    check();
  });
}

/** The documents of which this person has something here, in a stored copy or only in memory. */
export async function heldDocumentIds(userId: string): Promise<string[]> {
  const stored = await copiedDocumentIds(userId);

  return [...new Set([...stored, ...documentsOf(userId).map(({ id }) => id)])];
}

/** Hands over all that this browser holds of a closed document, and forgets it only once `send` has succeeded. */
export async function handOver<Result>(
  userId: string,
  id: string,
  send: (state: Uint8Array) => Promise<Result>,
): Promise<Result> {
  const name = copyName(userId, id);
  const inMemory = findDocument(userId, id);

  // The stored copy may also hold what another tab typed.
  const merged = new Y.Doc();
  await (await StoredCopy.open(name, merged)).close();
  if (inMemory) Y.applyUpdate(merged, Y.encodeStateAsUpdate(inMemory.doc));

  const result = await send(Y.encodeStateAsUpdate(merged));

  if (inMemory) close(inMemory);
  changed();
  await deleteCopy(name);

  return result;
}
