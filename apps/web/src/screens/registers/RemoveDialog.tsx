import { useState } from "react";
import { useLanguage } from "../../language/language.tsx";
import { useProject } from "../../project/context.ts";
import { FormDialog } from "../../ui/dialogs.tsx";
import { type Entry, useRemove } from "./queries.ts";
import { strings } from "./strings.ts";

/** Removes the entries as they were when it opened. */
export function RemoveDialog({ entries, onClose }: { entries: Entry[]; onClose: () => void }) {
  const { t } = useLanguage();
  const { projectId } = useProject();
  const remove = useRemove();
  const [seen] = useState(() => entries.map(({ number, revision }) => ({ number, revision })));

  return (
    <FormDialog
      title={t(seen.length > 1 ? strings.removeShown(seen.length) : strings.removing)}
      submitLabel={t(strings.remove)}
      sending={remove}
      onSubmit={() => remove.mutate({ projectId, entries: seen }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>{t(strings.removeMeans)}</p>
    </FormDialog>
  );
}
