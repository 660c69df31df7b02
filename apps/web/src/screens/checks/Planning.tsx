import { NativeSelect } from "@mantine/core";
import { useState } from "react";
import { useLanguage } from "../../language/language.tsx";
import { useProject } from "../../project/context.ts";
import { showTerm } from "../../terms/show-term.ts";
import { TermsFields } from "../../terms/TermsFields.tsx";
import { useTypedTerms } from "../../terms/typed-terms.ts";
import { ActionButton } from "../../ui/ActionButton.tsx";
import { FormDialog } from "../../ui/dialogs.tsx";
import type { Entered } from "../../ui/form-text.ts";
import layout from "../../ui/layout.module.css";
import { Section } from "../../ui/Section.tsx";
import { Loaded } from "../../ui/states.tsx";
import { words } from "../../ui/strings.ts";
import classes from "./checks.module.css";
import { type Planning as Planned, usePlanning, useSetPlanning } from "./queries.ts";
import { strings } from "./strings.ts";

/** What the next run will follow, and what chose it. */
export function Planning() {
  const { t, language } = useLanguage();
  const { pack, may } = useProject();
  const planning = usePlanning();
  const [editing, setEditing] = useState(false);

  const change = (
    <ActionButton
      size="xs"
      variant="default"
      barred={!may("project.change") && words.roleForbids}
      onClick={() => setEditing(true)}
    >
      {t(strings.changePlan)}
    </ActionButton>
  );

  return (
    <Section title={t(strings.planFor)} action={change}>
      <Loaded query={planning}>
        {(planned) => {
          const { profile, plans, planKey, defaultKey } = planned;
          const plan = plans.find(({ key }) => key === (planKey ?? defaultKey));

          return (
            <>
              <dl className={classes.profile}>
                <dt>{t(strings.plan)}</dt>
                <dd>{plan ? t(plan.title) : "–"}</dd>
                {Object.entries(pack.profile).map(([name, field]) => [
                  <dt key={name}>{t(field.label)}</dt>,
                  <dd key={`${name} value`}>{showTerm(name, field, profile, language) ?? "–"}</dd>,
                ])}
              </dl>
              {editing && <PlanningDialog planned={planned} onClose={() => setEditing(false)} />}
            </>
          );
        }}
      </Loaded>
    </Section>
  );
}

function PlanningDialog({ planned, onClose }: { planned: Planned; onClose: () => void }) {
  const { t } = useLanguage();
  const { projectId, pack } = useProject();
  const form = useTypedTerms(pack.profile, planned.profile);
  const save = useSetPlanning();
  const plans = planned.plans.map(({ key, title }) => ({ value: key, label: t(title) }));

  function submit(entered: Entered): void {
    if (!form.validate()) return;

    save.mutate({ projectId, profile: form.typed, planKey: entered("plan") || null }, { onSuccess: onClose });
  }

  return (
    <FormDialog
      title={t(strings.planTitle)}
      submitLabel={t(words.save)}
      size={560}
      sending={save}
      onSubmit={submit}
      onClose={onClose}
    >
      <TermsFields form={form} />
      <NativeSelect
        name="plan"
        label={t(strings.plan)}
        defaultValue={planned.planKey ?? ""}
        data={[{ value: "", label: t(strings.automatic) }, ...plans]}
      />
      <p className={layout.faint}>{t(strings.planConsequence)}</p>
    </FormDialog>
  );
}
