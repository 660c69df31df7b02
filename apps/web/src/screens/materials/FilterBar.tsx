import { NativeSelect, TextInput } from "@mantine/core";
import { IconFilter, IconFolderPlus } from "@tabler/icons-react";
import { useLanguage } from "../../language/language.tsx";
import { useProject } from "../../project/context.ts";
import { useMainActions } from "../../project/main-actions.ts";
import { type Material, useParties } from "../../project/queries.ts";
import { ActionButton } from "../../ui/ActionButton.tsx";
import { FormatsLink } from "../formats/FormatsLink.tsx";
import { ImportButton } from "../sources/ImportButton.tsx";
import type { Filters } from "./filters.ts";
import classes from "./materials.module.css";
import { aspectNames, stateFilters, strings } from "./strings.ts";

interface Props {
  filters: Filters;
  all: Material[];
  shownCount: number;
}

export function FilterBar({ filters, all, shownCount }: Props) {
  const { t } = useLanguage();
  const { pack } = useProject();
  const { addFolder } = useMainActions();

  const parties = (useParties().data ?? []).map(({ id, name }) => ({ value: id, label: name }));
  const kinds = Object.entries(pack.kinds)
    .filter(([id]) => id === filters.chosen("kind") || all.some(({ kind }) => kind === id))
    .map(([value, { label }]) => ({ value, label: t(label) }));
  const states = Object.entries(stateFilters).map(([value, label]) => ({ value, label: t(label) }));

  const facets = [
    { facet: "party", name: aspectNames.party, every: strings.everyParty, options: parties },
    { facet: "kind", name: aspectNames.kind, every: strings.everyKind, options: kinds },
    { facet: "state", name: strings.state, every: strings.everyState, options: states },
  ] as const;

  return (
    <div className={classes.bar}>
      <TextInput
        type="search"
        size="xs"
        w={170}
        aria-label={t(strings.filterByName)}
        placeholder={t(strings.filterByName)}
        leftSection={<IconFilter size={13} />}
        value={filters.name}
        onChange={(event) => filters.setName(event.currentTarget.value)}
      />
      {facets.map(({ facet, name, every, options }) => (
        <NativeSelect
          key={facet}
          size="xs"
          className={classes.facet}
          data-chosen={filters.chosen(facet) || undefined}
          aria-label={t(name)}
          data={[{ value: "", label: t(every) }, ...options]}
          value={filters.chosen(facet)}
          onChange={(event) => filters.choose(facet, event.currentTarget.value)}
        />
      ))}
      <output className={classes.tally}>{t(strings.shownOf(shownCount, all.length))}</output>
      <FormatsLink />
      <ImportButton size="xs" />
      <ActionButton {...addFolder} size="xs" variant="default" leftSection={<IconFolderPlus size={14} />}>
        {t(strings.chooseFolder)}
      </ActionButton>
    </div>
  );
}
