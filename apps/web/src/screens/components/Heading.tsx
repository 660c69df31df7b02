import { IconChevronRight } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { strings as account } from "../../account/strings.ts";
import { useLanguage } from "../../language/language.tsx";
import { paths } from "../../paths.ts";
import layout from "../../ui/layout.module.css";
import classes from "./components.module.css";

interface Props {
  title: ReactNode;
  /** Stands beside the title. */
  aside: ReactNode;
  /** Its buttons. */
  children?: ReactNode;
}

/** The top of a component's page, with the way back to the library. */
export function Heading({ title, aside, children }: Props) {
  const { t } = useLanguage();

  return (
    <div className={classes.heading}>
      <Link href={paths.components} className={classes.back}>
        {t(account.components)}
        <IconChevronRight size={14} aria-hidden />
      </Link>
      <h1>{title}</h1>
      <div className={classes.aside}>{aside}</div>
      <div className={layout.cluster}>{children}</div>
    </div>
  );
}
