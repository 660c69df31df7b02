import { ActionIcon, Button, Textarea, TextInput } from "@mantine/core";
import { IconPlus, IconX } from "@tabler/icons-react";
import { languageSchema } from "@tieout/shared";
import { locales, useLanguage } from "../../../../language/language.tsx";
import { type ControlProps, useEditing, useProblems } from "../editing.ts";
import classes from "../forms.module.css";
import { FormulaInput } from "../formula/FormulaInput.tsx";
import { listOf, textOf, wordsOf } from "../shapes/field.ts";
import { strings } from "../strings.ts";
import { Labelled } from "./Labelled.tsx";

export function CodeControl({ field, path, value, onChange }: ControlProps) {
  const { t } = useLanguage();

  return (
    <Labelled field={field}>
      <TextInput
        aria-label={t(field.label)}
        classNames={{ input: classes.code }}
        spellCheck={false}
        autoComplete="off"
        readOnly={useEditing().readOnly}
        error={useProblems()(path)}
        value={textOf(value)}
        onChange={(event) => onChange(event.currentTarget.value)}
      />
    </Labelled>
  );
}

export function TextControl({ field, path, value, onChange }: ControlProps<"text">) {
  const { t } = useLanguage();

  return (
    <Labelled field={field}>
      <Textarea
        autosize
        minRows={field.rows}
        aria-label={t(field.label)}
        readOnly={useEditing().readOnly}
        error={useProblems()(path)}
        value={textOf(value)}
        onChange={(event) => onChange(event.currentTarget.value)}
      />
    </Labelled>
  );
}

const languageMarks = { zh: "中", en: "EN" };

/** The same words in each language. */
export function WordsControl({ field, path, value, onChange }: ControlProps) {
  const { t } = useLanguage();
  const { readOnly } = useEditing();
  const problemAt = useProblems();
  const words = wordsOf(value);

  return (
    <Labelled field={field} problem={problemAt(path, true)}>
      <div className={classes.pair}>
        {languageSchema.options.map((language) => {
          const name = t(strings.inLanguage(field.label, language));
          const problem = problemAt([...path, language]);
          const write = (text: string) => onChange({ ...words, [language]: text });
          const common = {
            value: words[language],
            leftSection: (
              <span className={classes.language} aria-hidden>
                {languageMarks[language]}
              </span>
            ),
          };

          return field.type === "pattern" ? (
            <FormulaInput
              key={language}
              {...common}
              syntax="pattern"
              writtenIn={language}
              name={name}
              problem={problem}
              onChange={write}
            />
          ) : (
            <Textarea
              key={language}
              {...common}
              autosize
              aria-label={name}
              lang={locales[language]}
              readOnly={readOnly}
              error={problem}
              onChange={(event) => write(event.currentTarget.value)}
            />
          );
        })}
      </div>
    </Labelled>
  );
}

export function FormulaControl({ field, path, value, onChange }: ControlProps) {
  const { t } = useLanguage();

  return (
    <Labelled field={field}>
      <FormulaInput
        syntax={field.type === "blank" ? "blank" : "formula"}
        name={t(field.label)}
        problem={useProblems()(path)}
        value={textOf(value)}
        onChange={onChange}
      />
    </Labelled>
  );
}

export function FormulasControl({ field, path, value, onChange }: ControlProps) {
  const { t } = useLanguage();
  const { readOnly } = useEditing();
  const problemAt = useProblems();
  const formulas = listOf(value);

  return (
    <Labelled field={field} problem={problemAt(path, true)}>
      {formulas.map((formula, index) => (
        <FormulaInput
          key={index}
          syntax="formula"
          name={`${t(field.label)} ${index + 1}`}
          problem={problemAt([...path, index])}
          value={textOf(formula)}
          onChange={(text) => onChange(formulas.with(index, text))}
          rightSection={
            !readOnly && (
              <ActionIcon
                size="sm"
                aria-label={t(strings.remove)}
                onClick={() => onChange(formulas.toSpliced(index, 1))}
              >
                <IconX size={14} aria-hidden />
              </ActionIcon>
            )
          }
        />
      ))}
      {!readOnly && (
        <Button
          size="xs"
          variant="subtle"
          className={classes.add}
          leftSection={<IconPlus size={14} aria-hidden />}
          onClick={() => onChange([...formulas, ""])}
        >
          {t(strings.addFormula)}
        </Button>
      )}
    </Labelled>
  );
}
