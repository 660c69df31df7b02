import { Button, type ButtonProps, Checkbox, NativeSelect, TextInput } from "@mantine/core";
import { IconDatabaseImport } from "@tabler/icons-react";
import { groupBy } from "@tieout/shared";
import { useState } from "react";
import { mandatory } from "../../account/AccountFields.tsx";
import { useLanguage } from "../../language/language.tsx";
import { useProject } from "../../project/context.ts";
import { type Party, useParties } from "../../project/queries.ts";
import { FormDialog } from "../../ui/dialogs.tsx";
import type { Entered } from "../../ui/form-text.ts";
import layout from "../../ui/layout.module.css";
import { words } from "../../ui/strings.ts";
import { type Card, useCards, useLink } from "./queries.ts";
import { strings } from "./strings.ts";

/** Nothing at all where there is nothing to import. */
export function ImportButton({ size }: Pick<ButtonProps, "size">) {
  const { t } = useLanguage();
  const [isOpen, setOpen] = useState(false);
  const cards = useCards();
  const parties = useParties().data;
  if (cards.length === 0 || !parties) return null;

  return (
    <>
      <Button
        size={size}
        variant="default"
        leftSection={<IconDatabaseImport size={14} />}
        onClick={() => setOpen(true)}
      >
        {t(strings.importFrom)}
      </Button>
      {isOpen && <ImportDialog cards={cards} parties={parties} onClose={() => setOpen(false)} />}
    </>
  );
}

function ImportDialog({ cards, parties, onClose }: { cards: Card[]; parties: Party[]; onClose: () => void }) {
  const { t } = useLanguage();
  const { projectId, may } = useProject();
  const [party, setParty] = useState(parties.find(({ underReview }) => underReview));
  const link = useLink(onClose);

  const groups = [...groupBy(cards, ({ source }) => t(source))].map(([group, own]) => ({
    group,
    items: own.map(({ key, title }) => ({ value: key, label: t(title) })),
  }));

  function submit(entered: Entered): void {
    const view = entered("restricted") ? "reviewers" : "members";
    link.mutate({ projectId, card: entered("card"), partyId: entered("party"), key: entered("key"), view });
  }

  return (
    <FormDialog
      title={t(strings.importFrom)}
      submitLabel={t(strings.import)}
      sending={link}
      onSubmit={submit}
      onClose={onClose}
    >
      <NativeSelect name="card" label={t(strings.card)} data={groups} data-autofocus />
      <NativeSelect
        name="party"
        label={t(strings.party)}
        data={parties.map(({ id, name }) => ({ value: id, label: name }))}
        value={party?.id}
        onChange={({ currentTarget }) => setParty(parties.find(({ id }) => id === currentTarget.value))}
      />
      <TextInput
        key={party?.id}
        name="key"
        label={t(strings.key)}
        description={t(strings.keyHow)}
        defaultValue={party?.name}
        maxLength={150}
        autoComplete="off"
        {...mandatory}
      />
      {may("audience.set") && <Checkbox size="xs" name="restricted" label={t(words.reviewersOnly)} />}
      <p className={layout.faint}>{t(strings.importHow)}</p>
    </FormDialog>
  );
}
