import { Link } from "wouter";
import { useLanguage } from "../language/language.tsx";
import { paths } from "../paths.ts";
import { useFindings } from "../screens/findings/queries.ts";
import { useProject } from "./context.ts";
import classes from "./frame.module.css";
import { useParties, useWaitingCells } from "./queries.ts";
import { strings } from "./strings.ts";
import { lacksRole, useWaiting } from "./waiting.ts";

/** The first parts of the addresses that belong to the tab of materials and findings. */
export const viewParts = ["findings", "materials", "facts", "registers", "parties", "checks", "search"];

/** The views within that tab, each with how much waits there for a person. */
export function Views({ part }: { part: string }) {
  const { t } = useLanguage();
  const { projectId } = useProject();
  const waiting = useWaiting();
  const cells = useWaitingCells().data?.reduce((sum, { count }) => sum + count, 0);
  const views = [
    { name: "findings", label: strings.board, count: useFindings().data?.filter(({ open }) => open).length },
    { name: "materials", label: strings.materials, count: waiting?.materials },
    { name: "facts", label: strings.figures, count: cells },
    { name: "registers", label: strings.registers, count: 0 },
    { name: "parties", label: strings.parties, count: useParties().data?.filter(lacksRole).length },
    { name: "checks", label: strings.checks, count: 0 },
  ] as const;

  return (
    <nav className={classes.views} aria-label={t(strings.views)}>
      {views.map(({ name, label, count = 0 }) => (
        <Link
          key={name}
          href={paths[name](projectId)}
          aria-current={name === part ? "page" : undefined}
          aria-label={count > 0 ? `${t(label)}, ${t(strings.waiting(count))}` : undefined}
        >
          {t(label)}
          {count > 0 && <span className={classes.count}>{count}</span>}
        </Link>
      ))}
    </nav>
  );
}
