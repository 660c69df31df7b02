import { Button } from "@mantine/core";
import { isStated, type TypedUnit } from "@tieout/shared";
import { useState } from "react";
import { useLanguage } from "../../language/language.tsx";
import { useProject } from "../../project/context.ts";
import ruling from "../facts/ruling/ruling.module.css";
import { EntryDialog } from "./EntryDialog.tsx";
import { HistoryDialog } from "./HistoryDialog.tsx";
import type { Entry, Register } from "./queries.ts";
import { RemoveDialog } from "./RemoveDialog.tsx";
import { strings } from "./strings.ts";

type Opened = "edit" | "remove" | "history";

interface Props {
  entry: Entry;
  register: Register;
  unit: TypedUnit;
  /** It can only be removed. */
  isBrief?: boolean;
}

/** What an entry lacks, and the ways to change it. */
export function EntryActions({ entry, register, unit, isBrief = false }: Props) {
  const { t } = useLanguage();
  const { may } = useProject();
  const [opened, open] = useState<Opened>();
  const close = () => open(undefined);

  const { number, partyId, cells, cited } = entry;
  const place = { partyId, register: entry.register };
  const lacksEvidence = isStated(entry.evidence) && !isBrief;
  const button = (dialog: Opened, label: string, variant = "default") => (
    <Button size="xs" variant={variant} onClick={() => open(dialog)}>
      {label}
    </Button>
  );

  return (
    <div className={ruling.ruling}>
      {lacksEvidence && (
        <p className={ruling.note}>{t(cited ? strings.lapsed(cited.file) : strings.statedMeans)}</p>
      )}
      <div className={ruling.actions}>
        {may("fact.rule") && lacksEvidence && button("edit", t(strings.giveEvidence), "filled")}
        {may("fact.rule") && !isBrief && button("edit", t(strings.edit))}
        {may("fact.rule") && button("remove", t(strings.remove))}
        {!isBrief && button("history", t(strings.history))}
      </div>

      {opened === "edit" && (
        <EntryDialog
          place={place}
          register={register}
          unit={unit}
          entry={entry}
          saysEmpty={Object.keys(cells).length === 0}
          onClose={close}
        />
      )}
      {opened === "history" && (
        <HistoryDialog place={place} register={register} number={number} onClose={close} />
      )}
      {opened === "remove" && <RemoveDialog entries={[entry]} onClose={close} />}
    </div>
  );
}
