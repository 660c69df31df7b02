import {
  currencySchema,
  entryOf,
  groupBy,
  type Localized,
  localize,
  longestCell,
  mostEntriesAdded,
  parseRow,
  quotationSchema,
  Refusal,
  type View,
  viewOf,
} from "@tieout/shared";
import { z } from "zod";
import { found, type Member, viewFor } from "../../access/index.ts";
import { record } from "../../events/index.ts";
import { findVersion } from "../../materials/index.ts";
import { fromJson, jsonNull, type Tx, toJson } from "../../platform/index.ts";
import { namingFields, type Register } from "../register-schema.ts";
import { demandStanding } from "../rulings/rule.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { entriesIn, saysEmpty } from "./entry.ts";

/** In one party's register. */
const mostEntries = 20_000;

const rowSchema = z.record(z.string(), z.string().max(longestCell));
const unitSchema = z.object({ exponent: z.int().min(0).max(12), currency: currencySchema });

const groundsSchema = z.object({
  /** Null leaves it stated and unverified. */
  evidence: quotationSchema.extend({ versionId: z.string() }).nullable(),
  note: z.string().trim().max(1000).default(""),
});
type Grounds = z.infer<typeof groundsSchema>;

export const placeSchema = z.object({ partyId: z.string(), register: z.string() });
export const statingSchema = placeSchema.extend(groundsSchema.shape);

/** `unit` holds for an amount that names none, unless `units` has one for its field. */
export const addingSchema = statingSchema.extend({
  rows: z.array(rowSchema).min(1).max(mostEntriesAdded),
  unit: unitSchema,
  units: z.record(z.string(), unitSchema).default({}),
});

/** An entry as somebody saw it. */
const seenSchema = z.object({ number: z.int32(), revision: z.int32() });
export const changingSchema = seenSchema.extend({ row: rowSchema, unit: unitSchema, ...groundsSchema.shape });
export const removingSchema = z.object({ entries: z.array(seenSchema).min(1).max(mostEntriesAdded) });

/** People keep only the registers that checks read row by row. */
export function editable({ registers }: Vocabulary, id: string): Register {
  const register = entryOf(registers, id);
  return found(register?.identity ? register : undefined);
}

function refused(kind: "invalid" | "conflict", code: string, text: Localized): Refusal {
  return new Refusal(kind, `register.${code}`, text);
}

function cellsOf(
  register: Register,
  { rows, unit, units }: Pick<z.infer<typeof addingSchema>, "rows" | "unit" | "units">,
) {
  const { fields } = register;
  const namedBy = namingFields(register);

  return rows.map((row, index) => {
    for (const id of Object.keys(row)) found(entryOf(fields, id));

    const { cells, problems } = parseRow({ fields, namedBy }, row, (id) => entryOf(units, id) ?? unit);
    const [[id, problem] = []] = Object.entries(problems);
    if (!id || !problem) return cells;

    const label = localize((language) => fields[id]?.label[language] ?? id);
    throw refused("invalid", "cell", {
      zh: `第 ${index + 1} 行「${label.zh}」：${problem.zh}。本次操作未保存。`,
      en: `Row ${index + 1}, ${label.en}: ${problem.en}. Nothing was saved.`,
    });
  });
}

/** The columns for what an entry rests on, and the view that it is then in. */
async function resting(tx: Tx, member: Member, { evidence, note }: Grounds) {
  const own = { note, authorId: member.userId };
  if (!evidence) return { view: "members" as const, data: { ...own, versionId: null, quotation: jsonNull } };

  const { versionId, ...quotation } = evidence;
  const { material } = await findVersion(tx, member, versionId);
  return { view: viewOf(material), data: { ...own, versionId, quotation: toJson(quotation) } };
}

/** The event holds no value, since the material that an entry cites may later be kept for reviewers. */
function announce(
  tx: Tx,
  member: Member,
  { partyId, register }: z.infer<typeof placeSchema>,
  entries: number,
  views: View[],
) {
  const audience = [views.includes("members") ? "members" : "reviewers"];
  return record(tx, member, { type: "register.changed", subjectId: partyId, register, entries, audience });
}

async function create(
  tx: Tx,
  member: Member,
  input: z.infer<typeof statingSchema>,
  rows: object[],
): Promise<number[]> {
  const { projectId } = member;
  const { partyId, register } = input;
  found(await tx.party.findFirst({ where: { id: partyId, projectId } }));

  const held = await tx.registerEntry.count({ where: { partyId, register, current: true, removed: false } });
  if (held + rows.length > mostEntries) {
    throw refused("invalid", "full", {
      zh: `一份台账最多手工录入 ${mostEntries} 行。更长的清单请作为材料上传。`,
      en: `A register takes at most ${mostEntries.toLocaleString("en")} entries. Upload a longer list as a material.`,
    });
  }

  const { view, data } = await resting(tx, member, input);
  const last = await tx.registerEntry.findFirst({
    where: { projectId },
    orderBy: { number: "desc" },
    select: { number: true },
  });
  const made = rows.map((cells, index) => ({
    ...data,
    projectId,
    partyId,
    register,
    number: (last?.number ?? 0) + index + 1,
    revision: 1,
    cells: toJson(cells),
  }));

  // A party that only a material names would go with that material, and take its entries along.
  await tx.party.update({ where: { id: partyId }, data: { declared: true } });
  await tx.registerEntry.createMany({ data: made });
  await announce(tx, member, input, rows.length, [view]);
  return made.map(({ number }) => number);
}

/** Adds all of the rows, or none. */
export function addEntries(
  tx: Tx,
  member: Member,
  input: z.infer<typeof addingSchema>,
  vocabulary: Vocabulary,
) {
  return create(tx, member, input, cellsOf(editable(vocabulary, input.register), input));
}

/** Says that a party has nothing to list. It counts only while the register has no row. */
export async function stateEmpty(
  tx: Tx,
  member: Member,
  input: z.infer<typeof statingSchema>,
  vocabulary: Vocabulary,
) {
  const { partyId, register } = input;
  editable(vocabulary, register);

  const where = {
    ...entriesIn(member.projectId, viewFor(member)),
    partyId,
    register,
    current: true,
    removed: false,
  };
  if (await tx.registerEntry.findFirst({ where, select: { number: true } })) throw changedSinceSeen();

  return create(tx, member, input, [{}]);
}

function changedSinceSeen(): Refusal {
  return refused("conflict", "changed", {
    zh: "台账在你查看之后已有变动，本次操作未保存。请核对最新的内容后重试。",
    en: "The register has changed since you looked, so nothing was saved. Check it as it is now, and try again.",
  });
}

/** Ends these revisions, if they are still the current ones, and gives them. */
async function supersede(tx: Tx, member: Member, seen: z.infer<typeof seenSchema>[]) {
  const revisions = new Map(seen.map(({ number, revision }) => [number, revision]));
  const where = { projectId: member.projectId, number: { in: [...revisions.keys()] }, current: true };
  const entries = await tx.registerEntry.findMany({
    where: { ...entriesIn(member.projectId, viewFor(member)), ...where },
    include: { version: { select: { material: { select: { audience: true } } } } },
  });

  found(entries.length === revisions.size ? entries : null);
  if (entries.some(({ number, revision, removed }) => removed || revisions.get(number) !== revision))
    throw changedSinceSeen();
  await demandStanding(
    tx,
    member,
    entries.map(({ authorId }) => authorId),
  );

  await tx.registerEntry.updateMany({ where, data: { current: false } });
  return entries.map(({ version, createdAt: _createdAt, ...entry }) => ({
    view: version ? viewOf(version.material) : ("members" as const),
    isEmpty: saysEmpty({ cells: fromJson(entry.cells) }),
    next: {
      ...entry,
      revision: entry.revision + 1,
      authorId: member.userId,
      cells: toJson(fromJson<object>(entry.cells)),
      quotation: entry.quotation ? toJson(fromJson<object>(entry.quotation)) : jsonNull,
    },
  }));
}

/** Gives an entry new values and grounds. One that says that a register is empty takes only the grounds. */
export async function changeEntry(
  tx: Tx,
  member: Member,
  input: z.infer<typeof changingSchema>,
  vocabulary: Vocabulary,
): Promise<void> {
  const { view: before, isEmpty, next } = found((await supersede(tx, member, [input]))[0]);
  const { view, data } = await resting(tx, member, input);
  const [cells = {}] = isEmpty
    ? []
    : cellsOf(editable(vocabulary, next.register), { rows: [input.row], unit: input.unit, units: {} });

  await tx.registerEntry.create({ data: { ...next, ...data, cells: toJson(cells) } });
  await announce(tx, member, next, 1, [before, view]);
}

/** Removes all of them, or none. Their history stays. */
export async function removeEntries(
  tx: Tx,
  member: Member,
  { entries }: z.infer<typeof removingSchema>,
): Promise<void> {
  const ended = await supersede(tx, member, entries);
  await tx.registerEntry.createMany({ data: ended.map(({ next }) => ({ ...next, removed: true })) });

  for (const group of groupBy(ended, ({ next, view }) => `${next.partyId} ${next.register} ${view}`).values())
    await announce(tx, member, group[0].next, group.length, [group[0].view]);
}
