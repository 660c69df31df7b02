import { Button, VisuallyHidden } from "@mantine/core";
import { IconAlertTriangle } from "@tabler/icons-react";
import { useCallback } from "react";
import { useLanguage } from "../../language/language.tsx";
import { Empty, Loading } from "../../ui/states.tsx";
import { words } from "../../ui/strings.ts";
import type { Source } from "../address.ts";
import type { Drawing, Wanted } from "./drawing.ts";
import { reveal } from "./reveal.ts";
import { strings } from "./strings.ts";
import { turnBox } from "./turns.ts";
import classes from "./viewer.module.css";

export interface PageProps {
  /** That of the original file. */
  url: string;
  wanted: Wanted;
  pageCount: number;
  source: Source;
  onRetry: () => void;
}

/** A drawn page or picture, under the boxes of the evidence that is on it. */
export function Page({ drawing, wanted, pageCount, source, onRetry }: PageProps & { drawing: Drawing }) {
  const { t } = useLanguage();

  if (drawing.state === "failed") {
    const retry = (
      <Button variant="default" onClick={onRetry}>
        {t(words.retry)}
      </Button>
    );

    return <Empty icon={IconAlertTriangle} title={t(strings.pageFailed)} action={retry} />;
  }
  if (drawing.state !== "drawn") return <Loading />;

  const { canvas, words: layer, page, turn } = drawing;
  const { place, quote } = source;
  const boxes = place?.kind === "page" && place.page === page ? place.boxes : [];

  return (
    <div
      key={`${page} ${turn}`}
      className={classes.page}
      style={{ width: wanted.width, aspectRatio: canvas.width / canvas.height }}
      data-page={page}
      data-turn={turn}
    >
      <span ref={reveal} />
      <Held node={canvas} />
      <VisuallyHidden>{t(strings.pageOf(page, pageCount))}</VisuallyHidden>
      {boxes.map((box, index) => {
        const [left, top, width, height] = turnBox(box, turn).map((fraction) => `${fraction * 100}%`);

        return (
          <mark
            key={`${box.join()} ${wanted.width}`}
            ref={index === 0 ? reveal : undefined}
            style={{ left, top, width, height }}
          >
            {index === 0 && quote}
          </mark>
        );
      })}
      {layer && <Held node={layer} />}
    </div>
  );
}

/** Putting the same node in again would end a selection in it. */
function Held({ node }: { node: HTMLElement }) {
  const hold = useCallback((holder: HTMLElement | null) => holder?.replaceChildren(node), [node]);

  return <div ref={hold} />;
}
