import type { View } from "@tieout/shared";
import { z } from "zod";
import { RequestError } from "../../api/refusal.ts";

const addedSchema = z.object({ materialId: z.string(), unchanged: z.boolean() });
export type Added = z.infer<typeof addedSchema>;

export interface Parcel {
  projectId: string;
  file: File;
  /** With the folders that it came in, whose names can say whose it is. */
  name: string;
  /** The material of which this is the next version. */
  replaces?: string;
  /** Whom it is for. By default, whom the material that it replaces is for, or else all members. */
  view?: View;
  /** The findings that it is supplied for. It is linked to them as it arrives. */
  findingIds?: string[];
}

/** XMLHttpRequest, because `fetch` cannot tell how much has been sent. */
export async function send(
  { projectId, file, name, replaces, view, findingIds }: Parcel,
  onProgress: (share: number) => void,
): Promise<Added> {
  const query = new URLSearchParams({
    name,
    ...(replaces && { replaces }),
    ...(view && { view }),
    ...(findingIds && { findings: findingIds.join() }),
  });
  const request = new XMLHttpRequest();

  request.open("POST", `/api/projects/${projectId}/materials?${query}`);
  request.setRequestHeader("content-type", "application/octet-stream");
  request.responseType = "json";
  request.upload.addEventListener("progress", ({ loaded, total }) => onProgress(loaded / (total || 1)));

  await new Promise((resolve) => {
    request.addEventListener("loadend", resolve);
    request.send(file);
  });

  if (request.status !== 200) throw new RequestError(request.response);
  return addedSchema.parse(request.response);
}
