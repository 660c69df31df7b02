import { type ReactNode, useId } from "react";
import classes from "./layout.module.css";

interface SectionProps {
  title: string;
  /** A count or a few words, beside the title. */
  aside?: ReactNode;
  action?: ReactNode;
  children: ReactNode;
  level?: 1 | 2 | 3;
}

/** A titled part of a screen. It is a region, named by its title. */
export function Section({ title, aside, action, children, level = 2 }: SectionProps) {
  const id = useId();
  const Heading = `h${level}` as const;

  return (
    <section aria-labelledby={id} className={classes.section}>
      <div className={classes.heading}>
        <Heading id={id}>{title}</Heading>
        <span className={classes.aside}>{aside}</span>
        {action}
      </div>
      {children}
    </section>
  );
}
