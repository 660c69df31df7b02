import { ActionIcon, Button, Progress } from "@mantine/core";
import { IconX } from "@tabler/icons-react";
import { useEffect, useEffectEvent } from "react";
import { useLanguage } from "../../language/language.tsx";
import { ReadState } from "../../screens/materials/ReadState.tsx";
import { FileIcon } from "../../ui/FileIcon.tsx";
import { Tag } from "../../ui/marks.tsx";
import { Scroller } from "../../ui/Scroller.tsx";
import { words } from "../../ui/strings.ts";
import { useProject } from "../context.ts";
import { type Material, useMaterials } from "../queries.ts";
import { strings } from "./strings.ts";
import classes from "./uploads.module.css";
import { dismiss, enqueue, isUnderWay, type Upload, useUploads } from "./uploads.ts";

const lingerMs = 3000;

/** Follows each file until it is read. It leaves by itself only when nothing went wrong. */
export function UploadTray() {
  const { t } = useLanguage();
  const { projectId } = useProject();
  const materials = useMaterials().data;
  const uploads = useUploads(projectId).filter(({ dismissed }) => !dismissed);

  const materialOf = ({ progress }: Upload) =>
    progress.state === "sent" ? materials?.find(({ id }) => id === progress.materialId) : undefined;

  // A file that became a version of another material is no longer listed under its own id.
  const wentWell = (each: Upload) =>
    each.progress.state === "sent" && (materialOf(each)?.status ?? "read") === "read";
  const allWell = uploads.length > 0 && uploads.every(wentWell);
  const dismissFinished = () => dismiss(uploads.filter((each) => !isUnderWay(each)));
  const leave = useEffectEvent(dismissFinished);

  useEffect(() => {
    if (!allWell) return undefined;

    const timer = setTimeout(leave, lingerMs);
    return () => clearTimeout(timer);
  }, [allWell]);

  if (uploads.length === 0) return null;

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
          {uploads.map((each) => (
            <UploadRow key={each.id} upload={each} material={materialOf(each)} />
          ))}
        </ul>
      </Scroller>
    </section>
  );
}

function UploadRow({ upload, material }: { upload: Upload; material: Material | undefined }) {
  const { t } = useLanguage();
  const { file, progress } = upload;
  const reason = progress.state === "failed" ? progress.reason : material?.reason;

  function state() {
    switch (progress.state) {
      case "waiting":
        return <Tag>{t(strings.waiting)}</Tag>;
      case "sending":
        return <Progress w={72} size={4} value={Math.round(progress.share * 100)} aria-label={file.name} />;
      case "sent":
        return progress.unchanged ? (
          <Tag>{t(strings.unchanged)}</Tag>
        ) : (
          material && <ReadState material={material} />
        );
      case "failed":
        return progress.mayRetry ? (
          <Button size="xs" variant="default" onClick={() => enqueue(upload)}>
            {t(words.retry)}
          </Button>
        ) : (
          <Tag tone="danger">{t(strings.refused)}</Tag>
        );
    }
  }

  return (
    <li>
      <FileIcon file={file.name} />
      <span className={classes.file}>{file.name}</span>
      {state()}
      {reason && <p role="alert">{t(reason)}</p>}
    </li>
  );
}
