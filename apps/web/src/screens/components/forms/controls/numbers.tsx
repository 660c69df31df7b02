import { TextInput } from "@mantine/core";
import { useState } from "react";
import { useLanguage } from "../../../../language/language.tsx";
import { type ControlProps, useEditing, useProblems } from "../editing.ts";
import classes from "../forms.module.css";
import { textOf, wordsOf } from "../shapes/field.ts";
import { parseThreshold, typeThreshold } from "../shapes/threshold.ts";
import { strings } from "../strings.ts";
import { Labelled } from "./Labelled.tsx";

/** Text that cannot be read empties the value, so a number other than the one on screen is never published. */
export function ThresholdControl({ field, path, value, siblings, onChange }: ControlProps) {
  const { t } = useLanguage();
  const problemAt = useProblems();
  const [typed, setTyped] = useState<{ text: string; gave: string } | null>(null);
  const [isTyping, setTyping] = useState(false);

  const stored = textOf(value);
  const format = textOf(siblings.format);
  const text = typed?.gave === stored && (isTyping || !stored) ? typed.text : typeThreshold(stored, format);
  const parsed = parseThreshold(text, format);
  const problem = "problem" in parsed ? t(parsed.problem) : problemAt(path);

  function type(next: string) {
    const result = parseThreshold(next, format);
    const gave = "value" in result ? result.value : "";

    setTyping(true);
    setTyped({ text: next, gave });
    onChange(gave);
  }

  return (
    <TextInput
      aria-label={t(wordsOf(siblings.label)) || t(field.label)}
      classNames={{ root: classes.threshold, input: classes.number }}
      autoComplete="off"
      maxLength={40}
      readOnly={useEditing().readOnly}
      value={text}
      error={!isTyping && problem}
      description={isTyping && "problem" in parsed && problem}
      onChange={(event) => type(event.currentTarget.value)}
      onBlur={() => setTyping(false)}
    />
  );
}

export function IntegerControl({ field, path, value, onChange }: ControlProps<"integer">) {
  const { t } = useLanguage();
  const problem = useProblems()(path);
  const fits = typeof value === "number" && value >= field.least && value <= field.most;

  return (
    <Labelled field={field}>
      <TextInput
        aria-label={t(field.label)}
        inputMode="numeric"
        autoComplete="off"
        maxLength={9}
        readOnly={useEditing().readOnly}
        error={fits ? problem : t(strings.between(field.least, field.most))}
        value={textOf(value)}
        onChange={({ currentTarget: { value: text } }) => onChange(/^\d+$/.test(text) ? Number(text) : text)}
      />
    </Labelled>
  );
}
