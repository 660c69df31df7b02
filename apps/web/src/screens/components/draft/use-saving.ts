import { useEffect, useRef, useState } from "react";
import { type Explanation, isPassing, refusalOf } from "../../../api/refusal.ts";
import { api } from "../../../api/trpc.ts";
import { refreshLibrary } from "../queries.ts";
import type { saveStates } from "./strings.ts";
import type { Typing } from "./typing.ts";

const pauseMs = 400;
const retryMs = 3000;

export interface Saving {
  typing: Typing;
  state: keyof typeof saveStates;
  /** Why the server refused the last save. */
  refusal: Explanation | null;
  change(changes: Partial<Pick<Typing, "content" | "note">>): void;
}

const stuckBy: Record<string, Saving["state"]> = { "draft.changed": "conflict", "access.not_found": "gone" };

/**
 * Saves a draft as it is typed, one save at a time. Each keystroke is also kept under `storageKey`, until the server
 * has it. `start` is unsaved if it came from there.
 */
export function useSaving(draftId: string, storageKey: string, start: Typing, isSaved: boolean): Saving {
  const [typing, setTyping] = useState(start);
  const [state, setState] = useState<Saving["state"]>(isSaved ? "saved" : "saving");
  const [refusal, setRefusal] = useState<Explanation | null>(null);

  // The saves outlive the screen, so that leaving it loses nothing and leaves nothing to recover.
  const { current: work } = useRef({ typing: start, isSending: false, timer: 0, isShown: true });

  function keep(next: Typing): void {
    work.typing = next;
    setTyping(next);
    localStorage.setItem(storageKey, JSON.stringify(next));
  }

  function saveIn(delayMs: number): void {
    clearTimeout(work.timer);
    work.timer = window.setTimeout(() => void save(), delayMs);
  }

  async function save(): Promise<void> {
    if (work.isSending) return saveIn(pauseMs);

    const sent = work.typing;
    work.isSending = true;
    try {
      const { revision } = await api.components.save.mutate({ draftId, ...sent });
      const isLatest = work.typing === sent;

      keep({ ...work.typing, revision });
      if (isLatest) localStorage.removeItem(storageKey);
      setState(isLatest ? "saved" : "saving");
      setRefusal(null);
      if (!work.isShown) await refreshLibrary();
    } catch (error) {
      const stuck = stuckBy[refusalOf(error).code];
      setState(stuck ?? "failed");
      setRefusal(stuck ? null : refusalOf(error));
      if (isPassing(error) && work.isShown) saveIn(retryMs);
    } finally {
      work.isSending = false;
    }
  }

  useEffect(() => {
    work.isShown = true;
    if (!isSaved) saveIn(0);

    return () => {
      work.isShown = false;
    };
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- only for what an earlier visit left unsaved
  }, []);

  return {
    typing,
    state,
    refusal,
    change(changes) {
      keep({ ...work.typing, ...changes });
      if (state === "conflict" || state === "gone") return;

      if (state === "saved") setState("saving");
      saveIn(pauseMs);
    },
  };
}
