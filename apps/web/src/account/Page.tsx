import { useDocumentTitle } from "@mantine/hooks";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useLanguage } from "../language/language.tsx";
import { paths } from "../paths.ts";
import { AccountMenu } from "./AccountMenu.tsx";
import classes from "./page.module.css";
import { strings } from "./strings.ts";

interface Props {
  /** For the browser's tab. */
  title?: string;
  /** Stands in the top bar, in place of the product's name. */
  bar?: ReactNode;
  /** Stays in view under the top bar. */
  below?: ReactNode;
  children: ReactNode;
}

/** What every signed-in screen stands in: the top bar, and a body that scrolls by itself. */
export function Page({ title, bar, below, children }: Props) {
  const { t } = useLanguage();
  useDocumentTitle(title ? `${title} · Tieout` : "Tieout");

  return (
    <div className={classes.page}>
      <header className={classes.header}>
        <div className={classes.bar}>
          <Link href={paths.home} className={classes.brand} aria-label={t(strings.home)}>
            <img src="/icon.svg" alt="" width={22} height={22} />
            {!bar && "Tieout"}
          </Link>
          <div className={classes.middle}>{bar}</div>
          <AccountMenu />
        </div>
        {below}
      </header>
      <main className={classes.body}>{children}</main>
    </div>
  );
}
