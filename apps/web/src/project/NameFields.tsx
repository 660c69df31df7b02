import { Group, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { mandatory } from "../account/AccountFields.tsx";
import { useLanguage } from "../language/language.tsx";
import type { Entered } from "../ui/form-text.ts";
import { strings } from "./strings.ts";

const naming = { ...mandatory, maxLength: 120, pattern: ".*\\S.*", autoComplete: "off" };

interface Props {
  name?: string;
  company?: string;
  /** Stands beside the project's name. */
  children?: ReactNode;
}

export function NameFields({ name, company, children }: Props) {
  const { t } = useLanguage();

  return (
    <>
      <Group gap={14} grow>
        <TextInput name="name" label={t(strings.name)} defaultValue={name} data-autofocus {...naming} />
        {children}
      </Group>
      <TextInput
        name="company"
        label={t(strings.company)}
        description={t(strings.companyHow)}
        defaultValue={company}
        {...naming}
      />
    </>
  );
}

export function namesOf(entered: Entered) {
  return { name: entered("name"), company: entered("company") };
}
