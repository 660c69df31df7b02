import { Button, Group, Textarea } from "@mantine/core";
import { joinList } from "@tieout/shared";
import { useState } from "react";
import type { Outputs } from "../../../api/trpc.ts";
import { useLanguage } from "../../../language/language.tsx";
import { ActionButton } from "../../../ui/ActionButton.tsx";
import { Dialog, SendingFailure } from "../../../ui/dialogs.tsx";
import layout from "../../../ui/layout.module.css";
import { Notice } from "../../../ui/marks.tsx";
import { Section } from "../../../ui/Section.tsx";
import { Loaded } from "../../../ui/states.tsx";
import { words } from "../../../ui/strings.ts";
import { Changes } from "../Changes.tsx";
import common from "../components.module.css";
import { Hash } from "../marks.tsx";
import { strings as library } from "../strings.ts";
import { Objections } from "./Objections.tsx";
import { Pairs } from "./Pairs.tsx";
import classes from "./publish.module.css";
import { usePublish, useReview } from "./queries.ts";
import { ReplayCounts } from "./ReplayCounts.tsx";
import { strings } from "./strings.ts";

type Review = Outputs["components"]["review"];

interface Props {
  draftId: string;
  onClose: () => void;
}

export function PublishDialog(props: Props) {
  const { t } = useLanguage();

  return (
    <Dialog title={t(strings.review)} size={860} onClose={props.onClose}>
      <Loaded query={useReview(props.draftId)}>
        {(review) => (
          <div className={common.stack}>
            <Evidence review={review} />
            <Decision {...props} review={review} />
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}

function Evidence({ review }: { review: Review }) {
  const { t } = useLanguage();
  const { content, note, replaces, isBehind, isEditor, objections, replay, mine } = review;

  return (
    <>
      {isBehind && <Notice tone="warning">{t(strings.behind)}</Notice>}
      {note && <blockquote>{note}</blockquote>}
      {objections.length > 0 && (
        <Section level={3} title={t(strings.mendFirst)}>
          <Objections objections={objections} content={content} />
        </Section>
      )}

      <Section level={3} title={t(strings.changesSince(replaces))}>
        <Changes since={replaces} content={content} />
      </Section>

      {replay && (
        <Section
          level={3}
          title={t(strings.replay)}
          aside={t(isEditor ? strings.yoursAlone : strings.othersUnnamed)}
        >
          <ReplayCounts replay={replay} />
        </Section>
      )}
      {mine.map((project) => (
        <details key={project.id} open={mine.length <= 2} className={classes.project}>
          <summary>{project.name}</summary>
          <Pairs compared={project} />
        </details>
      ))}
    </>
  );
}

function Decision({ draftId, review, onClose }: Props & { review: Review }) {
  const { t, language } = useLanguage();
  const { content, hash, replaces, replay, isEditor, publishers } = review;
  const [reason, setReason] = useState("");
  const [tried, setTried] = useState(false);
  const publish = usePublish(content.id);

  const isSound = replay !== null && replay.broken.length === 0;
  const needsReason = isSound && replay.isPolicy && !replay.isProven;
  const lacksReason = needsReason && !reason.trim();
  const names = publishers.map(({ name }) => name);

  return (
    <div className={classes.decision}>
      {isEditor && (
        <Notice>
          {t(names.length > 0 ? strings.askOneOf(joinList(names, language)) : strings.nobodyLeft)}
        </Notice>
      )}
      {!isEditor && isSound && (
        <Textarea
          label={t(needsReason ? strings.reasonNeeded : strings.reasonOptional)}
          rows={2}
          maxLength={2000}
          value={reason}
          error={tried && lacksReason && t(words.required)}
          onChange={(event) => setReason(event.currentTarget.value)}
        />
      )}
      <SendingFailure sending={publish} />

      <Group gap={8}>
        <span className={`${layout.faint} ${classes.reviewed}`}>
          {t(library.hash)} <Hash hash={hash} /> · {t(library.effectiveFrom)} {content.effectiveFrom}
        </span>
        <Button variant="default" onClick={onClose}>
          {t(words.cancel)}
        </Button>
        <ActionButton
          loading={publish.isPending}
          barred={(isEditor && strings.notYours) || (!isSound && strings.mendFirst)}
          onClick={() => (lacksReason ? setTried(true) : publish.mutate({ draftId, hash, replaces, reason }))}
        >
          {t(replay?.isProven === false ? strings.publishUnproven : strings.publish)}
        </ActionButton>
      </Group>
    </div>
  );
}
