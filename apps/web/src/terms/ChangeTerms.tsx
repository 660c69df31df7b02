import type { ButtonProps } from "@mantine/core";
import { useState } from "react";
import { useLanguage } from "../language/language.tsx";
import { useProject } from "../project/context.ts";
import { ActionButton } from "../ui/ActionButton.tsx";
import { FormDialog } from "../ui/dialogs.tsx";
import layout from "../ui/layout.module.css";
import { words } from "../ui/strings.ts";
import { type Adoption, useAdopt } from "./adoptions.ts";
import { strings } from "./strings.ts";
import { TermsFields } from "./TermsFields.tsx";
import { useTypedTerms } from "./typed-terms.ts";

export function ChangeTerms({ adopted, ...button }: ButtonProps & { adopted: Adoption | undefined }) {
  const { t } = useLanguage();
  const { may } = useProject();

  // The version that was on screen at the click, so that a colleague's change meanwhile is not overwritten.
  const [seen, setSeen] = useState<Adoption>();

  return (
    <>
      <ActionButton
        {...button}
        barred={!may("terms.adopt") && words.roleForbids}
        onClick={() => setSeen(adopted)}
      >
        {t(strings.changeTerms)}
      </ActionButton>
      {seen && <TermsDialog seen={seen} onClose={() => setSeen(undefined)} />}
    </>
  );
}

function TermsDialog({ seen, onClose }: { seen: Adoption; onClose: () => void }) {
  const { t } = useLanguage();
  const { projectId, pack } = useProject();
  const form = useTypedTerms(pack.terms, seen.terms);
  const adopt = useAdopt();

  function submit(): void {
    if (!form.validate()) return;

    adopt.mutate({ projectId, terms: form.typed, seenVersion: seen.version }, { onSuccess: onClose });
  }

  return (
    <FormDialog
      title={t(strings.changeTerms)}
      submitLabel={t(strings.adopt)}
      size={560}
      sending={adopt}
      onSubmit={submit}
      onClose={onClose}
    >
      <TermsFields form={form} />
      <p className={layout.faint}>{t(strings.consequence)}</p>
    </FormDialog>
  );
}
