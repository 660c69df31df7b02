import { Textarea, TextInput } from "@mantine/core";
import { useLanguage } from "../../../language/language.tsx";
import type { Finding } from "../queries.ts";
import { strings as findingWords } from "../strings.ts";
import { strings } from "./strings.ts";

/** A form's `title` and `detail`. */
export function WordFields({ finding }: { finding?: Finding }) {
  const { t } = useLanguage();

  return (
    <>
      <TextInput
        data-autofocus
        name="title"
        label={t(findingWords.title)}
        required
        withAsterisk={false}
        pattern=".*\S.*"
        maxLength={200}
        autoComplete="off"
        defaultValue={finding && t(finding.title)}
      />
      <Textarea
        name="detail"
        label={t(strings.detail)}
        rows={3}
        resize="vertical"
        maxLength={4000}
        defaultValue={finding && t(finding.detail)}
      />
    </>
  );
}
