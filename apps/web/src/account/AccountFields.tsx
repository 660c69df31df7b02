import { TextInput, type TextInputProps } from "@mantine/core";
import { useLanguage } from "../language/language.tsx";
import type { Entered } from "../ui/form-text.ts";
import { strings } from "./strings.ts";

export const mandatory = { required: true, withAsterisk: false };

export function NewPasswordField(props: TextInputProps) {
  const { t } = useLanguage();

  return (
    <TextInput
      type="password"
      autoComplete="new-password"
      description={t(strings.passwordRule)}
      minLength={10}
      maxLength={128}
      {...mandatory}
      {...props}
    />
  );
}

/** The fields of a new account. `accountOf` reads them back. */
export function AccountFields() {
  const { t } = useLanguage();

  return (
    <>
      <TextInput
        name="name"
        label={t(strings.name)}
        maxLength={80}
        autoComplete="off"
        data-autofocus
        {...mandatory}
      />
      <TextInput name="email" type="email" label={t(strings.email)} autoComplete="username" {...mandatory} />
      <NewPasswordField name="password" label={t(strings.password)} />
    </>
  );
}

export function accountOf(entered: Entered) {
  return { name: entered("name"), email: entered("email"), password: entered("password") };
}
