import { type Evidence, isStated, statedLabel } from "@tieout/shared";
import { lazy } from "react";
import { useLanguage } from "../language/language.tsx";
import { Tag } from "../ui/marks.tsx";
import { Deferred } from "../ui/states.tsx";
import type { Source } from "./address.ts";
import classes from "./details.module.css";
import { strings } from "./strings.ts";

const Viewer = lazy(() => import("./viewer/Viewer.tsx"));

export interface ViewerProps {
  evidence: Source;
  /** True on the evidence's own page, which needs no link to itself. */
  fullPage?: boolean;
  /** Told which page is on show, in a file that has pages. */
  onPage?: (page: number) => void;
  /** Takes what the reader selects and cites. Without it, that raises a new finding. */
  onCite?: (evidence: Evidence) => void;
}

interface Props extends ViewerProps {
  /** In pixels, or "100%" to fill its parent. */
  height?: number | "100%";
}

/** A material, with the place of a piece of evidence highlighted and in view. */
export function EvidenceViewer({ height = 380, ...props }: Props) {
  const { t } = useLanguage();
  const { versionId, file = "" } = props.evidence;
  if (isStated(props.evidence)) return <Stated evidence={props.evidence} />;

  return (
    <figure className={classes.viewer} style={{ height }} aria-label={t(strings.evidenceIn(file))}>
      <Deferred>
        <Viewer key={versionId} {...props} />
      </Deferred>
    </figure>
  );
}

/** What a person stated has no material to show. */
function Stated({ evidence: { quote, ruling } }: ViewerProps) {
  const { t } = useLanguage();

  return (
    <figure className={classes.stated}>
      <Tag tone="warning">{t(statedLabel)}</Tag>
      <p>{quote}</p>
      {ruling && (
        <figcaption className={classes.aside}>
          {[ruling.by, ruling.reason].filter(Boolean).join(" · ")}
        </figcaption>
      )}
    </figure>
  );
}
