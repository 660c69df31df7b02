import { ActionIcon, Checkbox, Group, NativeSelect, Radio } from "@mantine/core";
import { IconX } from "@tabler/icons-react";
import {
  describePlace,
  type Evidence,
  type Severity,
  severities,
  severityLabels,
  uniqueBy,
} from "@tieout/shared";
import { useState } from "react";
import { evidencePath } from "../../../evidence/address.ts";
import { EvidenceViewer } from "../../../evidence/EvidenceViewer.tsx";
import { useLanguage } from "../../../language/language.tsx";
import { useProject } from "../../../project/context.ts";
import { useMaterials } from "../../../project/queries.ts";
import { FormDialog } from "../../../ui/dialogs.tsx";
import { FileIcon } from "../../../ui/FileIcon.tsx";
import type { Entered } from "../../../ui/form-text.ts";
import { notify } from "../../../ui/notify.tsx";
import { words } from "../../../ui/strings.ts";
import { useWrite } from "../commands.ts";
import classes from "../form.module.css";
import { strings as findingWords } from "../strings.ts";
import { strings } from "./strings.ts";
import { WordFields } from "./WordFields.tsx";

const mostEvidence = 20;

export default function RaiseDialog({ selected, onClose }: { selected: Evidence[]; onClose: () => void }) {
  const { t } = useLanguage();
  const { projectId, may } = useProject();
  const write = useWrite();
  const [evidence, setEvidence] = useState(selected);
  const [severity, setSeverity] = useState<Severity>("medium");
  const [isKept, setIsKept] = useState(false);

  const citesHidden = (useMaterials().data ?? []).some(
    ({ view, versions }) =>
      view === "reviewers" && versions.some(({ id }) => evidence.some(({ versionId }) => versionId === id)),
  );

  function raise(entered: Entered): void {
    const view = isKept ? "reviewers" : "members";

    write.mutate(
      { projectId, title: entered("title"), detail: entered("detail"), severity, view, evidence },
      {
        onSuccess({ number }) {
          notify(strings.raised(number));
          onClose();
        },
      },
    );
  }

  return (
    <FormDialog
      title={t(findingWords.raise)}
      size={640}
      submitLabel={t(strings.submit)}
      sending={write}
      onSubmit={raise}
      onClose={onClose}
    >
      <WordFields />
      <Radio.Group label={t(findingWords.severity)} value={severity} onChange={setSeverity}>
        <Group gap={20} mt={4}>
          {severities.map((each) => (
            <Radio key={each} size="xs" value={each} label={t(severityLabels[each])} />
          ))}
        </Group>
      </Radio.Group>
      <Citations evidence={evidence} onChange={setEvidence} />
      {may("audience.set") && (
        <Checkbox
          size="xs"
          label={t(words.reviewersOnly)}
          description={citesHidden && t(strings.citesHidden)}
          checked={isKept || citesHidden}
          disabled={citesHidden}
          onChange={(event) => setIsKept(event.currentTarget.checked)}
        />
      )}
    </FormDialog>
  );
}

/** The evidence so far, and a viewer in which to select more. */
function Citations({
  evidence,
  onChange,
}: {
  evidence: Evidence[];
  onChange: (evidence: Evidence[]) => void;
}) {
  const { t, language } = useLanguage();
  const { projectId } = useProject();
  const [versionId, setVersionId] = useState("");
  const materials =
    useMaterials().data?.filter(({ withdrawn, format }) => !withdrawn && format !== "archive") ?? [];
  const browsed = materials.find((material) => material.versionId === versionId);
  const addressOf = (cited: Evidence) => evidencePath(projectId, cited);

  function add(cited: Evidence): void {
    onChange(uniqueBy([...evidence, cited], addressOf));
    setVersionId("");
  }

  return (
    <fieldset className={classes.group}>
      <legend>{t(findingWords.evidence)}</legend>
      <ul className={classes.rows}>
        {evidence.map((cited) => {
          const where = `${cited.file} · ${describePlace(cited.place, language)}`;

          return (
            <li key={addressOf(cited)}>
              <FileIcon file={cited.file} />
              <div>
                {cited.quote && <q className={classes.quote}>{cited.quote}</q>}
                <p className={classes.hint}>{where}</p>
              </div>
              <ActionIcon
                aria-label={t(strings.remove(where))}
                onClick={() => onChange(evidence.filter((each) => each !== cited))}
              >
                <IconX size={14} />
              </ActionIcon>
            </li>
          );
        })}
      </ul>

      {materials.length > 0 && evidence.length < mostEvidence && (
        <NativeSelect
          size="xs"
          aria-label={t(strings.cite)}
          description={browsed && t(strings.citeHow)}
          data={[
            { value: "", label: t(strings.cite) },
            ...materials.map((material) => ({ value: material.versionId, label: material.file })),
          ]}
          value={versionId}
          onChange={(event) => setVersionId(event.currentTarget.value)}
        />
      )}
      {browsed && (
        <EvidenceViewer evidence={{ versionId, file: browsed.file }} height={300} fullPage onCite={add} />
      )}
    </fieldset>
  );
}
