import { Button, Loader, TextInput } from "@mantine/core";
import { IconArrowRight, IconLanguage } from "@tabler/icons-react";
import { AccountFields, accountOf, mandatory } from "../../account/AccountFields.tsx";
import { useCreateFirstAccount, useEnterDemo, useSignIn, useWelcome } from "../../account/session.ts";
import { strings as account } from "../../account/strings.ts";
import { refusalOf } from "../../api/refusal.ts";
import type { Outputs } from "../../api/trpc.ts";
import { languageNames, locales, useLanguage } from "../../language/language.tsx";
import { SendingFailure } from "../../ui/dialogs.tsx";
import { submitting } from "../../ui/form-text.ts";
import { Avatar, Notice } from "../../ui/marks.tsx";
import classes from "./entry.module.css";
import { strings } from "./strings.ts";

/** The sign-in page. With the printed link's key, it also offers the demo and the first account. */
export function EntryScreen() {
  const { t, language, setLanguage } = useLanguage();
  const { data: welcome, error, isLoading } = useWelcome();
  const other = language === "zh" ? "en" : "zh";
  if (isLoading) return null;

  return (
    <main className={classes.entry}>
      <img src="/icon.svg" alt="" width={40} height={40} />
      <h1>{t(welcome ? strings.welcome : strings.signInTitle)}</h1>
      <p className={classes.promise}>{t(strings.promise)}</p>

      {welcome ? (
        <div className={classes.doors}>
          <Demo personas={welcome.personas} />
          <section>
            <h2>{t(welcome.needsFirstAccount ? strings.firstAccount : strings.signIn)}</h2>
            <p>{t(welcome.needsFirstAccount ? strings.firstAccountIs : strings.realAccount)}</p>
            {welcome.needsFirstAccount ? <FirstAccount /> : <SignIn />}
          </section>
        </div>
      ) : (
        <div className={classes.doors}>
          <section>
            {error && <Notice tone="warning">{t(refusalOf(error).text)}</Notice>}
            <SignIn />
            <p>{t(strings.noAccount)}</p>
          </section>
        </div>
      )}

      <Button
        variant="subtle"
        lang={locales[other]}
        leftSection={<IconLanguage size={15} />}
        onClick={() => setLanguage(other)}
      >
        {languageNames[other]}
      </Button>
    </main>
  );
}

function Demo({ personas }: Pick<Outputs["access"]["welcome"], "personas">) {
  const { t } = useLanguage();
  const enter = useEnterDemo();
  const entering = enter.isPending || enter.isSuccess;

  return (
    <section>
      <h2>{t(strings.tryDemo)}</h2>
      <p>{t(strings.demoIs)}</p>
      <ul className={classes.personas}>
        {personas.map(({ persona, name, title, does }) => (
          <li key={persona}>
            <button type="button" disabled={entering} onClick={() => enter.mutate(persona)}>
              <Avatar person={{ id: `demo-${persona}`, name }} size={30} />
              <span>
                <b>
                  {t(title)} · {name}
                </b>
                {t(does)}
              </span>
              {entering && enter.variables === persona ? <Loader size={15} /> : <IconArrowRight size={15} />}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function SignIn() {
  const { t } = useLanguage();
  const signIn = useSignIn();

  return (
    <form
      onSubmit={submitting((entered) =>
        signIn.mutate({ email: entered("email"), password: entered("password") }),
      )}
    >
      <TextInput name="email" type="email" label={t(account.email)} autoComplete="username" {...mandatory} />
      <TextInput
        name="password"
        type="password"
        label={t(account.password)}
        autoComplete="current-password"
        {...mandatory}
      />
      <SendingFailure sending={signIn} />
      <Button type="submit" loading={signIn.isPending || signIn.isSuccess}>
        {t(strings.signIn)}
      </Button>
    </form>
  );
}

function FirstAccount() {
  const { t } = useLanguage();
  const create = useCreateFirstAccount();

  return (
    <form onSubmit={submitting((entered) => create.mutate(accountOf(entered)))}>
      <AccountFields />
      <SendingFailure sending={create} />
      <Button type="submit" loading={create.isPending || create.isSuccess}>
        {t(strings.createAccount)}
      </Button>
    </form>
  );
}
