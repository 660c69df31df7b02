import { IconFilePencil, IconListCheck } from "@tabler/icons-react";
import { Link, useLocation } from "wouter";
import { useLanguage } from "../language/language.tsx";
import { paths } from "../paths.ts";
import { ActionButton } from "../ui/ActionButton.tsx";
import { Notice } from "../ui/marks.tsx";
import { useProject } from "./context.ts";
import classes from "./frame.module.css";
import { useMainActions } from "./main-actions.ts";
import { useRunStatus } from "./queries.ts";
import { useStepsDisclosure } from "./run/disclosure.ts";
import { RunState, RunSteps } from "./run/Run.tsx";
import { strings } from "./strings.ts";
import { AddMaterials } from "./uploads/AddMaterials.tsx";
import { Views, viewParts } from "./Views.tsx";

const tabs = [
  { label: strings.overview, path: paths.project, parts: [""] },
  { label: strings.findings, path: paths.findings, parts: viewParts },
  { label: strings.scenarios, path: paths.scenarios, parts: ["scenarios"] },
  { label: strings.report, path: paths.report, parts: ["report"] },
  { label: strings.experience, path: paths.experience, parts: ["experience"] },
];

function Tabs({ part }: { part: string }) {
  const { t } = useLanguage();
  const { projectId } = useProject();

  return (
    <nav className={classes.tabs} aria-label={t(strings.tabs)}>
      {tabs.map(({ label, path, parts }) => (
        <Link key={label.en} href={path(projectId)} aria-current={parts.includes(part) ? "page" : undefined}>
          {t(label)}
        </Link>
      ))}
    </nav>
  );
}

/** The tabs, the run, and the three buttons that never move. */
export function Toolbar() {
  const { t } = useLanguage();
  const { projectId } = useProject();
  const [location] = useLocation();
  const part = location.slice(paths.project(projectId).length).split("/")[1] ?? "";
  const { check, draft } = useMainActions();
  const status = useRunStatus().data;
  const run = status?.run;
  const { open, toggle } = useStepsDisclosure(status);

  return (
    <>
      <div className={classes.toolbar}>
        <Tabs part={part} />
        <div className={classes.actions}>
          {status && <RunState run={status.run} open={open} onToggle={toggle} />}
          <ActionButton {...check} leftSection={<IconListCheck size={15} />}>
            {t(strings.check)}
          </ActionButton>
          <AddMaterials />
          <ActionButton {...draft} variant="default" leftSection={<IconFilePencil size={15} />}>
            {t(strings.draftReport)}
          </ActionButton>
        </div>
      </div>

      {viewParts.includes(part) && <Views part={part} />}
      {run && open && <RunSteps run={run} onClose={toggle} />}
      {status?.data?.outdated && run?.finishedAt && (
        <Notice tone="warning" banner>
          {t(strings.outdated)}
        </Notice>
      )}
    </>
  );
}
