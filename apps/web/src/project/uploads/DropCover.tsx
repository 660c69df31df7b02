import { useDebouncedCallback, useWindowEvent } from "@mantine/hooks";
import { IconLock, IconUpload } from "@tabler/icons-react";
import { fromEvent } from "file-selector";
import { useState } from "react";
import { useLanguage } from "../../language/language.tsx";
import { notify } from "../../ui/notify.tsx";
import { Empty } from "../../ui/states.tsx";
import { words } from "../../ui/strings.ts";
import { useProject } from "../context.ts";
import { useTaker } from "./drops.ts";
import { strings } from "./strings.ts";
import classes from "./uploads.module.css";
import { upload } from "./uploads.ts";

const dragOverGapMs = 600;

const holdsFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;

const isForReviewers = ({ target }: DragEvent) =>
  target instanceof Element && target.closest("[data-for-reviewers]") !== null;

async function filesIn(event: DragEvent): Promise<File[]> {
  return (await fromEvent(event)).filter((entry) => entry instanceof File);
}

/** Takes files and folders that are dropped anywhere in the window. */
export function DropCover() {
  const { t } = useLanguage();
  const { projectId, may } = useProject();
  const allowed = may("material.change");
  const taker = useTaker();
  const [hovering, setHovering] = useState(false);
  const [overReviewers, setOverReviewers] = useState(false);

  // `dragleave` is lost when the element under the pointer is redrawn. `dragover` repeats until the drag is gone.
  const expire = useDebouncedCallback(() => setHovering(false), dragOverGapMs);

  useWindowEvent("dragover", (event) => {
    if (!holdsFiles(event)) return;

    event.preventDefault();
    setHovering(true);
    setOverReviewers(isForReviewers(event));
    expire();
  });

  useWindowEvent("drop", (event) => {
    if (!holdsFiles(event)) return;

    event.preventDefault();
    setHovering(false);
    if (!allowed) return;

    const view = isForReviewers(event) ? "reviewers" : undefined;
    filesIn(event).then(
      (files) => (taker ? taker(files) : upload(projectId, files, view)),
      () => notify(strings.cannotOpen),
    );
  });

  if (!hovering) return null;

  const invitation = taker ? strings.dropToSupply : strings.drop;

  return (
    <div className={classes.cover}>
      <Empty icon={allowed ? IconUpload : IconLock} title={t(allowed ? invitation : words.roleForbids)}>
        {allowed && t(strings.formats)}
      </Empty>
      {may("audience.set") && !taker && (
        <p className={classes.forReviewers} data-for-reviewers data-over={overReviewers || undefined}>
          <IconLock size={16} aria-hidden />
          {t(strings.dropForReviewers)}
        </p>
      )}
    </div>
  );
}
