import { ActionIcon, Button, VisuallyHidden } from "@mantine/core";
import { useElementSize } from "@mantine/hooks";
import {
  IconAlertTriangle,
  IconChevronLeft,
  IconChevronRight,
  IconMinus,
  IconPlus,
} from "@tabler/icons-react";
import type { Box } from "@tieout/shared";
import { useState } from "react";
import { useLanguage } from "../language/language.tsx";
import { originalUrl } from "../paths.ts";
import { useProject } from "../project/context.ts";
import { Scroller } from "../ui/Scroller.tsx";
import { Empty, Loading } from "../ui/states.tsx";
import { words } from "../ui/strings.ts";
import { evidencePath, type Source } from "./address.ts";
import { usePdfPage } from "./pdf-page.ts";
import { reveal } from "./reveal.ts";
import { strings } from "./strings.ts";
import classes from "./viewer.module.css";

/** A statement's print cannot be read on a narrower page, so a narrow viewer scrolls sideways. */
const narrowestPage = 600;
const widestPage = 960;
const zooms = { least: 0.5, step: 0.25, most: 2.5 };

interface Props {
  label: string;
  pageCount: number;
  source: Source;
}

export default function PdfView({ label, pageCount, source }: Props) {
  const { t } = useLanguage();
  const { projectId } = useProject();
  const { ref, width } = useElementSize();
  const [zoom, setZoom] = useState(1);
  const [attempt, setAttempt] = useState(0);

  const address = evidencePath(projectId, source);
  const cited = source.place?.kind === "page" ? source.place : null;
  const [turned, setTurned] = useState<{ from: string; page: number }>();
  const page = Math.min(pageCount, turned?.from === address ? turned.page : (cited?.page ?? 1));
  const turnTo = (to: number) => setTurned({ from: address, page: Math.max(1, Math.round(to) || page) });

  return (
    <>
      <div className={classes.pages} ref={ref}>
        <Scroller className={classes.scroller} aria-label={label}>
          <Page
            key={attempt}
            url={originalUrl(projectId, source.versionId)}
            page={page}
            pageCount={pageCount}
            width={Math.min(widestPage, Math.max(narrowestPage, width - 40)) * zoom}
            cited={cited}
            quote={source.quote}
            onRetry={() => setAttempt(attempt + 1)}
          />
        </Scroller>
      </div>

      <div className={classes.pageControls}>
        <ActionIcon
          aria-label={t(strings.previousPage)}
          disabled={page === 1}
          onClick={() => turnTo(page - 1)}
        >
          <IconChevronLeft size={15} />
        </ActionIcon>
        <input
          key={page}
          aria-label={t(strings.page)}
          inputMode="numeric"
          defaultValue={page}
          onBlur={(event) => turnTo(Number(event.currentTarget.value))}
          onKeyDown={(event) => event.key === "Enter" && turnTo(Number(event.currentTarget.value))}
        />
        <span>/ {pageCount}</span>
        <ActionIcon
          aria-label={t(strings.nextPage)}
          disabled={page === pageCount}
          onClick={() => turnTo(page + 1)}
        >
          <IconChevronRight size={15} />
        </ActionIcon>

        {cited && cited.page !== page && (
          <Button size="xs" variant="subtle" onClick={() => turnTo(cited.page)}>
            {t(strings.backToEvidence)}
          </Button>
        )}

        <ActionIcon
          ml="auto"
          aria-label={t(strings.zoomOut)}
          disabled={zoom <= zooms.least}
          onClick={() => setZoom(zoom - zooms.step)}
        >
          <IconMinus size={15} />
        </ActionIcon>
        <ActionIcon
          aria-label={t(strings.zoomIn)}
          disabled={zoom >= zooms.most}
          onClick={() => setZoom(zoom + zooms.step)}
        >
          <IconPlus size={15} />
        </ActionIcon>
      </div>
    </>
  );
}

interface PageProps {
  url: string;
  page: number;
  pageCount: number;
  width: number;
  cited: { page: number; boxes: Box[] } | null;
  quote: string | undefined;
  onRetry: () => void;
}

function Page({ url, page, pageCount, width, cited, quote, onRetry }: PageProps) {
  const { t } = useLanguage();
  const drawing = usePdfPage(url, page, width);

  if (drawing.state === "failed") {
    const retry = (
      <Button variant="default" onClick={onRetry}>
        {t(words.retry)}
      </Button>
    );

    return <Empty icon={IconAlertTriangle} title={t(strings.pageFailed)} action={retry} />;
  }
  if (drawing.state !== "drawn") return <Loading />;

  const { canvas } = drawing;
  const boxes = cited?.page === drawing.page ? cited.boxes : [];

  return (
    <div
      key={`${drawing.page} ${canvas.width}`}
      className={classes.page}
      style={{ width: canvas.width / devicePixelRatio, aspectRatio: canvas.width / canvas.height }}
      ref={boxes.length === 0 ? reveal : undefined}
    >
      <div ref={(holder) => holder?.replaceChildren(canvas)} />
      <VisuallyHidden>{t(strings.pageOf(drawing.page, pageCount))}</VisuallyHidden>
      {boxes.map((box, index) => {
        const [left, top, boxWidth, height] = box.map((fraction) => `${fraction * 100}%`);

        return (
          <mark
            key={box.join()}
            ref={index === 0 ? reveal : undefined}
            style={{ left, top, width: boxWidth, height }}
          >
            {index === 0 && quote}
          </mark>
        );
      })}
    </div>
  );
}
