import { Button } from "@mantine/core";
import { showCell } from "@tieout/shared";
import { useLanguage } from "../../../language/language.tsx";
import { useProject } from "../../../project/context.ts";
import { type Decision, useRule } from "../../facts/queries.ts";
import { useOpened } from "../../facts/ruling/opened.ts";
import { ReasonForm } from "../../facts/ruling/ReasonForm.tsx";
import { Ruling } from "../../facts/ruling/Ruling.tsx";
import ruling from "../../facts/ruling/ruling.module.css";
import { strings as rulingStrings } from "../../facts/ruling/strings.ts";
import { unitOf } from "../../facts/ruling/subject.ts";
import { ValueForm } from "../../facts/ruling/ValueForm.tsx";
import { yuan } from "../../facts/units.ts";
import { Bar } from "../Bar.tsx";
import type { ListRow } from "../queries.ts";
import { isStruck, marksOfCell, type Register, toggleRow, worded } from "./cells.ts";
import { strings } from "./strings.ts";

interface Props {
  versionId: string;
  /** Whether this person may rule on this version. */
  isOpen: boolean;
  register: string;
  listRow: ListRow;
  field: string;
  definition: Register["fields"][string];
}

/** The selected cell of a list that checks read, with the ways to rule on it and on its row. */
export function ListBar({ versionId, isOpen, register, listRow, field, definition }: Props) {
  const { t, language } = useLanguage();
  const { projectId } = useProject();
  const rule = useRule();
  const { opened, open, close, ref } = useOpened<"fill" | "row">();

  const { position, fields } = listRow;
  const row = { register, position };
  const cell = fields[field];
  const struck = isStruck(listRow);
  const rowAction = t(struck ? strings.restoreRow : strings.strikeRow);
  const neighbour = Object.values(fields).find(({ kind }) => kind === "amount");
  const isDoubted = cell && !cell.ruling && marksOfCell(cell).includes("doubted");

  const form = { sending: rule, onClose: close };
  const decide = (decisions: Decision[], reason: string) =>
    rule.mutate({ projectId, versionId, reason, decisions }, { onSuccess: close });
  const buttonFor = (name: "fill" | "row", label: string) =>
    isOpen && (
      <Button
        size="xs"
        variant="default"
        onClick={() => {
          rule.reset();
          open(name);
        }}
      >
        {label}
      </Button>
    );

  return (
    <Bar
      title={t(definition.label)}
      aside={t(strings.row(position + 1))}
      worth={cell ? showCell(definition, cell, language) : t(strings.blank)}
    >
      <div className={ruling.ruling} ref={ref} tabIndex={-1}>
        {isDoubted && <p className={ruling.doubt}>{t(strings.needsConfirming)}</p>}
        {opened === "row" && (
          <ReasonForm
            {...form}
            action={rowAction}
            prefilled={struck ? t(rulingStrings.undone) : ""}
            onSubmit={(reason) => decide(toggleRow(register, listRow), reason)}
          />
        )}
        {opened === "fill" && (
          <ValueForm
            {...form}
            isAmount={definition.type === "amount"}
            initial={{ ...(neighbour ? unitOf(neighbour) : yuan), typed: "" }}
            onSubmit={(value, reason) => decide([{ action: "fill", row, field, ...value }], reason)}
          />
        )}
        {!opened && cell && (
          <Ruling
            subject={{ ...worded(cell, definition, language), versionId, row }}
            doubts={[]}
            isOpen={isOpen}
          >
            {buttonFor("row", rowAction)}
          </Ruling>
        )}
        {!opened && !cell && (
          <div className={ruling.actions}>
            {!struck && buttonFor("fill", t(strings.fill))}
            {buttonFor("row", rowAction)}
          </div>
        )}
      </div>
    </Bar>
  );
}
