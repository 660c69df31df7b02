import { IconFiles } from "@tabler/icons-react";
import { useLanguage } from "../../language/language.tsx";
import { useMainActions } from "../../project/main-actions.ts";
import { ActionButton } from "../../ui/ActionButton.tsx";
import { Empty } from "../../ui/states.tsx";
import { FormatsLink } from "../formats/FormatsLink.tsx";
import { ImportButton } from "../sources/ImportButton.tsx";
import { strings } from "./strings.ts";

export function NoMaterials() {
  const { t } = useLanguage();
  const { add, addFolder } = useMainActions();
  const actions = (
    <>
      <ActionButton {...add}>{t(strings.chooseFiles)}</ActionButton>
      <ActionButton {...addFolder} variant="default">
        {t(strings.chooseFolder)}
      </ActionButton>
      <ImportButton />
    </>
  );

  return (
    <Empty icon={IconFiles} title={t(strings.none)} action={actions}>
      {!add.barred && t(strings.noneHow)} <FormatsLink />
    </Empty>
  );
}
