import { Checkbox, TextInput } from "@mantine/core";
import { useState } from "react";
import { useLanguage } from "../../../language/language.tsx";
import layout from "../../../ui/layout.module.css";
import classes from "../form.module.css";
import { type Finding, useFindings } from "../queries.ts";
import { strings as findingWords } from "../strings.ts";
import { strings } from "./strings.ts";

const mostShown = 40;
const searchFrom = 8;

/** With the finding itself, this is as many as one supplement is linked to. */
const mostTicked = 99;

interface Props {
  finding: Finding;
  ticked: string[];
  onChange: (ticked: string[]) => void;
}

/** The other open findings, those of the same rule first. */
export function OtherFindings({ finding, ticked, onChange }: Props) {
  const { t } = useLanguage();
  const [sought, setSought] = useState("");
  const others = useFindings().data?.filter(({ id, open }) => open && id !== finding.id) ?? [];
  if (others.length === 0) return null;

  const matching = others
    .filter(({ number, title }) =>
      `#${number} ${t(title)}`.toLowerCase().includes(sought.trim().toLowerCase()),
    )
    .toSorted((a, b) => Number(b.code === finding.code) - Number(a.code === finding.code));

  return (
    <fieldset className={classes.group}>
      <legend>
        {t(strings.alsoServes)} <span className={layout.faint}>{ticked.length || null}</span>
      </legend>
      {others.length >= searchFrom && (
        <TextInput
          type="search"
          size="xs"
          aria-label={t(strings.findOthers)}
          placeholder={t(strings.findOthers)}
          value={sought}
          onChange={(event) => setSought(event.currentTarget.value)}
        />
      )}
      <div className={classes.ticks}>
        {matching.slice(0, mostShown).map(({ id, number, title }) => {
          const isTicked = ticked.includes(id);

          return (
            <Checkbox
              key={id}
              size="xs"
              label={`#${number} ${t(title)}`}
              checked={isTicked}
              disabled={!isTicked && ticked.length >= mostTicked}
              onChange={() => onChange(isTicked ? ticked.filter((each) => each !== id) : [...ticked, id])}
            />
          );
        })}
        {matching.length > mostShown && (
          <p className={classes.hint}>{t(findingWords.andMore(matching.length - mostShown))}</p>
        )}
      </div>
    </fieldset>
  );
}
