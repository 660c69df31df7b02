import { lazy } from "react";
import { Route, Switch } from "wouter";
import { NoSuchPage } from "./account/NoSuchPage.tsx";
import { Page } from "./account/Page.tsx";
import { useSession } from "./account/session.ts";
import { MeContext } from "./api/me.ts";
import { paths } from "./paths.ts";
import { EntryScreen } from "./screens/entry/EntryScreen.tsx";
import { HomeScreen } from "./screens/home/HomeScreen.tsx";
import { Loaded } from "./ui/states.tsx";

const ConnectionsScreen = lazy(() => import("./screens/sources/ConnectionsScreen.tsx"));
const ComponentsScreen = lazy(() => import("./screens/components/ComponentsScreen.tsx"));
const FormatsScreen = lazy(() => import("./screens/formats/FormatsScreen.tsx"));
const ItemNamesScreen = lazy(() => import("./screens/item-names/ItemNamesScreen.tsx"));
const PeopleScreen = lazy(() => import("./screens/people/PeopleScreen.tsx"));
const ProjectScreens = lazy(() => import("./project/ProjectScreens.tsx"));

export function App() {
  return (
    <Loaded query={useSession()}>
      {(me) =>
        me ? (
          <MeContext value={me}>
            <Screens />
          </MeContext>
        ) : (
          <EntryScreen />
        )
      }
    </Loaded>
  );
}

function Screens() {
  return (
    <Switch>
      <Route path={paths.home} component={HomeScreen} />
      <Route path={paths.people} component={PeopleScreen} />
      <Route path={paths.connections} component={ConnectionsScreen} />
      <Route path={paths.formats} component={FormatsScreen} />
      <Route path={paths.itemNames} component={ItemNamesScreen} />
      <Route path="/components/*?" component={ComponentsScreen} />
      <Route path="/projects/:projectId/*?">
        {({ projectId }) => <ProjectScreens key={projectId} projectId={projectId} />}
      </Route>
      <Route>
        <Page>
          <NoSuchPage />
        </Page>
      </Route>
    </Switch>
  );
}
