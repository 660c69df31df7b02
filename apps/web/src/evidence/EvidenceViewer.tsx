import { ActionIcon, Tooltip } from "@mantine/core";
import { IconArrowsDiagonal, IconDownload, IconFileOff } from "@tabler/icons-react";
import { describePlace, type Excerpt } from "@tieout/shared";
import { lazy, type ReactNode, useState } from "react";
import { Link } from "wouter";
import { useLanguage } from "../language/language.tsx";
import { originalUrl } from "../paths.ts";
import { useProject } from "../project/context.ts";
import { FileIcon } from "../ui/FileIcon.tsx";
import { Notice } from "../ui/marks.tsx";
import { Deferred, Empty, Loaded } from "../ui/states.tsx";
import { evidencePath, type Source } from "./address.ts";
import { rowOf } from "./cell-names.ts";
import { DocumentView } from "./DocumentView.tsx";
import { type SheetWindow, useView } from "./queries.ts";
import { SheetView } from "./SheetView.tsx";
import { strings } from "./strings.ts";
import classes from "./viewer.module.css";

const PdfView = lazy(() => import("./PdfView.tsx"));

interface Props {
  evidence: Source;
  /** In pixels, or "100%" to fill its parent. */
  height?: number | "100%";
  /** True on the evidence's own page, which needs no link to itself. */
  fullPage?: boolean;
}

/** A material, with the place of a piece of evidence highlighted and in view. */
export function EvidenceViewer(props: Props) {
  return <Viewer key={props.evidence.versionId} {...props} />;
}

function Viewer({ evidence, height = 380, fullPage }: Props) {
  const { t, language } = useLanguage();
  const { projectId } = useProject();
  const { versionId, place } = evidence;
  const address = evidencePath(projectId, evidence);

  // Where the reader has browsed to holds only until the evidence changes.
  const [browsed, setBrowsed] = useState<{ from: string; window: SheetWindow }>();
  const wandered = browsed?.from === address ? browsed.window : undefined;
  const cited = place?.kind === "cell" ? { sheet: place.sheet, row: rowOf(place.cell) } : {};
  const view = useView(versionId, wandered ?? cited);

  function draw(file: string, excerpt: Excerpt | null): ReactNode {
    const label = t(strings.contentsOf(file));

    switch (excerpt?.kind) {
      case "sheet":
        return (
          <SheetView
            key={address}
            label={label}
            excerpt={excerpt}
            source={evidence}
            browsedRow={wandered?.row}
            onBrowse={(window) => setBrowsed({ from: address, window })}
          />
        );
      case "document":
        return <DocumentView label={label} blocks={excerpt.blocks} source={evidence} />;
      case "pages":
        return (
          <Deferred>
            <PdfView label={label} pageCount={excerpt.pageCount} source={evidence} />
          </Deferred>
        );
      case undefined:
        return (
          <Empty icon={IconFileOff} title={t(strings.noPreview)}>
            {t(strings.noPreviewWhy)}
          </Empty>
        );
    }
  }

  return (
    <figure
      className={classes.viewer}
      style={{ height }}
      aria-label={t(strings.evidenceIn(view.data?.file ?? ""))}
    >
      <Loaded query={view}>
        {({ file, number, current, withdrawn, excerpt }) => (
          <>
            <figcaption className={classes.caption}>
              <FileIcon file={file} />
              <span className={classes.file} title={file}>
                {file}
              </span>
              <span className={classes.place}>{place && describePlace(place, language)}</span>
              <Tooltip label={t(strings.downloadOriginal)}>
                <ActionIcon
                  component="a"
                  href={originalUrl(projectId, versionId)}
                  download
                  aria-label={t(strings.downloadOriginal)}
                >
                  <IconDownload size={15} />
                </ActionIcon>
              </Tooltip>
              {!fullPage && (
                <Tooltip label={t(strings.openFully)}>
                  <ActionIcon component={Link} href={address} aria-label={t(strings.openFully)}>
                    <IconArrowsDiagonal size={15} />
                  </ActionIcon>
                </Tooltip>
              )}
            </figcaption>

            {(withdrawn || !current) && (
              <Notice tone="warning" banner>
                {t(withdrawn ? strings.withdrawn : strings.older(number))}
              </Notice>
            )}
            {draw(file, excerpt)}
          </>
        )}
      </Loaded>
    </figure>
  );
}
