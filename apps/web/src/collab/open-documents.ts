import { useEffect, useSyncExternalStore } from "react";
import { SharedDocument } from "./shared-document.ts";

export type SaveStatus = "saved" | "saving" | "offline" | "failed";

/** Each open document, with how many editors show it. One that can still be saved outlives its editor. */
const open = new Map<SharedDocument, number>();
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);

  return () => listeners.delete(listener);
}

function changed(): void {
  for (const [document, editors] of open) {
    const { unsaved, refusal } = document.state;
    if (editors > 0 || (unsaved && !refusal)) continue;

    open.delete(document);
    document.destroy();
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
