import { ActionIcon, Button } from "@mantine/core";
import { IconDatabase, IconLock, IconPlus, IconTrash } from "@tabler/icons-react";
import { useState } from "react";
import { Page } from "../../account/Page.tsx";
import { strings as account } from "../../account/strings.ts";
import { useMe } from "../../api/me.ts";
import { useLanguage } from "../../language/language.tsx";
import { showTime } from "../../language/time.ts";
import { FormDialog } from "../../ui/dialogs.tsx";
import layout from "../../ui/layout.module.css";
import { Tag } from "../../ui/marks.tsx";
import { Section } from "../../ui/Section.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { ConnectionDialog } from "./ConnectionDialog.tsx";
import { driverNames, labels, strings } from "./connection-strings.ts";
import { type Connection, placeOf, useConnections, useRemoveConnection } from "./connections.ts";
import classes from "./sources.module.css";

export default function ConnectionsScreen() {
  const { t } = useLanguage();
  const isAdmin = useMe().roles.includes("admin");

  return (
    <Page title={t(account.connections)}>
      {isAdmin ? <Connections /> : <Empty icon={IconLock} title={t(strings.adminsOnly)} />}
    </Page>
  );
}

function Connections() {
  const { t } = useLanguage();
  const [isAdding, setAdding] = useState(false);

  const add = (
    <Button leftSection={<IconPlus size={15} />} onClick={() => setAdding(true)}>
      {t(strings.add)}
    </Button>
  );

  return (
    <div className={layout.column}>
      <Section level={1} title={t(account.connections)} action={add}>
        <div className={layout.card}>
          <Loaded query={useConnections()}>{(connections) => <Table connections={connections} />}</Loaded>
        </div>
      </Section>
      {isAdding && <ConnectionDialog connection={null} onClose={() => setAdding(false)} />}
    </div>
  );
}

function Table({ connections }: { connections: Connection[] }) {
  const { t } = useLanguage();
  const headers = [labels.name, labels.driver, strings.where, labels.views, strings.changed];

  if (connections.length === 0) {
    return (
      <Empty icon={IconDatabase} title={t(strings.none)}>
        {t(strings.how)}
      </Empty>
    );
  }

  return (
    <table className={layout.table}>
      <thead>
        <tr>
          {headers.map((header) => (
            <th key={header.en}>{t(header)}</th>
          ))}
          <th aria-label={t(strings.remove)} />
        </tr>
      </thead>
      <tbody>
        {connections.map((connection) => (
          <Row key={connection.name} connection={connection} />
        ))}
      </tbody>
    </table>
  );
}

function Row({ connection }: { connection: Connection }) {
  const { t, language } = useLanguage();
  const [open, setOpen] = useState<"edit" | "remove" | null>(null);
  const { name, settings, needsSecret, updatedAt } = connection;
  const close = () => setOpen(null);

  return (
    <tr>
      <td>
        <div className={layout.cluster}>
          <button type="button" className={layout.cover} onClick={() => setOpen("edit")}>
            {name}
          </button>
          {needsSecret && <Tag tone="warning">{t(strings.needsSecret)}</Tag>}
        </div>
      </td>
      <td className={classes.short}>{t(driverNames[settings.driver])}</td>
      <td className={classes.long}>{placeOf(connection)}</td>
      <td className={classes.long}>{settings.views.join(", ")}</td>
      <td className={classes.short}>{showTime(updatedAt, language)}</td>
      <td data-numeric>
        <ActionIcon aria-label={t(strings.removeNamed(name))} onClick={() => setOpen("remove")}>
          <IconTrash size={15} />
        </ActionIcon>
        {open === "edit" && <ConnectionDialog connection={connection} onClose={close} />}
        {open === "remove" && <RemoveDialog name={name} onClose={close} />}
      </td>
    </tr>
  );
}

function RemoveDialog({ name, onClose }: { name: string; onClose: () => void }) {
  const { t } = useLanguage();
  const remove = useRemoveConnection(onClose);

  return (
    <FormDialog
      title={t(strings.removeNamed(name))}
      submitLabel={t(strings.remove)}
      sending={remove}
      onSubmit={() => remove.mutate({ name })}
      onClose={onClose}
    >
      <p>{t(strings.removeHow)}</p>
    </FormDialog>
  );
}
