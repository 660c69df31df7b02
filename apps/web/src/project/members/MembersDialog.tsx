import {
  ActionIcon,
  Button,
  Checkbox,
  NativeSelect,
  type NativeSelectProps,
  Select,
  Stack,
} from "@mantine/core";
import { IconUserMinus } from "@tabler/icons-react";
import { useState } from "react";
import { usePeople } from "../../account/people.ts";
import { useLanguage } from "../../language/language.tsx";
import { Dialog, SendingFailure } from "../../ui/dialogs.tsx";
import { submitting } from "../../ui/form-text.ts";
import layout from "../../ui/layout.module.css";
import { Avatar, Tag } from "../../ui/marks.tsx";
import { useProject } from "../context.ts";
import classes from "./members.module.css";
import { type Member, type Rights, useSetRights } from "./membership.ts";
import { roleNames, strings } from "./strings.ts";

type Part = Pick<Rights, "role" | "exporter">;

/** People think of an exporter as a role of its own, though it is a viewer with one more right. */
const parts = [
  { role: "manager", exporter: false, label: roleNames.manager },
  { role: "reviewer", exporter: false, label: roleNames.reviewer },
  { role: "viewer", exporter: true, label: strings.exporter },
  { role: "viewer", exporter: false, label: roleNames.viewer },
] as const;

function partOf({ role, exporter }: Part) {
  return (
    parts.find((part) => part.role === role && (role !== "viewer" || part.exporter === exporter)) ?? parts[3]
  );
}

export default function MembersDialog({ onClose }: { onClose: () => void }) {
  const { t } = useLanguage();
  const { project, may } = useProject();
  const setRights = useSetRights();
  const manages = may("members.manage");

  return (
    <Dialog title={t(strings.members)} size={620} glance onClose={onClose}>
      <Stack gap={14}>
        {manages && <AddMember onAdd={(userId, rights) => setRights.mutate({ userId, rights })} />}
        <SendingFailure sending={setRights} />

        <ul className={classes.members}>
          {project.members.map((member) => (
            <li key={member.userId}>
              <Avatar person={{ id: member.userId, name: member.name }} size={28} />
              <p className={classes.person}>
                {member.name}
                {project.domain === "real" && <span>{member.email}</span>}
              </p>
              {manages ? (
                <Controls
                  member={member}
                  onChange={(rights) => setRights.mutate({ userId: member.userId, rights })}
                />
              ) : (
                <>
                  {member.owner && <Tag>{t(strings.owner)}</Tag>}
                  {t(partOf(member).label)}
                </>
              )}
            </li>
          ))}
        </ul>
        <p className={layout.faint}>{t(strings.roles)}</p>
      </Stack>
    </Dialog>
  );
}

function PartSelect({
  part,
  onChoose,
  ...select
}: Omit<NativeSelectProps, "part"> & { part: Part; onChoose: (part: Part) => void }) {
  const { t } = useLanguage();

  return (
    <NativeSelect
      {...select}
      w={150}
      data={parts.map(({ label }) => ({ value: label.en, label: t(label) }))}
      value={partOf(part).label.en}
      onChange={(event) => {
        const { role, exporter } = parts[event.currentTarget.selectedIndex] ?? part;
        onChoose({ role, exporter });
      }}
    />
  );
}

function Controls({ member, onChange }: { member: Member; onChange: (rights: Rights | null) => void }) {
  const { t } = useLanguage();
  const { name, role, owner, exporter } = member;

  return (
    <>
      <Checkbox
        size="xs"
        radius="sm"
        label={t(strings.owner)}
        aria-label={t(strings.isOwner(name))}
        checked={owner}
        onChange={() => onChange({ role, exporter, owner: !owner })}
      />
      <PartSelect
        aria-label={t(strings.roleOf(name))}
        part={member}
        onChoose={(part) => onChange({ ...part, owner })}
      />
      <ActionIcon
        aria-label={t(strings.remove(name))}
        title={t(strings.remove(name))}
        onClick={() => onChange(null)}
      >
        <IconUserMinus size={15} />
      </ActionIcon>
    </>
  );
}

function AddMember({ onAdd }: { onAdd: (userId: string, rights: Rights) => void }) {
  const { t } = useLanguage();
  const { project } = useProject();
  const [search, setSearch] = useState("");
  const [userId, setUserId] = useState<string | null>(null);
  const [part, setPart] = useState<Part>({ role: "reviewer", exporter: false });

  // Once someone is chosen the field holds their label, which is no search.
  const [query, setQuery] = useState("");
  const people = usePeople(query).data ?? [];
  const options = people
    .filter(({ id }) => !project.members.some((member) => member.userId === id))
    .map(({ id, name, email }) => ({ value: id, label: `${name} · ${email}` }));

  function add(): void {
    if (!userId) return;

    onAdd(userId, { ...part, owner: false });
    setUserId(null);
    setSearch("");
  }

  return (
    <form className={classes.add} onSubmit={submitting(add)}>
      <Select
        flex={1}
        searchable
        label={t(strings.colleague)}
        placeholder={t(strings.search)}
        nothingFoundMessage={t(strings.nobody)}
        data={options}
        value={userId}
        onChange={setUserId}
        searchValue={search}
        onSearchChange={(text) => {
          setSearch(text);
          if (!options.some(({ label }) => label === text)) setQuery(text);
        }}
      />
      <PartSelect label={t(strings.role)} part={part} onChoose={setPart} />
      <Button type="submit" h={32} disabled={!userId}>
        {t(strings.add)}
      </Button>
    </form>
  );
}
