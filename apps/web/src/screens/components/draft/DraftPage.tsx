import { useMemo, useState } from "react";
import { useMe } from "../../../api/me.ts";
import { refusalOf } from "../../../api/refusal.ts";
import { api } from "../../../api/trpc.ts";
import { draftKey } from "../../../collab/local-copies.ts";
import { useLanguage } from "../../../language/language.tsx";
import { ActionButton } from "../../../ui/ActionButton.tsx";
import { FormDialog } from "../../../ui/dialogs.tsx";
import layout from "../../../ui/layout.module.css";
import { Notice, Tag } from "../../../ui/marks.tsx";
import { Section } from "../../../ui/Section.tsx";
import { Loaded } from "../../../ui/states.tsx";
import common from "../components.module.css";
import { BodyForm } from "../forms/BodyForm.tsx";
import type { FormContext } from "../forms/context.ts";
import { Heading } from "../Heading.tsx";
import { State } from "../marks.tsx";
import { Objections } from "../publish/Objections.tsx";
import { PublishDialog } from "../publish/PublishDialog.tsx";
import { strings as publishing } from "../publish/strings.ts";
import { kindNames } from "../strings.ts";
import classes from "./draft.module.css";
import { Envelope } from "./Envelope.tsx";
import { type OpenDraft, useCheck, useDiscard, useDraft } from "./queries.ts";
import { Rescue } from "./Rescue.tsx";
import { saveStates, strings } from "./strings.ts";
import { Trial } from "./Trial.tsx";
import { type Typing, unsavedTyping, withBody } from "./typing.ts";
import { useSaving } from "./use-saving.ts";

export function DraftPage({ draftId }: { draftId: string }) {
  const storageKey = draftKey(useMe().id, `component/${draftId}`);
  const [unsaved] = useState(() => unsavedTyping(storageKey));
  const draft = useDraft(draftId);

  if (unsaved && draft.error && refusalOf(draft.error).code === "access.not_found") {
    return (
      <div className={common.page}>
        <Rescue draftId={draftId} why={strings.gone} typing={unsaved} storageKey={storageKey} />
      </div>
    );
  }

  return (
    <Loaded query={draft}>
      {(open) => <Editor draft={open} unsaved={unsaved} storageKey={storageKey} />}
    </Loaded>
  );
}

interface EditorProps {
  draft: OpenDraft;
  unsaved: Typing | undefined;
  storageKey: string;
}

function Editor({ draft, unsaved, storageKey }: EditorProps) {
  const { t } = useLanguage();
  const { draftId, projects, surroundings: firstSurroundings } = draft;
  const saving = useSaving(draftId, storageKey, unsaved ?? draft, !unsaved);
  const { typing, state, refusal } = saving;
  const { content, revision } = typing;

  const [projectId, setProjectId] = useState(projects[0]?.id);
  const [dialog, setDialog] = useState<"publish" | "discard" | null>(null);
  const check = useCheck(draftId, revision);
  const checked = check.data;
  const discard = useDiscard();

  const context = useMemo<FormContext>(
    () => ({
      ...(checked?.surroundings ?? firstSurroundings),
      problems: (checked?.objections ?? [])
        .filter(({ component, path }) => component === content.id && path[0] === "body")
        .map(({ path, text }) => ({ path: path.slice(1), text })),
      ...(projectId && {
        tryFormula: (formula) => api.components.tryFormula.query({ draftId, projectId, formula }),
      }),
    }),
    [checked, firstSurroundings, content.id, draftId, projectId],
  );

  const objections = checked?.objections;
  const unsettled = state !== "saved" && strings.notSaved;
  const aside = (
    <>
      <Tag>{t(kindNames[content.kind])}</Tag>
      <State />
      <output>{t(saveStates[state])}</output>
    </>
  );

  return (
    <div className={common.page}>
      <Heading title={t(content.title) || content.id} aside={aside}>
        <ActionButton variant="default" barred={unsettled} onClick={() => setDialog("discard")}>
          {t(strings.discard)}
        </ActionButton>
        <ActionButton barred={unsettled} onClick={() => setDialog("publish")}>
          {t(publishing.review)}
        </ActionButton>
      </Heading>

      {(state === "conflict" || state === "gone") && (
        <Rescue draftId={draftId} why={strings[state]} typing={typing} storageKey={storageKey} />
      )}
      {refusal && <Notice tone="warning">{t(refusal.text)}</Notice>}

      <div className={common.panes}>
        <div className={common.stack}>
          <div className={common.sheet}>
            <Envelope saving={saving} components={context.components} />
          </div>
          <div className={common.sheet}>
            <BodyForm
              kind={content.kind}
              body={content.body}
              context={context}
              onChange={(body) => saving.change({ content: withBody(content, body) })}
            />
          </div>
        </div>

        <div className={`${common.stack} ${classes.side}`}>
          <Trial
            draftId={draftId}
            projects={projects}
            projectId={projectId}
            onChoose={setProjectId}
            barred={unsettled || (Boolean(objections?.length) && strings.mendFirst)}
          />
          <Section title={t(strings.problems)} aside={objections?.length || undefined}>
            <Loaded query={check}>
              {({ objections: found }) =>
                found.length > 0 ? (
                  <Objections objections={found} content={content} />
                ) : (
                  <p className={layout.faint}>
                    {t(unsettled || check.isPlaceholderData ? strings.checksOnSave : strings.noProblems)}
                  </p>
                )
              }
            </Loaded>
          </Section>
        </div>
      </div>

      {dialog === "publish" && <PublishDialog draftId={draftId} onClose={() => setDialog(null)} />}
      {dialog === "discard" && (
        <FormDialog
          title={t(strings.discard)}
          submitLabel={t(strings.discard)}
          sending={discard}
          onSubmit={() => discard.mutate({ draftId, revision })}
          onClose={() => setDialog(null)}
        >
          <p>{t(strings.discarding)}</p>
        </FormDialog>
      )}
    </div>
  );
}
