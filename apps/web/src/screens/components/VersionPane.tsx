import { NativeSelect, SegmentedControl } from "@mantine/core";
import type { Localized } from "@tieout/shared";
import { type ReactNode, useMemo, useState } from "react";
import type { Outputs } from "../../api/trpc.ts";
import { useLanguage } from "../../language/language.tsx";
import { Notice } from "../../ui/marks.tsx";
import { Loaded } from "../../ui/states.tsx";
import { Changes } from "./Changes.tsx";
import classes from "./components.module.css";
import { BodyForm } from "./forms/BodyForm.tsx";
import { Components, Hash, Scope, State } from "./marks.tsx";
import { ReplayCounts } from "./publish/ReplayCounts.tsx";
import { type Listed, type ListedVersion, useVersion } from "./queries.ts";
import { strings } from "./strings.ts";

interface Props {
  component: Listed;
  shown: ListedVersion;
  dependents: string[];
}

export function VersionPane({ component, shown, dependents }: Props) {
  const { t } = useLanguage();
  const { version, owner, publishedBy, note, unprovenReason } = shown;

  const particulars: [Localized, ReactNode][] = [
    [strings.version(version), <State key="state" version={shown} />],
    [strings.effectiveFrom, shown.effectiveFrom],
    [strings.owner, owner?.name ?? t(strings.shipped)],
    [strings.publishedBy, publishedBy?.name ?? "Tieout"],
    [strings.scope, <Scope key="scope" pack={component.pack} scope={shown.scope} />],
    [strings.hash, <Hash key="hash" hash={shown.hash} />],
    [strings.dependencies, <Components key="dependencies" ids={shown.dependencies} />],
    [strings.dependents, <Components key="dependents" ids={dependents} />],
  ];

  return (
    <div className={classes.stack}>
      <div className={classes.sheet}>
        <dl className={classes.particulars}>
          {particulars.map(([label, value]) => (
            <div key={label.en}>
              <dt>{t(label)}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        {note && <blockquote>{note}</blockquote>}
        {unprovenReason !== null && (
          <Notice tone="warning">{t(strings.unprovenBecause(unprovenReason))}</Notice>
        )}
      </div>

      <Loaded query={useVersion(component.id, version)}>
        {(loaded) => <Views loaded={loaded} others={component.versions.filter((each) => each !== shown)} />}
      </Loaded>
    </div>
  );
}

function Views({ loaded, others }: { loaded: Outputs["components"]["version"]; others: ListedVersion[] }) {
  const { t } = useLanguage();
  const { component, replay, surroundings } = loaded;
  const [view, setView] = useState("content");
  const [since, setSince] = useState(
    others.find(({ version }) => version < component.version)?.version ?? null,
  );

  const context = useMemo(() => ({ ...surroundings, problems: [] }), [surroundings]);
  const views = (["content", "changes", "replay"] as const).filter((each) => each !== "replay" || replay);

  return (
    <div className={classes.sheet}>
      <div className={classes.tools}>
        <SegmentedControl
          size="xs"
          data={views.map((value) => ({ value, label: t(strings[value]) }))}
          value={view}
          onChange={setView}
        />
        {view === "changes" && (
          <NativeSelect
            className={classes.inline}
            label={t(strings.comparedWith)}
            data={[
              ...others.map(({ version }) => ({
                value: String(version),
                label: t(strings.version(version)),
              })),
              { value: "", label: t(strings.nothing) },
            ]}
            value={since ?? ""}
            onChange={(event) => setSince(Number(event.currentTarget.value) || null)}
          />
        )}
      </div>

      {view === "content" && (
        <BodyForm
          readOnly
          kind={component.kind}
          body={component.body}
          context={context}
          onChange={() => {}}
        />
      )}
      {view === "changes" && <Changes since={since} content={component} />}
      {view === "replay" && replay && <ReplayCounts replay={replay} />}
    </div>
  );
}
