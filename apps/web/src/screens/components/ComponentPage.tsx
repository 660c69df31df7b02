import { Button } from "@mantine/core";
import { IconBooks } from "@tabler/icons-react";
import { useState } from "react";
import { Link, Redirect } from "wouter";
import { useLanguage } from "../../language/language.tsx";
import { showTime } from "../../language/time.ts";
import { paths } from "../../paths.ts";
import { ReasonDialog } from "../../ui/dialogs.tsx";
import layout from "../../ui/layout.module.css";
import { Tag } from "../../ui/marks.tsx";
import { Section } from "../../ui/Section.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import classes from "./components.module.css";
import { Heading } from "./Heading.tsx";
import { State } from "./marks.tsx";
import {
  type Listed,
  type ListedVersion,
  leadingVersion,
  useExport,
  useHistory,
  useLibrary,
  useRetire,
  useRevise,
  useRollBack,
} from "./queries.ts";
import { deeds, kindNames, strings } from "./strings.ts";
import { VersionPane } from "./VersionPane.tsx";

/** With no version it shows the one in force. */
export function ComponentPage({ id, version }: { id: string; version?: number }) {
  const { t } = useLanguage();

  return (
    <Loaded query={useLibrary()}>
      {({ components }) => {
        const component = components.find((each) => each.id === id);
        const shown =
          component &&
          (version === undefined
            ? leadingVersion(component)
            : component.versions.find((each) => each.version === version));
        if (shown) return <Published component={component} shown={shown} library={components} />;

        const draft = version === undefined && component?.drafts[0];
        if (draft) return <Redirect replace href={paths.componentDraft(id, draft.draftId)} />;

        return <Empty icon={IconBooks} title={t(strings.noSuchComponent)} />;
      }}
    </Loaded>
  );
}

interface Props {
  component: Listed;
  shown: ListedVersion;
}

function Published({ component, shown, library }: Props & { library: Listed[] }) {
  const { t } = useLanguage();
  const { id, kind } = component;

  const dependents = library.filter((each) => {
    const version = leadingVersion(each);
    return version?.state === "in_force" && version.dependencies.includes(id);
  });
  const aside = (
    <>
      <Tag>{t(kindNames[kind])}</Tag>
      <code className={classes.code}>{id}</code>
    </>
  );

  return (
    <div className={classes.page}>
      <Heading title={t(shown.title)} aside={aside}>
        <Actions component={component} shown={shown} />
      </Heading>

      <div className={classes.panes}>
        <VersionPane
          key={shown.version}
          component={component}
          shown={shown}
          dependents={dependents.map((each) => each.id)}
        />
        <div className={classes.stack}>
          <Versions component={component} shown={shown} />
          <History id={id} />
        </div>
      </div>
    </div>
  );
}

function Actions({ component: { id, versions }, shown: { version } }: Props) {
  const { t } = useLanguage();
  const [asking, setAsking] = useState<"rollBack" | "retire" | null>(null);
  const [revise, exporting, rollBack, retire] = [useRevise(), useExport(), useRollBack(), useRetire()];

  const standing = versions.filter(({ state }) => state !== "rolled_back" && state !== "retired");
  const from = standing[0]?.version ?? 0;
  const onClose = () => setAsking(null);

  return (
    <>
      {version === from && (
        <Button variant="default" onClick={() => setAsking("retire")}>
          {t(strings.retire)}
        </Button>
      )}
      {standing.slice(1).some((each) => each.version === version) && (
        <Button variant="default" onClick={() => setAsking("rollBack")}>
          {t(strings.rollBack)}
        </Button>
      )}
      <Button variant="default" onClick={() => exporting.mutate({ id, version })}>
        {t(strings.export)}
      </Button>
      <Button loading={revise.isPending} onClick={() => revise.mutate({ id, version })}>
        {t(strings.revise)}
      </Button>

      {asking === "rollBack" && (
        <ReasonDialog
          title={t(strings.rollBackTo(version))}
          submitLabel={t(strings.rollBackTo(version))}
          sending={rollBack}
          onSubmit={(reason) => rollBack.mutate({ id, from, to: version, reason }, { onSuccess: onClose })}
          onClose={onClose}
        >
          <p>{t(strings.rollingBack)}</p>
        </ReasonDialog>
      )}
      {asking === "retire" && (
        <ReasonDialog
          title={t(strings.retire)}
          submitLabel={t(strings.retire)}
          sending={retire}
          onSubmit={(reason) => retire.mutate({ id, from, reason }, { onSuccess: onClose })}
          onClose={onClose}
        >
          <p>{t(strings.retiring)}</p>
        </ReasonDialog>
      )}
    </>
  );
}

function Versions({ component: { id, versions, drafts }, shown }: Props) {
  const { t } = useLanguage();

  return (
    <Section title={t(strings.versions)}>
      <div className={classes.versions}>
        {drafts.map(({ draftId, owner }) => (
          <Link key={draftId} href={paths.componentDraft(id, draftId)}>
            {owner?.name ?? t(strings.shipped)} <State />
          </Link>
        ))}
        {versions.map((each) => (
          <Link
            key={each.version}
            href={paths.componentVersion(id, each.version)}
            aria-current={each === shown ? "page" : undefined}
          >
            {t(strings.version(each.version))} <State version={each} />
          </Link>
        ))}
      </div>
    </Section>
  );
}

function History({ id }: { id: string }) {
  const { t, language } = useLanguage();

  return (
    <Section title={t(strings.history)}>
      <Loaded query={useHistory(id)}>
        {(events) => (
          <ol className={classes.history}>
            {events.map(({ id: key, by, action, version, reason, at }) => (
              <li key={key}>
                <p>
                  <b>{by?.name ?? "Tieout"}</b> {t(deeds[action](version ?? 0))}
                </p>
                {reason && <blockquote>{reason}</blockquote>}
                <time className={layout.faint} dateTime={at}>
                  {showTime(at, language)}
                </time>
              </li>
            ))}
          </ol>
        )}
      </Loaded>
    </Section>
  );
}
