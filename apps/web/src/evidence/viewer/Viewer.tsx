import { ActionIcon, Button, Tooltip } from "@mantine/core";
import { IconArrowsDiagonal, IconFileOff, IconHourglass } from "@tabler/icons-react";
import { describePlace } from "@tieout/shared";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { Outputs } from "../../api/trpc.ts";
import { useLanguage } from "../../language/language.tsx";
import { originalUrl } from "../../paths.ts";
import { useProject } from "../../project/context.ts";
import { ReadFrom } from "../../screens/sources/ReadFrom.tsx";
import { FileIcon } from "../../ui/FileIcon.tsx";
import { Notice } from "../../ui/marks.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { evidencePath } from "../address.ts";
import { rowOf } from "../cell-names.ts";
import type { ViewerProps } from "../EvidenceViewer.tsx";
import { type SheetWindow, useView } from "../queries.ts";
import { verdictNames } from "../strings.ts";
import { Cite } from "./Cite.tsx";
import { DocumentView } from "./DocumentView.tsx";
import { Download } from "./Download.tsx";
import { PagedView } from "./PagedView.tsx";
import { SheetView } from "./SheetView.tsx";
import { strings } from "./strings.ts";
import classes from "./viewer.module.css";

export default function Viewer({ evidence, fullPage, onPage, onCite }: ViewerProps) {
  const { t, language } = useLanguage();
  const { projectId, may } = useProject();
  const { versionId, place, ruling } = evidence;
  const address = evidencePath(projectId, evidence);

  // Where the reader has browsed to holds only until the evidence changes.
  const [browsed, setBrowsed] = useState<{ from: string; window: SheetWindow }>();
  if (browsed && browsed.from !== address) setBrowsed(undefined);

  const cited = place?.kind === "cell" ? { sheet: place.sheet, row: rowOf(place.cell) } : {};
  const view = useView(versionId, browsed?.window ?? cited);

  function draw({ file, excerpt, status, reason }: Outputs["materials"]["view"]): ReactNode {
    const label = t(strings.contentsOf(file));

    switch (excerpt?.kind) {
      case "sheet":
        return (
          <SheetView
            label={label}
            excerpt={excerpt}
            source={evidence}
            browsedRow={browsed?.window.row}
            onBrowse={(window) => setBrowsed({ from: address, window })}
          />
        );
      case "document":
        return <DocumentView label={label} blocks={excerpt.blocks} source={evidence} />;
      case "pages":
      case "pictures":
        return <PagedView label={label} excerpt={excerpt} source={evidence} onPage={onPage} />;
      case undefined: {
        const download = (
          <Button component="a" href={originalUrl(projectId, versionId)} download variant="default">
            {t(strings.downloadOriginal)}
          </Button>
        );

        return status === "reading" ? (
          <Empty icon={IconHourglass} title={t(strings.beingRead)}>
            {t(strings.beingReadHow)}
          </Empty>
        ) : (
          <Empty icon={IconFileOff} title={t(strings.noPreview)} action={download}>
            {reason && t(reason)}
          </Empty>
        );
      }
    }
  }

  return (
    <Loaded query={view}>
      {(shown) => (
        <>
          <figcaption className={classes.caption}>
            <FileIcon file={shown.file} />
            <span className={classes.file} title={shown.file}>
              {shown.file}
            </span>
            <span className={classes.place}>{place && describePlace(place, language)}</span>
            {may("finding.work") && <Cite source={evidence} file={shown.file} onCite={onCite} />}
            <Download versionId={versionId} parts={shown.parts} />
            {!fullPage && (
              <Tooltip label={t(strings.openFully)}>
                <ActionIcon component={Link} href={address} aria-label={t(strings.openFully)}>
                  <IconArrowsDiagonal size={15} />
                </ActionIcon>
              </Tooltip>
            )}
          </figcaption>

          {(shown.withdrawn || !shown.current) && (
            <Notice tone="warning" banner>
              {t(shown.withdrawn ? strings.withdrawn : strings.older(shown.number))}
            </Notice>
          )}
          {shown.origin && <ReadFrom origin={shown.origin} banner />}
          {ruling && (
            <p className={classes.ruling}>
              {ruling.kind === "entered" && <b>{t(strings.vouchedFor)}</b>}
              {ruling.kind === "corrected" && <b>{t(strings.differsFromSource)}</b>}
              {t(strings.ruled(t(verdictNames[ruling.kind]), ruling.by, ruling.reason))}
            </p>
          )}
          {draw(shown)}
        </>
      )}
    </Loaded>
  );
}
