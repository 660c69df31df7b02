import { Button, Menu, TextInput } from "@mantine/core";
import { IconFilter, IconSearch, IconX } from "@tabler/icons-react";
import { findingKindLabels, type Localized, severityLabels } from "@tieout/shared";
import { useLanguage } from "../../../language/language.tsx";
import { useProject } from "../../../project/context.ts";
import { Choice } from "../../../ui/Choice.tsx";
import { words } from "../../../ui/strings.ts";
import { strings as findingWords } from "../strings.ts";
import { useAddress } from "./address.ts";
import type { Facet } from "./arrange.ts";
import classes from "./bar.module.css";
import { strings } from "./strings.ts";

interface Group {
  facet: Facet;
  name: Localized;
  options: [value: string, label: string][];
}

function useGroups(): Group[] {
  const { t } = useLanguage();
  const { project, may } = useProject();
  const optionsOf = (labels: Record<string, Localized>): Group["options"] =>
    Object.entries(labels).map(([value, label]) => [value, t(label)]);

  const owners: Group["options"] = project.members
    .filter(({ role }) => role !== "viewer")
    .map(({ userId, name }) => [userId, name]);
  const audience: Group = {
    facet: "view",
    name: strings.audience,
    options: optionsOf({ reviewers: words.reviewersOnly }),
  };

  return [
    { facet: "severity", name: findingWords.severity, options: optionsOf(severityLabels) },
    { facet: "owner", name: findingWords.owner, options: [...owners, ["none", t(findingWords.noOwner)]] },
    { facet: "kind", name: findingWords.kind, options: optionsOf(findingKindLabels) },
    ...(may("audience.set") ? [audience] : []),
  ];
}

/** A search, a menu of filters, and a chip for each that is in force. */
export function Filters() {
  const { t } = useLanguage();
  const { may } = useProject();
  const { chosen, choose } = useAddress();
  const groups = useGroups();
  const isMine = chosen("owner") === "me";

  const chips = groups.flatMap(({ facet, options }) =>
    options.flatMap(([value, label]) => (value === chosen(facet) ? { facet, label } : [])),
  );
  if (chosen("only")) chips.push({ facet: "only", label: t(strings.chosen) });

  return (
    <>
      <TextInput
        type="search"
        size="xs"
        className={classes.search}
        aria-label={t(strings.search)}
        placeholder={t(strings.search)}
        leftSection={<IconSearch size={13} />}
        value={chosen("text")}
        onChange={(event) => choose("text", event.currentTarget.value)}
      />

      {may("finding.work") && (
        <Button
          size="xs"
          variant="default"
          className={classes.toggle}
          aria-pressed={isMine}
          onClick={() => choose("owner", isMine ? "" : "me")}
        >
          {t(strings.mine)}
        </Button>
      )}

      <Menu width={220} position="bottom-start">
        <Menu.Target>
          <Button size="xs" variant="default" leftSection={<IconFilter size={13} />}>
            {t(strings.filter)}
          </Button>
        </Menu.Target>
        <Menu.Dropdown className={classes.menu}>
          {groups.flatMap(({ facet, name, options }) => [
            <Menu.Label key={facet}>{t(name)}</Menu.Label>,
            ...options.map(([value, label]) => (
              <Choice
                key={`${facet} ${value}`}
                chosen={value === chosen(facet)}
                onChoose={() => choose(facet, value)}
              >
                {label}
              </Choice>
            )),
          ])}
        </Menu.Dropdown>
      </Menu>

      {chips.map(({ facet, label }) => (
        <button
          key={facet}
          type="button"
          className={classes.chip}
          aria-label={t(strings.removeFilter(label))}
          onClick={() => choose(facet, "")}
        >
          {label}
          <IconX size={12} aria-hidden />
        </button>
      ))}
    </>
  );
}
