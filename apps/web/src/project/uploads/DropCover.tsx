import { useWindowEvent } from "@mantine/hooks";
import { IconLock, IconUpload } from "@tabler/icons-react";
import { fromEvent } from "file-selector";
import { useState } from "react";
import { useLanguage } from "../../language/language.tsx";
import { notify } from "../../ui/notify.tsx";
import { Empty } from "../../ui/states.tsx";
import { words } from "../../ui/strings.ts";
import { useProject } from "../context.ts";
import { isClutter } from "./clutter.ts";
import { strings } from "./strings.ts";
import classes from "./uploads.module.css";
import { upload } from "./uploads.ts";

const holdsFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;

async function uploadDropped(projectId: string, event: DragEvent): Promise<void> {
  const files = (await fromEvent(event))
    .filter((entry) => entry instanceof File)
    .filter((file) => !isClutter(file.path ?? file.name));

  if (files.length === 0) notify(strings.nothingToAdd);
  upload(projectId, files);
}

/** Takes files and folders that are dropped anywhere in the window. */
export function DropCover() {
  const { t } = useLanguage();
  const { projectId, may } = useProject();
  const allowed = may("material.change");

  // A drag enters each element before it leaves the last, so it is outside only when the count is back at zero.
  const [depth, setDepth] = useState(0);

  useWindowEvent("dragenter", (event) => holdsFiles(event) && setDepth((count) => count + 1));
  useWindowEvent("dragleave", (event) => holdsFiles(event) && setDepth((count) => Math.max(0, count - 1)));
  useWindowEvent("dragover", (event) => holdsFiles(event) && event.preventDefault());

  useWindowEvent("drop", (event) => {
    if (!holdsFiles(event)) return;

    event.preventDefault();
    setDepth(0);
    if (allowed) uploadDropped(projectId, event).catch(() => notify(strings.cannotOpen));
  });

  if (depth === 0) return null;

  return (
    <div className={classes.cover}>
      <Empty icon={allowed ? IconUpload : IconLock} title={t(allowed ? strings.drop : words.roleForbids)}>
        {allowed && t(strings.formats)}
      </Empty>
    </div>
  );
}
