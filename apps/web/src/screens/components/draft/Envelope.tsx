import { MultiSelect, Textarea, TextInput } from "@mantine/core";
import { groupBy, languageSchema } from "@tieout/shared";
import { scopedKinds } from "@tieout/shared/components";
import { useLanguage } from "../../../language/language.tsx";
import type { FormContext } from "../forms/context.ts";
import { useChoices } from "../marks.tsx";
import { strings as library } from "../strings.ts";
import classes from "./draft.module.css";
import { strings } from "./strings.ts";
import type { Content } from "./typing.ts";
import type { Saving } from "./use-saving.ts";

const titleLabels = { zh: library.chineseName, en: library.englishName };

/** Options that the draft holds and the list lacks stay in view, so that they can be taken out. */
function withStrays(options: { value: string; label: string }[], chosen: string[]) {
  const strays = chosen.filter((value) => !options.some((option) => option.value === value));
  return [...options, ...[...new Set(strays)].map((value) => ({ value, label: value }))];
}

export function Envelope({ saving, components }: { saving: Saving } & Pick<FormContext, "components">) {
  const { t } = useLanguage();
  const { content, note, pack } = saving.typing;
  const set = (changes: Partial<Content>) => saving.change({ content: { ...content, ...changes } });

  const scope = Object.entries(content.scope).flatMap(([name, options]) =>
    options.map((each) => `${name}=${each}`),
  );
  const scopeOptions = useChoices(pack).flatMap(({ name, label, options }) =>
    Object.entries(options).map(([each, words]) => ({
      value: `${name}=${each}`,
      label: `${t(label)}: ${t(words)}`,
    })),
  );
  const readsData = content.kind === "data_card" || content.kind === "data_source";
  const usable = components
    .filter(({ kind }) => (readsData ? kind === "data_source" : kind !== "plan" && kind !== "template"))
    .map(({ id, title }) => ({ value: id, label: t(title) }));

  function setScope(chosen: string[]) {
    const pairs = groupBy(chosen, (pair) => pair.slice(0, pair.indexOf("=")));
    const entries = [...pairs].map(
      ([name, each]) => [name, each.map((pair) => pair.slice(name.length + 1))] as const,
    );

    set({ scope: Object.fromEntries(entries) });
  }

  return (
    <div className={classes.envelope}>
      {languageSchema.options.map((language) => (
        <TextInput
          key={language}
          label={t(titleLabels[language])}
          value={content.title[language]}
          onChange={(event) => set({ title: { ...content.title, [language]: event.currentTarget.value } })}
        />
      ))}
      <TextInput
        type="date"
        label={t(library.effectiveFrom)}
        description={t(strings.effectiveHint)}
        min="2000-01-01"
        max="2999-12-31"
        required
        withAsterisk={false}
        defaultValue={content.effectiveFrom}
        onChange={({ currentTarget: input }) => input.validity.valid && set({ effectiveFrom: input.value })}
        onBlur={(event) => {
          event.currentTarget.value = content.effectiveFrom;
        }}
      />
      <MultiSelect
        searchable
        className={classes.wide}
        label={t(library.dependencies)}
        description={t(strings.dependenciesHint)}
        data={withStrays(usable, content.dependencies)}
        value={content.dependencies}
        onChange={(dependencies) => set({ dependencies })}
      />
      {(scopedKinds.includes(content.kind) || scope.length > 0) && (
        <MultiSelect
          searchable
          label={t(library.scope)}
          description={t(strings.scopeHint)}
          data={withStrays(scopeOptions, scope)}
          value={scope}
          onChange={setScope}
        />
      )}
      <Textarea
        autosize
        className={classes.whole}
        label={t(library.note)}
        maxLength={2000}
        value={note}
        onChange={(event) => saving.change({ note: event.currentTarget.value })}
      />
    </div>
  );
}
