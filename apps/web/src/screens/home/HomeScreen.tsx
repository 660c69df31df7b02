import { Button } from "@mantine/core";
import { IconFolders, IconPlus } from "@tabler/icons-react";
import { useState } from "react";
import { Link } from "wouter";
import { Page } from "../../account/Page.tsx";
import { useMe } from "../../api/me.ts";
import { useLanguage } from "../../language/language.tsx";
import { showTime } from "../../language/time.ts";
import { paths } from "../../paths.ts";
import { roleNames } from "../../project/members/strings.ts";
import { usePacks } from "../../project/queries.ts";
import { runStates } from "../../project/run/strings.ts";
import layout from "../../ui/layout.module.css";
import { Notice, Tag } from "../../ui/marks.tsx";
import { Section } from "../../ui/Section.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { words } from "../../ui/strings.ts";
import { NewProjectDialog } from "./NewProjectDialog.tsx";
import { type ListedProject, useMyProjects, useWaiting } from "./queries.ts";
import { strings } from "./strings.ts";
import { Waiting } from "./Waiting.tsx";

export function HomeScreen() {
  const { t } = useLanguage();
  const me = useMe();
  const mine = useMyProjects();
  const waiting = useWaiting();
  const hasProjects = mine.data?.pages[0]?.projects.length !== 0;
  const pack = usePacks().data?.[0];
  const [creating, setCreating] = useState(false);

  const create = (
    <Button leftSection={<IconPlus size={15} />} disabled={!pack} onClick={() => setCreating(true)}>
      {t(strings.newProject)}
    </Button>
  );

  return (
    <Page title={t(words.myProjects)}>
      <div className={layout.column}>
        {hasProjects && (
          <Section level={1} title={t(strings.waiting)}>
            <div className={layout.card}>
              <Loaded query={waiting}>{(data) => <Waiting waiting={data} />}</Loaded>
            </div>
          </Section>
        )}

        <Section level={1} title={t(words.myProjects)} action={create}>
          <div className={layout.card}>
            <Loaded query={mine}>
              {({ pages }) => <Projects projects={pages.flatMap(({ projects }) => projects)} />}
            </Loaded>
          </div>
        </Section>

        {mine.hasNextPage && (
          <Button
            variant="default"
            loading={mine.isFetchingNextPage}
            onClick={() => void mine.fetchNextPage()}
          >
            {t(strings.more)}
          </Button>
        )}
        {me.domain === "demo" && <Notice>{t(strings.demoNotice)}</Notice>}
      </div>

      {creating && pack && <NewProjectDialog pack={pack} onClose={() => setCreating(false)} />}
    </Page>
  );
}

function Projects({ projects }: { projects: ListedProject[] }) {
  const { t } = useLanguage();

  if (projects.length === 0) {
    return (
      <Empty icon={IconFolders} title={t(strings.none)}>
        {t(strings.noneHow)}
      </Empty>
    );
  }

  return (
    <table className={layout.table}>
      <thead>
        <tr>
          <th>{t(strings.project)}</th>
          <th>{t(strings.waiting)}</th>
          <th>{t(strings.state)}</th>
          <th>{t(strings.role)}</th>
          <th data-numeric>{t(strings.created)}</th>
        </tr>
      </thead>
      <tbody>
        {projects.map((project) => (
          <ProjectRow key={project.id} project={project} />
        ))}
      </tbody>
    </table>
  );
}

function stateOf({ runStatus, openFindings }: ListedProject) {
  if (openFindings > 0 && runStatus !== "waiting_input") return strings.open(openFindings);

  return runStatus === "completed" ? strings.noneOpen : runStates[runStatus ?? "never"];
}

function ProjectRow({ project }: { project: ListedProject }) {
  const { t, language } = useLanguage();
  const { mentions, findings, suggestions } = project.waiting;

  return (
    <tr>
      <td>
        <Link href={paths.project(project.id)} className={layout.cover}>
          {project.name}
        </Link>
        <p className={layout.faint}>{project.company}</p>
      </td>
      <td>
        <div className={layout.cluster}>
          {mentions > 0 && <Tag tone="accent">{t(strings.mentionCount(mentions))}</Tag>}
          {findings > 0 && <Tag tone="accent">{t(strings.findings(findings))}</Tag>}
          {suggestions > 0 && <Tag tone="accent">{t(strings.suggestions(suggestions))}</Tag>}
          {mentions + findings + suggestions === 0 && <span className={layout.faint}>–</span>}
        </div>
      </td>
      <td>{t(stateOf(project))}</td>
      <td>{t(roleNames[project.role])}</td>
      <td data-numeric>
        <span className={layout.faint}>{showTime(project.createdAt, language)}</span>
      </td>
    </tr>
  );
}
