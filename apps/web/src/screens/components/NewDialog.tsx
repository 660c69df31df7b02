import { NativeSelect, TextInput } from "@mantine/core";
import { type ComponentKind, componentKinds } from "@tieout/shared/components";
import { useState } from "react";
import { useLanguage } from "../../language/language.tsx";
import { usePacks } from "../../project/queries.ts";
import { FormDialog } from "../../ui/dialogs.tsx";
import classes from "./components.module.css";
import { emptyBody } from "./forms/BodyForm.tsx";
import { useCreate, useImport } from "./queries.ts";
import { kindNames, kindPurposes, strings } from "./strings.ts";

const mandatory = { required: true, withAsterisk: false, autoComplete: "off" };
const largestFileBytes = 1_000_000;

/** Nobody is asked where only one pack is installed. */
function PackField() {
  const { t } = useLanguage();
  const packs = usePacks().data ?? [];
  if (packs.length < 2) return <input type="hidden" name="pack" value={packs[0]?.id ?? ""} />;

  const options = packs.map(({ id, title }) => ({ value: id, label: t(title) }));
  return <NativeSelect name="pack" label={t(strings.pack)} data={options} />;
}

export function NewDialog({ onClose }: { onClose: () => void }) {
  const { t } = useLanguage();
  const [kind, setKind] = useState<ComponentKind>("rule_set");
  const create = useCreate();

  return (
    <FormDialog
      title={t(strings.newComponent)}
      submitLabel={t(strings.create)}
      sending={create}
      onSubmit={(entered) =>
        create.mutate({
          kind,
          pack: entered("pack"),
          id: entered("id"),
          title: { zh: entered("zh"), en: entered("en") },
          body: emptyBody(kind),
        })
      }
      onClose={onClose}
    >
      <PackField />
      <NativeSelect
        data-autofocus
        label={t(strings.kind)}
        description={t(kindPurposes[kind])}
        data={componentKinds.map((value) => ({ value, label: t(kindNames[value]) }))}
        value={kind}
        onChange={(event) => setKind(componentKinds[event.currentTarget.selectedIndex] ?? kind)}
      />
      <TextInput name="zh" label={t(strings.chineseName)} {...mandatory} />
      <TextInput name="en" label={t(strings.englishName)} {...mandatory} />
      <TextInput
        name="id"
        label={t(strings.id)}
        description={t(strings.idHint)}
        placeholder="company.guarantors"
        pattern="[a-z][a-z0-9_.]*"
        maxLength={80}
        spellCheck={false}
        {...mandatory}
      />
    </FormDialog>
  );
}

export function ImportDialog({ onClose }: { onClose: () => void }) {
  const { t } = useLanguage();
  const [file, setFile] = useState<File>();
  const importing = useImport();
  const isTooLarge = file !== undefined && file.size > largestFileBytes;

  async function send(pack: string) {
    if (file && !isTooLarge) importing.mutate({ pack, text: await file.text() });
  }

  return (
    <FormDialog
      title={t(strings.importTitle)}
      submitLabel={t(strings.import)}
      sending={importing}
      onSubmit={(entered) => void send(entered("pack"))}
      onClose={onClose}
    >
      <PackField />
      <TextInput
        type="file"
        accept=".yaml,.yml,.md"
        data-autofocus
        classNames={{ input: classes.file }}
        label={t(strings.file)}
        description={t(strings.importHint)}
        error={isTooLarge && t(strings.tooLarge)}
        onChange={(event) => setFile(event.currentTarget.files?.[0])}
        {...mandatory}
      />
    </FormDialog>
  );
}
