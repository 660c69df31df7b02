import { IconLock } from "@tabler/icons-react";
import { Route, Switch } from "wouter";
import { NoSuchPage } from "../../account/NoSuchPage.tsx";
import { Page } from "../../account/Page.tsx";
import { strings as account } from "../../account/strings.ts";
import { useMe } from "../../api/me.ts";
import { useLanguage } from "../../language/language.tsx";
import { paths } from "../../paths.ts";
import { Empty } from "../../ui/states.tsx";
import { ComponentPage } from "./ComponentPage.tsx";
import { DraftPage } from "./draft/DraftPage.tsx";
import { LibraryPage } from "./LibraryPage.tsx";
import { strings } from "./strings.ts";

export default function ComponentsScreen() {
  const { t } = useLanguage();
  const isOwner = useMe().roles.includes("rule_owner");

  return (
    <Page title={t(account.components)}>
      {isOwner ? (
        <Switch>
          <Route path={paths.components} component={LibraryPage} />
          <Route path="/components/:id">{({ id }) => <ComponentPage key={id} id={id} />}</Route>
          <Route path="/components/:id/versions/:version">
            {({ id, version }) => <ComponentPage key={id} id={id} version={Number(version)} />}
          </Route>
          <Route path="/components/:id/drafts/:draftId">
            {({ draftId }) => <DraftPage key={draftId} draftId={draftId} />}
          </Route>
          <Route component={NoSuchPage} />
        </Switch>
      ) : (
        <Empty icon={IconLock} title={t(strings.ownersOnly)}>
          {t(strings.askAdmin)}
        </Empty>
      )}
    </Page>
  );
}
