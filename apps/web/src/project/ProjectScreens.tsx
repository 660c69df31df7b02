import { lazy } from "react";
import { Route, Switch } from "wouter";
import { NoSuchPage } from "../account/NoSuchPage.tsx";
import { ExperienceScreen } from "../screens/experience/ExperienceScreen.tsx";
import { OverviewScreen } from "../screens/overview/OverviewScreen.tsx";
import { ScenariosScreen } from "../screens/scenarios/ScenariosScreen.tsx";
import { Deferred } from "../ui/states.tsx";
import { ProjectFrame } from "./ProjectFrame.tsx";

const MaterialScreen = lazy(() => import("../screens/material/MaterialScreen.tsx"));

const onDemand = Object.entries({
  "findings/:findingId?": lazy(() => import("../screens/findings/FindingsScreen.tsx")),
  materials: lazy(() => import("../screens/materials/MaterialsScreen.tsx")),
  facts: lazy(() => import("../screens/facts/FactsScreen.tsx")),
  registers: lazy(() => import("../screens/registers/RegistersScreen.tsx")),
  parties: lazy(() => import("../screens/parties/PartiesScreen.tsx")),
  "checks/:runId?": lazy(() => import("../screens/checks/ChecksScreen.tsx")),
  search: lazy(() => import("../screens/search/SearchScreen.tsx")),
  "report/:sectionId?": lazy(() => import("../screens/report/ReportScreen.tsx")),
});

export default function ProjectScreens({ projectId }: { projectId: string }) {
  return (
    <ProjectFrame projectId={projectId}>
      <Switch>
        <Route path="/projects/:projectId" component={OverviewScreen} />
        <Route path="/projects/:projectId/scenarios" component={ScenariosScreen} />
        <Route path="/projects/:projectId/experience" component={ExperienceScreen} />
        <Route path="/projects/:projectId/materials/:versionId">
          {({ versionId }) => (
            <Deferred key={versionId}>
              <MaterialScreen versionId={versionId} />
            </Deferred>
          )}
        </Route>
        {onDemand.map(([part, Screen]) => (
          <Route key={part} path={`/projects/:projectId/${part}`}>
            <Deferred key={part}>
              <Screen />
            </Deferred>
          </Route>
        ))}
        <Route component={NoSuchPage} />
      </Switch>
    </ProjectFrame>
  );
}
