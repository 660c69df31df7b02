import { Checkbox, NativeSelect, Textarea, TextInput } from "@mantine/core";
import type { Localized } from "@tieout/shared";
import type { ChangeEvent } from "react";
import { mandatory } from "../../account/AccountFields.tsx";
import { useLanguage } from "../../language/language.tsx";
import { Notice } from "../../ui/marks.tsx";
import { authNames, driverNames, labels, pagingNames, strings } from "./connection-strings.ts";
import { type Settings, type Typed, usualPorts } from "./connections.ts";
import classes from "./sources.module.css";

interface Props {
  typed: Typed;
  isNew: boolean;
  onChange: (changes: Partial<Typed>) => void;
}

const viewHints = {
  postgresql: strings.sqlViews,
  mysql: strings.sqlViews,
  sqlite: strings.sqlViews,
  http: strings.httpViews,
  folder: strings.folderViews,
};

/** Gives the props of a field, by its name. */
function useFields({ typed, onChange }: Props) {
  const { t } = useLanguage();

  const text = (name: Exclude<keyof Typed, "tls">) => ({
    label: t(labels[name]),
    value: typed[name],
    autoComplete: "off",
    ...mandatory,
    onChange: ({ currentTarget }: ChangeEvent<{ value: string }>) =>
      onChange({ [name]: currentTarget.value }),
  });

  return {
    text,
    count: (name: "port" | "maxRows" | "seconds", max: number) => ({
      ...text(name),
      type: "number",
      min: 1,
      max,
    }),
    choice: (name: "driver" | "auth" | "paging", options: Record<string, Localized>) => ({
      ...text(name),
      data: Object.entries(options).map(([value, label]) => ({ value, label: t(label) })),
    }),
  };
}

export function ConnectionFields(props: Props) {
  const { typed, isNew, onChange } = props;
  const { t } = useLanguage();
  const { text, count, choice } = useFields(props);

  function chooseDriver({ currentTarget }: ChangeEvent<HTMLSelectElement>): void {
    const driver = currentTarget.value as Settings["driver"];
    const isUsual = ["", ...Object.values(usualPorts)].includes(typed.port);
    onChange({ driver, port: (isUsual && usualPorts[driver]) || typed.port });
  }

  return (
    <div className={classes.fields}>
      <TextInput
        {...text("name")}
        description={t(strings.nameHow)}
        maxLength={80}
        readOnly={!isNew}
        data-autofocus
      />
      <NativeSelect {...choice("driver", driverNames)} onChange={chooseDriver} />

      {typed.driver in usualPorts && <ServerFields {...props} />}
      {typed.driver === "http" && <HttpFields {...props} />}
      {["sqlite", "folder"].includes(typed.driver) && (
        <TextInput {...text("path")} className={classes.wide} />
      )}

      <Textarea
        {...text("views")}
        className={classes.wide}
        description={t(viewHints[typed.driver])}
        rows={3}
      />
      <TextInput {...count("maxRows", 100_000)} />
      <TextInput {...count("seconds", 300)} />
    </div>
  );
}

function Secret(props: Props) {
  const { t } = useLanguage();

  return (
    <TextInput
      {...useFields(props).text("secret")}
      type="password"
      autoComplete="new-password"
      required={false}
      description={t(props.isNew ? strings.secretHow : strings.secretKept)}
    />
  );
}

function Unencrypted() {
  const { t } = useLanguage();

  return (
    <div className={classes.wide}>
      <Notice tone="warning">{t(strings.unencrypted)}</Notice>
    </div>
  );
}

function ServerFields(props: Props) {
  const { typed, onChange } = props;
  const { t } = useLanguage();
  const { text, count } = useFields(props);

  return (
    <>
      <TextInput {...text("host")} />
      <TextInput {...count("port", 65_535)} />
      <TextInput {...text("database")} />
      <Checkbox
        size="xs"
        className={classes.tick}
        label={t(labels.tls)}
        checked={typed.tls}
        onChange={(event) => onChange({ tls: event.currentTarget.checked })}
      />
      <TextInput {...text("user")} />
      <Secret {...props} />
      {!typed.tls && <Unencrypted />}
    </>
  );
}

function HttpFields(props: Props) {
  const { address, auth, paging } = props.typed;
  const { t } = useLanguage();
  const { text, choice } = useFields(props);

  return (
    <>
      <TextInput
        {...text("address")}
        type="url"
        pattern="https?:[^?#@]*"
        className={classes.wide}
        placeholder="https://"
        description={t(strings.addressHow)}
      />
      {address.startsWith("http:") && <Unencrypted />}

      <NativeSelect {...choice("auth", authNames)} />
      {auth === "basic" && <TextInput {...text("user")} />}
      {auth === "header" && <TextInput {...text("header")} />}
      {auth !== "none" && <Secret {...props} />}

      <NativeSelect {...choice("paging", pagingNames)} className={classes.first} />
      {paging === "link" && <TextInput {...text("field")} />}
      {paging === "number" && <TextInput {...text("parameter")} />}
      <TextInput {...text("recordsAt")} required={false} description={t(strings.recordsAtHow)} />
    </>
  );
}
