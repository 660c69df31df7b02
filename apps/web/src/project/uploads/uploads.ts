import { createStore, useStore } from "@mantine/store";
import { isClutter, type Localized, maxFileBytes, type View } from "@tieout/shared";
import { isPassing, RequestError, refusalOf } from "../../api/refusal.ts";
import { notify } from "../../ui/notify.tsx";
import { byName, folderOf } from "../file-names.ts";
import type { Material } from "../queries.ts";
import { type Added, type Parcel, send } from "./send.ts";
import { strings } from "./strings.ts";

type Ending = ({ state: "sent" } & Added) | { state: "failed"; reason: Localized; mayRetry: boolean };

export type Progress = { state: "waiting" } | { state: "sending"; share: number } | Ending;

export interface Upload extends Parcel {
  id: number;
  progress: Progress;
  /** It was sent by itself, and not as one of several. */
  alone: boolean;
  /** It is off the tray, and still known as mine. */
  dismissed: boolean;
}

/** Uploads live outside React, so that they go on while their sender looks at another project. */
const store = createStore<Upload[]>([]);

/** One file at a time: they are listed in the order given, and the page's own calls are never kept waiting. */
let queue: Promise<unknown> = Promise.resolve();

function change(ids: number[], changes: Partial<Upload>): void {
  store.setState((uploads) =>
    uploads.map((each) => (ids.includes(each.id) ? { ...each, ...changes } : each)),
  );
}

export function isUnderWay({ progress }: Upload): boolean {
  return progress.state === "waiting" || progress.state === "sending";
}

/** Gives how it ended. */
export async function enqueue(queued: Upload): Promise<Ending> {
  const report = (progress: Progress) => change([queued.id], { progress });

  async function attempt(): Promise<Ending> {
    if (queued.file.size > maxFileBytes)
      return { state: "failed", reason: strings.tooLarge(maxFileBytes / 2 ** 20), mayRetry: false };

    report({ state: "waiting" });
    const sending = queue
      .then(() => send(queued, (share) => report({ state: "sending", share })))
      .then(
        (added): Ending => ({ state: "sent", ...added }),
        (error: unknown): Ending => ({
          state: "failed",
          reason: refusalOf(error).text,
          mayRetry: isPassing(error),
        }),
      );

    queue = sending;
    return sending;
  }

  const ending = await attempt();
  report(ending);
  return ending;
}

function list(parcels: Parcel[], alone: boolean): Upload[] {
  const earlier = store.getState();
  const added = parcels.map(
    (parcel, index): Upload => ({
      ...parcel,
      id: earlier.length + index,
      progress: { state: "waiting" },
      alone,
      dismissed: false,
    }),
  );

  store.setState([...earlier, ...added]);
  return added;
}

function add(parcels: Parcel[]): void {
  for (const queued of list(parcels, parcels.length === 1)) void enqueue(queued);
}

/** For a caller that goes on with the material, and asks any question about it itself. Throws if it is refused. */
export async function deliver(parcel: Parcel): Promise<Added> {
  const [ending] = await Promise.all(list([parcel], false).map(enqueue));
  if (ending?.state === "sent") return ending;

  const text = ending && strings.notAdded(parcel.file.name, ending.reason);
  throw new RequestError({ refusal: { code: "upload.failed", text } });
}

/** A dropped file has a `relativePath`, which starts with "/" or "./". A chosen folder's have the browser's own. */
export function pathOf(file: File & { relativePath?: string }): string {
  return (file.relativePath ?? file.webkitRelativePath).replace(/^\.?\//, "") || file.name;
}

export function upload(projectId: string, files: File[], view?: View): void {
  const parcels = files
    .map((file) => ({ projectId, file, name: pathOf(file), view }))
    .filter(({ name }) => !isClutter(name))
    .toSorted((a, b) => byName(a.name, b.name));

  if (parcels.length === 0) notify(strings.nothingToAdd);
  add(parcels);
}

/** The next version stays in its material's folder. */
export function nameOfVersion(material: Material, file: File): string {
  return [folderOf(material.file), file.name].filter(Boolean).join("/");
}

export function uploadVersion(projectId: string, material: Material, [file]: File[]): void {
  if (file) add([{ projectId, file, name: nameOfVersion(material, file), replaces: material.id }]);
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
