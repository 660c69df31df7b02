import { Button } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import type { Language } from "@tieout/shared";
import { type ReactNode, useState } from "react";
import { refusalOf } from "../../../../api/refusal.ts";
import { locales, useLanguage } from "../../../../language/language.tsx";
import { CompletingText } from "../../../../ui/CompletingText.tsx";
import { useEditing } from "../editing.ts";
import classes from "../forms.module.css";
import { strings } from "../strings.ts";
import { completeAt, type Syntax } from "./complete.ts";
import { InWords } from "./InWords.tsx";
import { readBack } from "./read-back.ts";

interface Props {
  syntax: Syntax;
  /** The language of a pattern's words. */
  writtenIn?: Language;
  /** Its name for a screen reader. */
  name: string;
  value: string;
  onChange: (text: string) => void;
  /** What the server found wrong. A fault that shows here already goes first. */
  problem?: string;
  leftSection?: ReactNode;
  rightSection?: ReactNode;
}

/** Completes names and functions, and says beneath what the formula means, or what is wrong with it. */
export function FormulaInput({ syntax, writtenIn, name, value, onChange, problem, ...sections }: Props) {
  const { t, language } = useLanguage();
  const { context, readOnly } = useEditing();
  const [isTyping, setTyping] = useState(false);
  const result = readBack(value, syntax, context.glossary, writtenIn ?? language);
  const fault = "fault" in result ? t(result.fault) : undefined;
  const reading = "reading" in result ? result.reading : [];

  return (
    <div onBlur={() => setTyping(false)}>
      <CompletingText
        {...sections}
        aria-label={name}
        listLabel={t(strings.completions)}
        classNames={{ input: syntax === "pattern" ? undefined : classes.code }}
        lang={writtenIn && locales[writtenIn]}
        placeholder={syntax === "pattern" || readOnly ? undefined : t(strings.formulaPlaceholder)}
        spellCheck={syntax === "pattern"}
        readOnly={readOnly}
        value={value}
        // A formula is wrong for most of the time that it is being typed, so that is said quietly.
        error={isTyping ? undefined : (fault ?? problem)}
        description={isTyping && fault ? fault : reading.length > 0 && <InWords reading={reading} />}
        complete={(text, caret) => completeAt(text, caret, syntax, context.glossary, language)}
        onChange={(text) => {
          setTyping(true);
          onChange(text);
        }}
      />
      {syntax === "formula" && reading.length > 0 && <Trial key={value} formula={value} />}
    </div>
  );
}

function Trial({ formula }: { formula: string }) {
  const { t } = useLanguage();
  const { context } = useEditing();
  const trial = useMutation({
    mutationFn: async () => context.tryFormula?.(formula),
    meta: { failsInPlace: true },
  });
  if (!context.tryFormula) return null;

  const answer = trial.error ? refusalOf(trial.error).text : trial.data;

  return (
    <div className={classes.trial}>
      <Button size="compact-xs" variant="default" loading={trial.isPending} onClick={() => trial.mutate()}>
        {t(strings.workOut)}
      </Button>
      <output>{answer && t(answer)}</output>
    </div>
  );
}
