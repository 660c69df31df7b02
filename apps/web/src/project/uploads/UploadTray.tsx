import { ActionIcon, Button, Progress } from "@mantine/core";
import { IconLock, IconX } from "@tabler/icons-react";
import { useEffect, useEffectEvent } from "react";
import { Link, useLocation } from "wouter";
import { useLanguage } from "../../language/language.tsx";
import { paths } from "../../paths.ts";
import { FormatsLink } from "../../screens/formats/FormatsLink.tsx";
import { ReadState } from "../../screens/materials/ReadState.tsx";
import { FileIcon } from "../../ui/FileIcon.tsx";
import layout from "../../ui/layout.module.css";
import { Tag } from "../../ui/marks.tsx";
import { Scroller } from "../../ui/Scroller.tsx";
import { words } from "../../ui/strings.ts";
import { useProject } from "../context.ts";
import { baseNameOf } from "../file-names.ts";
import { type Material, useMaterials, useQuestions } from "../queries.ts";
import { awaitsAnswer } from "../waiting.ts";
import { strings } from "./strings.ts";
import classes from "./uploads.module.css";
import { dismiss, enqueue, isUnderWay, type Upload, useUploads } from "./uploads.ts";

const lingerMs = 3000;

export function UploadTray() {
  const uploads = useUploads(useProject().projectId).filter(({ dismissed }) => !dismissed);

  return uploads.length > 0 && <Tray uploads={uploads} />;
}

/** Follows each file until it is read. It leaves by itself unless it alone would tell of a fault or a question. */
function Tray({ uploads }: { uploads: Upload[] }) {
  const { t } = useLanguage();
  const { projectId } = useProject();
  const materials = useMaterials().data ?? [];
  const asked = useQuestions().data;
  const [location] = useLocation();
  const atList = location === paths.materials(projectId);

  // A file that became a version of another material is no longer listed under its own id.
  const rows = uploads.map((upload) => {
    const sentId = upload.progress.state === "sent" ? upload.progress.materialId : undefined;
    const own = materials.filter(({ id, archiveId }) => id === sentId || archiveId === sentId);

    return {
      upload,
      material: own.find(({ id }) => id === sentId),
      asks: own.some((each) => awaitsAnswer(each, asked?.get(each.id))),
      isWell: own.every(({ status }) => status === "read" || (atList && status !== "reading")),
    };
  });

  const allWell = rows.every(
    ({ upload, asks, isWell }) => upload.progress.state === "sent" && isWell && (atList || !asks),
  );
  const dismissFinished = () => dismiss(uploads.filter((each) => !isUnderWay(each)));
  const leave = useEffectEvent(dismissFinished);

  useEffect(() => {
    if (!allWell) return undefined;

    const timer = setTimeout(leave, lingerMs);
    return () => clearTimeout(timer);
  }, [allWell]);

  const sent = uploads.filter(({ progress }) => progress.state === "sent").length;

  return (
    <section className={classes.tray} aria-label={t(strings.uploads)}>
      <div className={classes.trayHeading}>
        <output>{t(strings.sentOf(sent, uploads.length))}</output>
        <ActionIcon aria-label={t(strings.dismiss)} onClick={dismissFinished}>
          <IconX size={15} />
        </ActionIcon>
      </div>
      <Scroller className={classes.scroller} aria-label={t(strings.files)}>
        <ul className={classes.files}>
          {rows.map(({ upload, material, asks }) => (
            <UploadRow key={upload.id} upload={upload} material={material} asks={asks} />
          ))}
        </ul>
      </Scroller>
      <div className={classes.trayFoot}>
        <FormatsLink />
        {!atList && (
          <Link href={paths.materials(projectId)} className={layout.link}>
            {t(strings.openList)}
          </Link>
        )}
      </div>
    </section>
  );
}

interface RowProps {
  upload: Upload;
  material: Material | undefined;
  asks: boolean;
}

function UploadRow({ upload, material, asks }: RowProps) {
  const { t } = useLanguage();
  const { name, progress } = upload;
  const reason = progress.state === "failed" ? progress.reason : !material?.mayContinue && material?.reason;

  function state() {
    switch (progress.state) {
      case "waiting":
        return <Tag>{t(strings.waiting)}</Tag>;
      case "sending":
        return <Progress w={72} size={4} value={Math.round(progress.share * 100)} aria-label={name} />;
      case "sent":
        if (progress.unchanged) return <Tag>{t(strings.unchanged)}</Tag>;
        if (asks) return <Tag tone="warning">{t(strings.asks)}</Tag>;
        return material && <ReadState material={material} />;
      case "failed":
        return progress.mayRetry ? (
          <Button size="xs" variant="default" onClick={() => void enqueue(upload)}>
            {t(words.retry)}
          </Button>
        ) : (
          <Tag tone="danger">{t(strings.refused)}</Tag>
        );
    }
  }

  return (
    <li>
      <FileIcon file={name} />
      <span className={classes.file} title={name}>
        {upload.view === "reviewers" && (
          <IconLock size={13} className={classes.lock} title={t(words.reviewersOnly)} />
        )}
        {baseNameOf(name)}
      </span>
      {state()}
      {reason && <p role="alert">{t(reason)}</p>}
    </li>
  );
}
