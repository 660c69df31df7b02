import { Button, Checkbox, TextInput } from "@mantine/core";
import { IconLock, IconPlus, IconSearch } from "@tabler/icons-react";
import { useState } from "react";
import { AccountFields, accountOf } from "../../account/AccountFields.tsx";
import { Page } from "../../account/Page.tsx";
import { useCreateAccount, usePeople, useSetRuleOwner } from "../../account/people.ts";
import { strings as account } from "../../account/strings.ts";
import { useMe } from "../../api/me.ts";
import type { Outputs } from "../../api/trpc.ts";
import { useLanguage } from "../../language/language.tsx";
import { FormDialog } from "../../ui/dialogs.tsx";
import layout from "../../ui/layout.module.css";
import { Avatar, Tag } from "../../ui/marks.tsx";
import { notify } from "../../ui/notify.tsx";
import { Section } from "../../ui/Section.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { strings } from "./strings.ts";

export default function PeopleScreen() {
  const { t } = useLanguage();
  const isAdmin = useMe().roles.includes("admin");

  return (
    <Page title={t(account.people)}>
      {isAdmin ? <Directory /> : <Empty icon={IconLock} title={t(strings.adminsOnly)} />}
    </Page>
  );
}

function Directory() {
  const { t } = useLanguage();
  const [search, setSearch] = useState("");
  const [creating, setCreating] = useState(false);
  const people = usePeople(search);

  const actions = (
    <>
      <TextInput
        type="search"
        w={240}
        aria-label={t(strings.search)}
        placeholder={t(strings.search)}
        leftSection={<IconSearch size={14} />}
        value={search}
        onChange={(event) => setSearch(event.currentTarget.value)}
      />
      <Button leftSection={<IconPlus size={15} />} onClick={() => setCreating(true)}>
        {t(strings.newAccount)}
      </Button>
    </>
  );

  return (
    <div className={layout.column}>
      <Section level={1} title={t(account.people)} action={actions}>
        <div className={layout.card}>
          <Loaded query={people}>{(found) => <People people={found} />}</Loaded>
        </div>
      </Section>
      <p className={layout.faint}>{t(strings.ruleOwners)}</p>
      {creating && <NewAccountDialog onClose={() => setCreating(false)} />}
    </div>
  );
}

function People({ people }: { people: Outputs["access"]["people"] }) {
  const { t } = useLanguage();
  if (people.length === 0) return <p className={layout.nothing}>{t(strings.noMatch)}</p>;

  return (
    <table className={layout.table}>
      <thead>
        <tr>
          <th>{t(account.name)}</th>
          <th>{t(account.email)}</th>
          <th>{t(strings.roles)}</th>
        </tr>
      </thead>
      <tbody>
        {people.map((person) => (
          <tr key={person.id}>
            <td>
              <div className={layout.cluster}>
                <Avatar person={person} />
                {person.name}
              </div>
            </td>
            <td>{person.email}</td>
            <td>
              <div className={layout.cluster}>
                <RuleOwnerTick person={person} />
                {person.roles.includes("admin") && <Tag>{t(strings.admin)}</Tag>}
              </div>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function RuleOwnerTick({ person: { id, name, roles } }: { person: Outputs["access"]["people"][number] }) {
  const { t } = useLanguage();
  const set = useSetRuleOwner();

  return (
    <Checkbox
      size="xs"
      label={t(strings.rule_owner)}
      aria-label={t(strings.isRuleOwner(name))}
      checked={set.isPending ? set.variables.isRuleOwner : roles.includes("rule_owner")}
      onChange={(event) => set.mutate({ userId: id, isRuleOwner: event.currentTarget.checked })}
    />
  );
}

function NewAccountDialog({ onClose }: { onClose: () => void }) {
  const { t } = useLanguage();
  const create = useCreateAccount();

  function onSuccess(_created: unknown, { name }: { name: string }): void {
    notify(strings.created(name));
    onClose();
  }

  return (
    <FormDialog
      title={t(strings.newAccount)}
      submitLabel={t(strings.create)}
      sending={create}
      onSubmit={(entered) => create.mutate(accountOf(entered), { onSuccess })}
      onClose={onClose}
    >
      <AccountFields />
      <p className={layout.faint}>{t(strings.handOver)}</p>
    </FormDialog>
  );
}
