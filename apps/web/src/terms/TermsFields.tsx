import { NativeSelect, SimpleGrid, TextInput } from "@mantine/core";
import type { TermField } from "@tieout/shared";
import { useLanguage } from "../language/language.tsx";
import { showTerm } from "./show-term.ts";
import { strings } from "./strings.ts";
import type { TypedTerms } from "./typed-terms.ts";

const examples = { money: strings.moneyExample, percent: strings.percentExample, integer: null, date: null };

/** The fields that a pack asks for. An amount is echoed as it was understood. */
export function TermsFields({ form, columns = 2 }: { form: TypedTerms; columns?: number }) {
  return (
    <SimpleGrid cols={{ base: 2, sm: columns }} spacing={14}>
      {Object.entries(form.fields).map(([name, field]) => (
        <Field key={name} name={name} field={field} form={form} />
      ))}
    </SimpleGrid>
  );
}

function Field({ name, field, form }: { name: string; field: TermField; form: TypedTerms }) {
  const { t, language } = useLanguage();
  const problem = form.problemOf(name);
  const common = {
    label: t(field.label),
    error: problem && t(problem),
    onChange: (event: { currentTarget: { value: string } }) => form.type(name, event.currentTarget.value),
  };

  if (field.type === "choice") {
    const options = Object.entries(field.options).map(([value, label]) => ({ value, label: t(label) }));
    const unset = field.default ? [] : [{ value: "", label: t(strings.notSet) }];

    return <NativeSelect {...common} data={[...unset, ...options]} value={form.terms[name] ?? ""} />;
  }

  const example = examples[field.type];

  return (
    <TextInput
      {...common}
      type={field.type === "date" ? "date" : "text"}
      aria-required={field.required}
      autoComplete="off"
      maxLength={100}
      placeholder={example ? t(example) : undefined}
      description={
        field.type === "money" && !problem && (showTerm(name, field, form.terms, language) ?? "\u00a0")
      }
      value={form.typed[name] ?? ""}
    />
  );
}
