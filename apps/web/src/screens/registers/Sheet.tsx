import { Button, Checkbox, TextInput } from "@mantine/core";
import { useWindowEvent } from "@mantine/hooks";
import { IconCircleOff, IconClipboard, IconPlus, IconSearch, IconTable } from "@tabler/icons-react";
import { isStated, statedLabel } from "@tieout/shared";
import { useRef, useState } from "react";
import { Link } from "wouter";
import { evidencePath } from "../../evidence/address.ts";
import { useLanguage } from "../../language/language.tsx";
import { showTime } from "../../language/time.ts";
import { useProject } from "../../project/context.ts";
import layout from "../../ui/layout.module.css";
import { Notice, Tag } from "../../ui/marks.tsx";
import { Empty } from "../../ui/states.tsx";
import facts from "../facts/facts.module.css";
import grid from "../facts/grid.module.css";
import { Legend } from "../facts/MarkIcons.tsx";
import { AwaitingParty } from "../facts/notices.tsx";
import material from "../material/material.module.css";
import { Pager } from "../material/Pager.tsx";
import { EntryActions } from "./EntryActions.tsx";
import { EntryDialog } from "./EntryDialog.tsx";
import { HistoryDialog } from "./HistoryDialog.tsx";
import { PasteDialog } from "./PasteDialog.tsx";
import { type Entry, type Register, type Table } from "./queries.ts";
import { RegisterTable, type Selected } from "./RegisterTable.tsx";
import { RemoveDialog } from "./RemoveDialog.tsx";
import { RowPanel } from "./RowPanel.tsx";
import classes from "./registers.module.css";
import { keyOfRow, marksIn } from "./rows.ts";
import { strings } from "./strings.ts";

export const wholeList = { offset: 0, sought: "", onlyAttention: false };
type Narrowing = typeof wholeList;

function EmptyGrounds({ entry: { author, at, note, evidence } }: { entry: Entry }) {
  const { t, language } = useLanguage();
  const { projectId } = useProject();

  return (
    <>
      {[author.name, showTime(at, language), note].filter(Boolean).join(" · ")}{" "}
      {isStated(evidence) ? (
        <Tag tone="warning">{t(statedLabel)}</Tag>
      ) : (
        <>
          <Tag tone="accent">{t(strings.vouchedBy(author.name))}</Tag>{" "}
          <Link className={layout.link} href={evidencePath(projectId, evidence)}>
            {evidence.file}
          </Link>
        </>
      )}
    </>
  );
}

interface SheetProps {
  table: Table;
  register: Register;
  narrowing: Narrowing;
  narrow: (narrowing: Narrowing) => void;
}

/** One register of one party, with the ways to add to it. */
export function Sheet({ table, register, narrowing, narrow }: SheetProps) {
  const { t } = useLanguage();
  const { may } = useProject();
  const [screen, panel] = [useRef<HTMLDivElement>(null), useRef<HTMLElement>(null)];
  const [selected, select] = useState<Selected>();
  const [dialog, open] = useState<"add" | "empty" | "history" | "remove" | { pasted: string }>();
  const close = () => open(undefined);

  const { partyId, rows, total, offset, pageSize, totals, empty, states } = table;
  const { count = 0, waiting = 0 } = states.find(({ id }) => id === table.register) ?? {};
  const mayChange = may("fact.rule");
  const form = { place: { partyId, register: table.register }, register, onClose: close };
  const unit = { exponent: 0, currency: totals[0]?.currency ?? "CNY" };
  const row = rows.find((each) => keyOfRow(each) === selected?.row);

  const entries = rows.flatMap(({ sources }) => sources.flatMap(({ entry }) => entry ?? []));

  useWindowEvent("paste", ({ target, clipboardData }) => {
    const isForField = target instanceof Element && target.closest("input, textarea, [role=dialog]");
    const pasted = clipboardData?.getData("text/plain");
    if (mayChange && pasted && !isForField && !dialog) open({ pasted });
  });

  function closePanel(): void {
    screen.current?.querySelector<HTMLElement>("[data-selected]")?.focus();
    select(undefined);
  }

  const adding = mayChange && (
    <>
      <Button
        size="xs"
        variant="default"
        leftSection={<IconClipboard size={14} />}
        onClick={() => open({ pasted: "" })}
      >
        {t(strings.paste)}
      </Button>
      <Button size="xs" leftSection={<IconPlus size={14} />} onClick={() => open("add")}>
        {t(strings.add)}
      </Button>
    </>
  );

  function drawNothing() {
    if (count > 0) {
      const showAll = (
        <Button variant="default" onClick={() => narrow(wholeList)}>
          {t(strings.showAll)}
        </Button>
      );
      return <Empty icon={IconSearch} title={t(strings.noMatch)} action={showAll} />;
    }
    if (empty) {
      return (
        <Empty
          icon={IconCircleOff}
          title={t(strings.isEmpty)}
          action={<EntryActions entry={empty} register={register} unit={unit} />}
        >
          <EmptyGrounds entry={empty} />
        </Empty>
      );
    }

    const stating = mayChange && (
      <Button variant="default" onClick={() => open("empty")}>
        {t(strings.stateEmpty)}
      </Button>
    );
    return (
      <Empty icon={IconTable} title={t(strings.unknown)} action={stating}>
        {t(strings.unknownHow)}
      </Empty>
    );
  }

  return (
    <div className={`${facts.screen} ${classes.sheet}`} ref={screen}>
      {/* oxlint-disable-next-line jsx-a11y/no-static-element-interactions */}
      <div
        className={`${facts.figures} ${classes.rows}`}
        onKeyDown={({ key, target }) => {
          if (target instanceof HTMLTableCellElement && key === "Enter") panel.current?.focus();
          if (target instanceof HTMLTableCellElement && key === "Escape") select(undefined);
        }}
      >
        <div className={grid.tools}>
          {count > 0 && (
            <TextInput
              type="search"
              size="xs"
              className={classes.find}
              maxLength={200}
              aria-label={t(strings.find)}
              placeholder={t(strings.find)}
              leftSection={<IconSearch size={13} />}
              value={narrowing.sought}
              onChange={(event) => narrow({ ...narrowing, offset: 0, sought: event.currentTarget.value })}
            />
          )}
          {(waiting > 0 || narrowing.onlyAttention) && (
            <Checkbox
              size="xs"
              label={t(strings.attention(waiting))}
              checked={narrowing.onlyAttention}
              onChange={() => narrow({ ...narrowing, offset: 0, onlyAttention: !narrowing.onlyAttention })}
            />
          )}
          <Button size="xs" variant="subtle" ml="auto" onClick={() => open("history")}>
            {t(strings.history)}
          </Button>
          {adding}
        </div>

        <AwaitingParty materials={table.awaitingParty} />
        {empty && count > 0 && (
          <Notice
            tone="warning"
            action={<EntryActions entry={empty} register={register} unit={unit} isBrief />}
          >
            {t(strings.emptyContradicted(empty.author.name))}
          </Notice>
        )}

        {rows.length === 0 ? (
          drawNothing()
        ) : (
          <>
            <RegisterTable
              key={offset}
              table={table}
              register={register}
              selected={selected}
              onSelect={select}
            />
            <div className={material.footer}>
              <p>{t(strings.selectHow)}</p>
              <Legend
                marks={rows.flatMap((each) => Object.keys(each.fields).flatMap((id) => marksIn(each, id)))}
              />
              {mayChange && entries.length > 1 && (
                <Button size="xs" variant="subtle" onClick={() => open("remove")}>
                  {t(strings.removeShown(entries.length))}
                </Button>
              )}
              <Pager
                offset={offset}
                size={pageSize}
                total={total}
                onMove={(to) => narrow({ ...narrowing, offset: to })}
              />
            </div>
          </>
        )}
      </div>

      {row && selected && (
        <RowPanel
          ref={panel}
          id={table.register}
          register={register}
          row={row}
          field={selected.field}
          unit={unit}
          onClose={closePanel}
        />
      )}
      {(dialog === "add" || dialog === "empty") && (
        <EntryDialog {...form} unit={unit} saysEmpty={dialog === "empty"} />
      )}
      {dialog === "remove" && <RemoveDialog entries={entries} onClose={close} />}
      {dialog === "history" && <HistoryDialog {...form} />}
      {typeof dialog === "object" && <PasteDialog {...form} unit={unit} text={dialog.pasted} />}
    </div>
  );
}
