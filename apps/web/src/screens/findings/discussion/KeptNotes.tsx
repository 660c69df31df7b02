import { useQuery } from "@tanstack/react-query";
import { useMe } from "../../../api/me.ts";
import { api } from "../../../api/trpc.ts";
import { copiedDocumentIds, copyName, deleteCopy, marksOn } from "../../../collab/local-copies.ts";
import { useSharedDocument } from "../../../collab/open-documents.ts";
import { useProject } from "../../../project/context.ts";

/** Drops this browser's copies of notes that may no longer be read, unless they hold unsent typing. Gives those to send. */
async function sortCopies(userId: string, projectId: string): Promise<string[]> {
  const copied = (await copiedDocumentIds(userId)).filter((id) => id.startsWith(`notes/${projectId}/`));
  if (copied.length === 0) return [];

  const readable = new Set(await api.notes.readable.query({ projectId }));
  const isUnsent = (id: string) => marksOn(copyName(userId, id)).length > 0;

  for (const id of copied.filter((each) => !readable.has(each) && !isUnsent(each)))
    await deleteCopy(copyName(userId, id));
  return copied.filter((id) => readable.has(id) && isUnsent(id));
}

/** Sends what was typed offline on an earlier visit, whether or not its finding is opened again. It draws nothing. */
export function KeptNotes() {
  const me = useMe();
  const { projectId, may } = useProject();
  const unsent = useQuery({
    // Under the notes' own key, it runs again whenever they may have been narrowed.
    queryKey: [["notes", "kept"], me.id, projectId],
    queryFn: () => sortCopies(me.id, projectId),
    gcTime: 0,
  });

  return may("document.write") && unsent.data?.map((id) => <Sending key={id} documentId={id} />);
}

function Sending({ documentId }: { documentId: string }) {
  useSharedDocument(useMe().id, documentId, true);

  return null;
}
