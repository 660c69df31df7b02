import { Button } from "@mantine/core";
import { IconLock } from "@tabler/icons-react";
import { type ReactNode, useMemo } from "react";
import { Link } from "wouter";
import { Page } from "../account/Page.tsx";
import { isPassing } from "../api/refusal.ts";
import { useLanguage } from "../language/language.tsx";
import { paths } from "../paths.ts";
import { Raising } from "../screens/findings/raise/Raising.tsx";
import { ReplacePrompt } from "../screens/materials/ReplacePrompt.tsx";
import { Notice } from "../ui/marks.tsx";
import { Empty, Failure, Loading } from "../ui/states.tsx";
import { words } from "../ui/strings.ts";
import { type OpenProject, type Pack, type Project, ProjectContext } from "./context.ts";
import { useLiveUpdates } from "./live.ts";
import { OtherCompany } from "./OtherCompany.tsx";
import { ProjectBar } from "./ProjectBar.tsx";
import { usePacks, useProjectDetails } from "./queries.ts";
import { strings } from "./strings.ts";
import { Toolbar } from "./Toolbar.tsx";
import { DropCover } from "./uploads/DropCover.tsx";
import { UploadTray } from "./uploads/UploadTray.tsx";

export function ProjectFrame({ projectId, children }: { projectId: string; children: ReactNode }) {
  const details = useProjectDetails(projectId);
  const packs = usePacks();
  const project = details.data;
  const pack = packs.data?.find(({ id }) => id === project?.pack);
  const error = details.error ?? packs.error;

  if (error && !isPassing(error)) return <Forbidden />;

  if (!project || !pack) {
    const retry = () => Promise.all([details.refetch(), packs.refetch()]);
    return <Page>{error ? <Failure error={error} retry={retry} /> : <Loading />}</Page>;
  }

  return (
    <Frame project={project} pack={pack}>
      {children}
    </Frame>
  );
}

function Frame({ project, pack, children }: { project: Project; pack: Pack; children: ReactNode }) {
  const { t } = useLanguage();
  const connection = useLiveUpdates(project.id, project.lastEvent);
  const open = useMemo<OpenProject>(
    () => ({ projectId: project.id, project, pack, may: (action) => project.may.includes(action) }),
    [project, pack],
  );

  if (connection === "forbidden") return <Forbidden />;

  const below = (
    <>
      <Toolbar />
      <OtherCompany />
      {connection === "offline" && (
        <Notice tone="warning" banner>
          {t(strings.offline)}
        </Notice>
      )}
    </>
  );

  return (
    <ProjectContext value={open}>
      <Page title={project.name} bar={<ProjectBar />} below={below}>
        {children}
      </Page>
      <DropCover />
      <UploadTray />
      <ReplacePrompt />
      <Raising />
    </ProjectContext>
  );
}

function Forbidden() {
  const { t } = useLanguage();
  const home = (
    <Button component={Link} href={paths.home} variant="default">
      {t(words.myProjects)}
    </Button>
  );

  return (
    <Page>
      <div role="alert">
        <Empty icon={IconLock} title={t(strings.forbidden)} action={home}>
          {t(strings.forbiddenWhy)}
        </Empty>
      </div>
    </Page>
  );
}
