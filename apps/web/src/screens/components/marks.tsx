import { entryOf, joinList, type Localized } from "@tieout/shared";
import type { ComponentScope } from "@tieout/shared/components";
import { Fragment } from "react";
import { Link } from "wouter";
import { useLanguage } from "../../language/language.tsx";
import { paths } from "../../paths.ts";
import { usePacks } from "../../project/queries.ts";
import { Tag, type Tone } from "../../ui/marks.tsx";
import classes from "./components.module.css";
import { faceOf, type ListedVersion, useLibrary } from "./queries.ts";
import { stateNames, strings } from "./strings.ts";

const tones: Record<keyof typeof stateNames, Tone> = {
  in_force: "success",
  scheduled: "accent",
  superseded: "neutral",
  rolled_back: "neutral",
  retired: "neutral",
  draft: "accent",
};

/** A draft has no version. */
export function State({ version }: { version?: ListedVersion | undefined }) {
  const { t } = useLanguage();
  const state = version?.state ?? "draft";

  return (
    <span className={classes.tags}>
      <Tag tone={tones[state]}>{t(stateNames[state])}</Tag>
      {version && version.unprovenReason !== null && <Tag tone="warning">{t(strings.unproven)}</Tag>}
    </span>
  );
}

export function Hash({ hash }: { hash: string }) {
  return (
    <code className={classes.code} title={hash}>
      {hash.slice(0, 8)}
    </code>
  );
}

interface Choice {
  name: string;
  label: Localized;
  options: Record<string, Localized>;
}

/** What a scope can name, in the order in which it counts. */
export function useChoices(packId: string): Choice[] {
  const pack = usePacks().data?.find(({ id }) => id === packId);

  return Object.entries({ ...pack?.profile, ...pack?.terms }).flatMap(([name, field]) =>
    field.type === "choice" ? { name, label: field.label, options: field.options } : [],
  );
}

export function Scope({ pack, scope }: { pack: string; scope: ComponentScope }) {
  const { t, language } = useLanguage();
  const choices = useChoices(pack);

  const parts = Object.entries(scope).map(([name, chosen]) => {
    const options = choices.find((choice) => choice.name === name)?.options ?? {};
    return joinList(
      chosen.map((option) => entryOf(options, option)?.[language] ?? option),
      language,
    );
  });

  return parts.join(" · ") || t(strings.everyProject);
}

/** Each by its title, as a link. */
export function Components({ ids }: { ids: string[] }) {
  const { t, language } = useLanguage();
  const components = useLibrary().data?.components;
  if (ids.length === 0) return "—";

  return ids.map((id, index) => {
    const listed = components?.find((each) => each.id === id);
    const face = listed && faceOf(listed);

    return (
      <Fragment key={id}>
        {index > 0 && joinList(["", ""], language)}
        <Link href={paths.component(id)} className={classes.mention}>
          {face ? t(face.title) : id}
        </Link>
      </Fragment>
    );
  });
}
