import { NativeSelect } from "@mantine/core";
import type { Localized } from "@tieout/shared";
import { useState } from "react";
import { useLanguage } from "../../../language/language.tsx";
import { ActionButton } from "../../../ui/ActionButton.tsx";
import { Dialog } from "../../../ui/dialogs.tsx";
import layout from "../../../ui/layout.module.css";
import { Notice } from "../../../ui/marks.tsx";
import { Section } from "../../../ui/Section.tsx";
import { Loaded } from "../../../ui/states.tsx";
import { Pairs } from "../publish/Pairs.tsx";
import { strings as publishing } from "../publish/strings.ts";
import classes from "./draft.module.css";
import { type OpenDraft, useTrial } from "./queries.ts";
import { strings } from "./strings.ts";

interface Props extends Pick<OpenDraft, "draftId" | "projects"> {
  projectId: string | undefined;
  onChoose: (projectId: string) => void;
  barred: Localized | false;
}

export function Trial({ draftId, projects, projectId, onChoose, barred }: Props) {
  const { t } = useLanguage();
  const [isOpen, setOpen] = useState(false);
  const project = projects.find(({ id }) => id === projectId);

  return (
    <Section title={t(strings.trial)}>
      {project ? (
        <div className={classes.trial}>
          <NativeSelect
            aria-label={t(strings.project)}
            description={t(strings.trialHint)}
            data={projects.map(({ id, name }) => ({ value: id, label: name }))}
            value={project.id}
            onChange={(event) => onChoose(event.currentTarget.value)}
          />
          <ActionButton variant="default" barred={barred} onClick={() => setOpen(true)}>
            {t(strings.try)}
          </ActionButton>
        </div>
      ) : (
        <p className={layout.faint}>{t(strings.noProjects)}</p>
      )}

      {isOpen && project && (
        <Dialog glance title={t(strings.triedOn(project.name))} size={1000} onClose={() => setOpen(false)}>
          <Results draftId={draftId} projectId={project.id} />
        </Dialog>
      )}
    </Section>
  );
}

function Results({ draftId, projectId }: { draftId: string; projectId: string }) {
  const { t } = useLanguage();

  return (
    <Loaded query={useTrial(draftId, projectId)}>
      {(tried) => (
        <div className={classes.trial}>
          {tried.isUnplanned && <Notice>{t(publishing.unplanned)}</Notice>}
          {tried.checks.length + tried.sections.length > 0 ? (
            <Pairs compared={tried} />
          ) : (
            <p>{t(strings.noEffect)}</p>
          )}
        </div>
      )}
    </Loaded>
  );
}
