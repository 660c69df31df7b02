import { createStore, useStore } from "@mantine/store";
import type { Localized } from "@tieout/shared";
import { isPassing, refusalOf } from "../../api/refusal.ts";
import { type Added, type Parcel, send } from "./send.ts";
import { strings } from "./strings.ts";

const largestFileBytes = 200 * 1024 * 1024;

export type Progress =
  | { state: "waiting" }
  | { state: "sending"; share: number }
  | ({ state: "sent" } & Added)
  | { state: "failed"; reason: Localized; mayRetry: boolean };

export interface Upload extends Parcel {
  id: number;
  progress: Progress;
  /** It is off the tray, and still known as mine. */
  dismissed: boolean;
}

/** Uploads live outside React, so that they go on while their sender looks at another project. */
const store = createStore<Upload[]>([]);

/** One file at a time: they are listed in the order given, and the page's own calls are never kept waiting. */
let queue = Promise.resolve();

function change(ids: number[], changes: Partial<Upload>): void {
  store.setState((uploads) =>
    uploads.map((each) => (ids.includes(each.id) ? { ...each, ...changes } : each)),
  );
}

export function isUnderWay({ progress }: Upload): boolean {
  return progress.state === "waiting" || progress.state === "sending";
}

export function enqueue(queued: Upload): void {
  const report = (progress: Progress) => change([queued.id], { progress });

  if (queued.file.size > largestFileBytes) {
    report({ state: "failed", reason: strings.tooLarge, mayRetry: false });
    return;
  }

  report({ state: "waiting" });
  queue = queue
    .then(() => send(queued, (share) => report({ state: "sending", share })))
    .then(
      (added) => report({ state: "sent", ...added }),
      (error: unknown) =>
        report({ state: "failed", reason: refusalOf(error).text, mayRetry: isPassing(error) }),
    );
}

export function upload(projectId: string, files: File[], replaces?: string): void {
  const earlier = store.getState();
  const added = files.map(
    (file, index): Upload => ({
      id: earlier.length + index,
      projectId,
      file,
      replaces,
      progress: { state: "waiting" },
      dismissed: false,
    }),
  );

  store.setState([...earlier, ...added]);
  added.forEach(enqueue);
}

export function dismiss(uploads: Upload[]): void {
  change(
    uploads.map(({ id }) => id),
    { dismissed: true },
  );
}

/** What this tab has sent to a project, or is sending. */
export function useUploads(projectId: string): Upload[] {
  return useStore(store).filter((each) => each.projectId === projectId);
}

addEventListener("beforeunload", (event) => {
  if (store.getState().some(isUnderWay)) event.preventDefault();
});
