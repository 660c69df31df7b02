import { IconDatabase } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { useLanguage } from "../../language/language.tsx";
import { showTime } from "../../language/time.ts";
import type { Material } from "../../project/queries.ts";
import classes from "./sources.module.css";
import { strings } from "./strings.ts";

export type Origin = NonNullable<Material["origin"]>;

interface Props {
  origin: Origin;
  /** Runs from edge to edge, above a viewer. */
  banner?: boolean;
  children?: ReactNode;
}

/** Which source a version came from, and when it last gave just this. */
export function ReadFrom({ origin: { source, readAt, failure }, banner, children }: Props) {
  const { t, language } = useLanguage();

  return (
    <div className={classes.origin} data-banner={banner}>
      <p>
        <IconDatabase size={13} aria-hidden /> {t(strings.readFrom(source, showTime(readAt, language)))}
      </p>
      {children}
      {failure && <p className={classes.failure}>{t(strings.lastFailed(failure))}</p>}
    </div>
  );
}
