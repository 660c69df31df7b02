import { Menu, TextInput, useMantineColorScheme } from "@mantine/core";
import {
  IconBooks,
  IconChevronDown,
  IconDatabase,
  IconKey,
  IconLogout,
  IconTag,
  IconUsers,
} from "@tabler/icons-react";
import { languageSchema } from "@tieout/shared";
import { useState } from "react";
import { Link } from "wouter";
import { useMe } from "../api/me.ts";
import { languageNames, useLanguage } from "../language/language.tsx";
import { paths } from "../paths.ts";
import { Choice } from "../ui/Choice.tsx";
import { FormDialog } from "../ui/dialogs.tsx";
import { Avatar, Tag } from "../ui/marks.tsx";
import { words } from "../ui/strings.ts";
import { mandatory, NewPasswordField } from "./AccountFields.tsx";
import classes from "./page.module.css";
import { useChangePassword, useEnterDemo, useSignOut, useWelcome } from "./session.ts";
import { strings } from "./strings.ts";

const schemes = ["auto", "light", "dark"] as const;

export function AccountMenu() {
  const me = useMe();
  const { t, language, setLanguage } = useLanguage();
  const { colorScheme, setColorScheme } = useMantineColorScheme();
  const [changingPassword, setChangingPassword] = useState(false);
  const signOut = useSignOut();
  const enterDemo = useEnterDemo();
  const inDemo = me.domain === "demo";

  return (
    <>
      <Menu width={240}>
        <Menu.Target>
          <button type="button" className={classes.account} aria-label={t(strings.account(me.name))}>
            {inDemo && <Tag tone="accent">{t(words.demo)}</Tag>}
            <Avatar person={me} />
            <span className={classes.accountName}>{me.name}</span>
            <IconChevronDown size={13} aria-hidden />
          </button>
        </Menu.Target>

        <Menu.Dropdown>
          <Menu.Label>{inDemo ? t(strings.fictional) : me.email}</Menu.Label>
          {inDemo && <Personas onChoose={enterDemo.mutate} />}
          <Menu.Divider />

          <Menu.Label>{t(strings.language)}</Menu.Label>
          {languageSchema.options.map((each) => (
            <Choice key={each} chosen={each === language} onChoose={() => setLanguage(each)}>
              {languageNames[each]}
            </Choice>
          ))}

          <Menu.Label>{t(strings.theme)}</Menu.Label>
          {schemes.map((each) => (
            <Choice key={each} chosen={each === colorScheme} onChoose={() => setColorScheme(each)}>
              {t(strings[each])}
            </Choice>
          ))}
          <Menu.Divider />

          {me.roles.includes("admin") && (
            <Menu.Item component={Link} href={paths.people} leftSection={<IconUsers size={15} />}>
              {t(strings.people)}
            </Menu.Item>
          )}
          {me.roles.includes("admin") && (
            <Menu.Item component={Link} href={paths.connections} leftSection={<IconDatabase size={15} />}>
              {t(strings.connections)}
            </Menu.Item>
          )}
          {me.roles.includes("rule_owner") && (
            <Menu.Item component={Link} href={paths.components} leftSection={<IconBooks size={15} />}>
              {t(strings.components)}
            </Menu.Item>
          )}
          {me.roles.includes("rule_owner") && (
            <Menu.Item component={Link} href={paths.itemNames} leftSection={<IconTag size={15} />}>
              {t(strings.itemNames)}
            </Menu.Item>
          )}
          {!inDemo && (
            <Menu.Item leftSection={<IconKey size={15} />} onClick={() => setChangingPassword(true)}>
              {t(strings.changePassword)}
            </Menu.Item>
          )}
          <Menu.Item
            leftSection={<IconLogout size={15} />}
            onClick={() => signOut.mutate({ discard: false })}
          >
            {t(strings.signOut)}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>

      {changingPassword && <PasswordDialog onClose={() => setChangingPassword(false)} />}

      {signOut.data === "unsaved" && (
        <FormDialog
          title={t(strings.unsavedTitle)}
          submitLabel={t(strings.discardAndSignOut)}
          sending={signOut}
          onSubmit={() => signOut.mutate({ discard: true })}
          onClose={signOut.reset}
        >
          <p>{t(strings.unsaved)}</p>
        </FormDialog>
      )}
    </>
  );
}

/** Only the tab that holds the printed link's key is offered the demo's other people. */
function Personas({ onChoose }: { onChoose: (persona: string) => void }) {
  const me = useMe();
  const { t } = useLanguage();

  return useWelcome().data?.personas.map(({ persona, name, title }) => (
    <Choice key={persona} chosen={name === me.name} onChoose={() => onChoose(persona)}>
      {name} · {t(title)}
    </Choice>
  ));
}

function PasswordDialog({ onClose }: { onClose: () => void }) {
  const { t } = useLanguage();
  const { email } = useMe();
  const change = useChangePassword();

  return (
    <FormDialog
      title={t(strings.changePassword)}
      submitLabel={t(strings.changePassword)}
      sending={change}
      onSubmit={(entered) =>
        change.mutate(
          { currentPassword: entered("current"), newPassword: entered("new") },
          { onSuccess: onClose },
        )
      }
      onClose={onClose}
    >
      <input hidden readOnly autoComplete="username" value={email} />
      <TextInput
        name="current"
        type="password"
        autoComplete="current-password"
        label={t(strings.currentPassword)}
        data-autofocus
        {...mandatory}
      />
      <NewPasswordField name="new" label={t(strings.newPassword)} />
    </FormDialog>
  );
}
