import { Divider, NativeSelect } from "@mantine/core";
import { languageSchema } from "@tieout/shared";
import { languageNames, useLanguage } from "../../language/language.tsx";
import type { Pack } from "../../project/context.ts";
import { NameFields, namesOf } from "../../project/NameFields.tsx";
import { strings as termWords } from "../../terms/strings.ts";
import { TermsFields } from "../../terms/TermsFields.tsx";
import { useTypedTerms } from "../../terms/typed-terms.ts";
import { FormDialog } from "../../ui/dialogs.tsx";
import type { Entered } from "../../ui/form-text.ts";
import { useCreateProject } from "./queries.ts";
import { strings } from "./strings.ts";

export function NewProjectDialog({ pack, onClose }: { pack: Pack; onClose: () => void }) {
  const { t, language } = useLanguage();
  const form = useTypedTerms(pack.terms);
  const profile = useTypedTerms(pack.profile);
  const create = useCreateProject();

  function submit(entered: Entered): void {
    if (!form.validate() || !profile.validate()) return;

    create.mutate({
      ...namesOf(entered),
      pack: pack.id,
      language: languageSchema.parse(entered("language")),
      terms: form.typed,
      profile: profile.typed,
    });
  }

  return (
    <FormDialog
      title={t(strings.newProject)}
      submitLabel={t(strings.create)}
      size={840}
      sending={create}
      onSubmit={submit}
      onClose={onClose}
    >
      <NameFields>
        <NativeSelect
          name="language"
          label={t(strings.reportLanguage)}
          defaultValue={language}
          data={languageSchema.options.map((value) => ({ value, label: languageNames[value] }))}
        />
      </NameFields>
      <Divider labelPosition="left" label={`${t(pack.title)} · ${t(termWords.terms)}`} color="var(--line)" />
      <TermsFields form={form} columns={4} />
      <Divider labelPosition="left" label={t(termWords.profile)} color="var(--line)" />
      <TermsFields form={profile} columns={4} />
    </FormDialog>
  );
}
