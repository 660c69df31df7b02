import { Button, Checkbox, NativeSelect, Textarea } from "@mantine/core";
import { longestCell, mostEntriesAdded, showCell, type TypedUnit } from "@tieout/shared";
import { useMemo, useState } from "react";
import { useLanguage } from "../../language/language.tsx";
import { useProject } from "../../project/context.ts";
import { Dialog, FormDialog, SendingFailure } from "../../ui/dialogs.tsx";
import { Notice } from "../../ui/marks.tsx";
import grid from "../facts/grid.module.css";
import { UnitFields } from "../facts/UnitFields.tsx";
import { Pager } from "../material/Pager.tsx";
import { GroundsFields, noGrounds } from "./Grounds.tsx";
import { type Block, blockOf, headLines, linesIn, rowReader } from "./paste.ts";
import { type Place, type Register, useAdd, useHeaders } from "./queries.ts";
import classes from "./registers.module.css";
import { strings } from "./strings.ts";

const rowsInPage = 25;
const mostColumns = 100;

interface Props {
  place: Place;
  register: Register;
  unit: TypedUnit;
  onClose: () => void;
}

/** Takes a block of cells, which `text` is if it has been pasted already. */
export function PasteDialog({ text, ...props }: Props & { text: string }) {
  const { t } = useLanguage();
  const { place, register, onClose } = props;
  const [typed, setTyped] = useState(text);
  const [lines, setLines] = useState(() => linesIn(text));
  const [changed, setChanged] = useState<Block>();

  const isTooLong = lines.length > mostEntriesAdded + headLines || (lines[0]?.length ?? 0) > mostColumns;
  const first = isTooLong
    ? []
    : lines.slice(0, headLines).map((cells) => cells.map((cell) => cell.slice(0, longestCell)));
  const headers = useHeaders(place.register, first);
  const block = changed ?? (headers.data && blockOf(lines, headers.data, register.fields));
  const take = (pasted: string) => setLines(linesIn(pasted));

  if (block) return <Preview {...props} block={block} onChange={setChanged} />;

  return (
    <Dialog title={t(strings.pasting(t(register.label)))} size={640} onClose={onClose}>
      <div className={classes.stack}>
        <Textarea
          data-autofocus
          label={t(strings.pasteHere)}
          rows={6}
          value={typed}
          error={isTooLong && t(strings.tooMany)}
          onChange={(event) => setTyped(event.currentTarget.value)}
          onPaste={(event) => {
            event.preventDefault();
            take(event.clipboardData.getData("text/plain"));
          }}
        />
        <SendingFailure sending={headers} />
        <Button
          ml="auto"
          loading={headers.isFetching}
          onClick={() => (headers.isError ? void headers.refetch() : take(typed))}
        >
          {t(strings.next)}
        </Button>
      </div>
    </Dialog>
  );
}

/** The block as it will be saved. Nothing is until every ticked row can be. */
function Preview({
  place,
  register,
  unit: usual,
  block,
  onChange,
  onClose,
}: Props & { block: Block; onChange: (block: Block) => void }) {
  const { t, language } = useLanguage();
  const { projectId } = useProject();
  const add = useAdd();
  const { fields, namedBy } = register;
  const { columns, rows } = block;
  const [unit, setUnit] = useState({
    exponent: block.unit?.exponent ?? 0,
    currency: block.unit?.currency ?? usual.currency,
  });
  const [grounds, setGrounds] = useState(noGrounds);
  const [offset, setOffset] = useState(0);

  const { unit: common } = block;
  const { units, readRow } = useMemo(
    () => rowReader(register, { columns, unit: common }, unit),
    [register, columns, common, unit],
  );
  const read = rows.map(({ texts, isTaken }) => ({ isTaken, ...readRow(texts) }));
  const taken = read.filter(({ isTaken }) => isTaken);
  const isFaulty = ({ isTaken, problems }: (typeof read)[number]) =>
    isTaken && Object.keys(problems).length > 0;
  const faulty = read.filter(isFaulty).length;
  const lacksName = !columns.some(({ field }) => namedBy.includes(field));
  const showFirst = () =>
    setOffset(Math.floor(Math.max(read.findIndex(isFaulty), 0) / rowsInPage) * rowsInPage);

  const obstacle =
    (lacksName && strings.needsColumn(fields[namedBy[0] ?? ""]?.label[language] ?? "")) ||
    (faulty > 0 && strings.toMend(faulty)) ||
    (taken.length === 0 && strings.noRows) ||
    (taken.length > mostEntriesAdded && strings.tooMany);

  function submit(): void {
    if (obstacle) showFirst();
    else
      add.mutate(
        { projectId, ...place, rows: taken.map(({ typed }) => typed), unit, units, ...grounds },
        { onSuccess: onClose },
      );
  }

  /** A field has one column. */
  function assign(position: number, field: string): void {
    const next = columns.map((column, index) =>
      index === position ? { ...column, field } : column.field === field ? { ...column, field: "" } : column,
    );
    onChange({ ...block, columns: next });
  }

  const options = [
    { value: "", label: t(strings.skip) },
    ...Object.entries(fields).map(([value, { label }]) => ({ value, label: t(label) })),
  ];

  function drawRow({ texts, isTaken }: Block["rows"][number], index: number) {
    const position = offset + index;
    const { cells = {}, problems = {} } = read[position] ?? {};
    const change = (changes: Partial<Block["rows"][number]>) =>
      onChange({ ...block, rows: rows.with(position, { texts, isTaken, ...changes }) });

    return (
      <tr key={position}>
        <td>
          <Checkbox
            size="xs"
            aria-label={t(strings.takeRow(position + 1))}
            checked={isTaken}
            onChange={() => change({ isTaken: !isTaken })}
          />
        </td>
        {columns.map(({ field: id }, column) => {
          const [field, cell, problem] = [fields[id], cells[id], isTaken ? problems[id] : undefined];
          const isMoney = isTaken && field?.type === "amount";
          const remark = problem ? t(problem) : isMoney && cell && showCell(field, cell, language);

          return (
            <td
              key={column}
              data-idle={!isTaken || !field || undefined}
              data-problem={Boolean(problem) || undefined}
            >
              <input
                aria-label={t(strings.cellAt(position + 1, t(field?.label ?? strings.column(column + 1))))}
                aria-invalid={Boolean(problem)}
                aria-describedby={remark ? `pasted-${position}-${column}` : undefined}
                value={texts[column] ?? ""}
                onChange={(event) => change({ texts: texts.with(column, event.currentTarget.value) })}
              />
              {remark && <small id={`pasted-${position}-${column}`}>{remark}</small>}
            </td>
          );
        })}
      </tr>
    );
  }

  return (
    <FormDialog
      title={t(strings.pasting(t(register.label)))}
      size={1100}
      submitLabel={t(strings.addRows(taken.length))}
      sending={add}
      onSubmit={submit}
      onClose={onClose}
    >
      <div className={grid.tools}>
        {t(strings.bareAmounts)}
        <UnitFields unit={unit} onChange={setUnit} />
        <Pager offset={offset} size={rowsInPage} total={rows.length} onMove={setOffset} />
      </div>

      <div className={`${grid.frame} ${classes.pasted}`}>
        <table className={grid.grid}>
          <thead>
            <tr>
              <td aria-label={t(strings.taken)} />
              {columns.map(({ field, title }, column) => (
                <th key={column} scope="col">
                  <NativeSelect
                    size="xs"
                    aria-label={t(strings.column(column + 1))}
                    data={options}
                    value={field}
                    onChange={(event) => assign(column, event.currentTarget.value)}
                  />
                  {title && <small>{title}</small>}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{rows.slice(offset, offset + rowsInPage).map(drawRow)}</tbody>
        </table>
      </div>

      {obstacle && (
        <Notice
          tone="warning"
          action={
            faulty > 0 &&
            rows.length > rowsInPage && (
              <Button size="xs" variant="default" onClick={showFirst}>
                {t(strings.showFirst)}
              </Button>
            )
          }
        >
          {t(obstacle)}
        </Notice>
      )}
      <GroundsFields grounds={grounds} onChange={setGrounds} />
    </FormDialog>
  );
}
