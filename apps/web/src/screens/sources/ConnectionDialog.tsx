import { Button } from "@mantine/core";
import { IconPlugConnected } from "@tabler/icons-react";
import { type MouseEvent, useState } from "react";
import type { Outputs } from "../../api/trpc.ts";
import { useLanguage } from "../../language/language.tsx";
import { FormDialog, SendingFailure } from "../../ui/dialogs.tsx";
import { Tag } from "../../ui/marks.tsx";
import { words } from "../../ui/strings.ts";
import { ConnectionFields } from "./ConnectionFields.tsx";
import { strings } from "./connection-strings.ts";
import {
  type Connection,
  draftOf,
  type Typed,
  typedOf,
  useSaveConnection,
  useTestConnection,
} from "./connections.ts";
import classes from "./sources.module.css";

interface Props {
  /** Null for a new one. */
  connection: Connection | null;
  onClose: () => void;
}

export function ConnectionDialog({ connection, onClose }: Props) {
  const { t } = useLanguage();
  const [typed, setTyped] = useState(() => typedOf(connection));
  const save = useSaveConnection(onClose);
  const test = useTestConnection();
  const isNew = connection === null;

  /** A result holds only for what was tested. */
  function change(changes: Partial<Typed>): void {
    setTyped((before) => ({ ...before, ...changes }));
    test.reset();
    save.reset();
  }

  function tryOut({ currentTarget: { form } }: MouseEvent<HTMLButtonElement>): void {
    save.reset();
    if (form?.reportValidity()) test.mutate(draftOf(typed, isNew));
  }

  function submit(): void {
    test.reset();
    save.mutate({ ...draftOf(typed, isNew), isNew });
  }

  return (
    <FormDialog
      title={connection?.name ?? t(strings.add)}
      size={600}
      submitLabel={t(words.save)}
      sending={save}
      onSubmit={submit}
      onClose={onClose}
    >
      <ConnectionFields typed={typed} isNew={isNew} onChange={change} />
      <div>
        <Button
          variant="default"
          leftSection={<IconPlugConnected size={15} />}
          loading={test.isPending}
          onClick={tryOut}
        >
          {t(strings.test)}
        </Button>
        <div aria-live="polite">{test.data && <Results tested={test.data} />}</div>
      </div>
      <SendingFailure sending={test} />
    </FormDialog>
  );
}

function reveal(results: HTMLElement | null): void {
  results?.closest("form")?.scrollIntoView({ block: "end" });
}

function Results({ tested }: { tested: Outputs["connections"]["test"] }) {
  const { t } = useLanguage();

  return (
    <ul ref={reveal} className={classes.results} aria-label={t(strings.results)}>
      {tested.map((each) => (
        <li key={each.view}>
          {"columns" in each ? (
            <Tag tone="success">{t(strings.readable)}</Tag>
          ) : (
            <Tag tone="danger">{t(strings.unreadable)}</Tag>
          )}
          <p>
            <b>{each.view}</b>
            {"columns" in each
              ? each.columns.join(", ")
              : `${t(each.text)} ${each.detail ? `(${each.detail})` : ""}`}
          </p>
        </li>
      ))}
    </ul>
  );
}
