import {
  canonical,
  currencySchema,
  entryOf,
  parseAmount,
  parseCell,
  periodSchema,
  quotationSchema,
  Refusal,
  scopeSchema,
} from "@tieout/shared";
import { z } from "zod";
import { can, found, type Member, membersOf } from "../../access/index.ts";
import { record } from "../../events/index.ts";
import { demandRead, findVersion, summaryOf } from "../../materials/index.ts";
import { jsonNull, type Tx, toJson } from "../../platform/index.ts";
import { rulingsFor, scopeOfEntry } from "../holdings.ts";
import type { Readings } from "../stored.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { neighbourOf, ruleFacts } from "./facts.ts";
import { type RuledRow, ruleFields, withRulings } from "./rows.ts";
import { idOf, type Ruled, type Ruling, type Worth } from "./ruling.ts";

/** `exponent` and `currency` hold where the text names no unit of its own. */
const typedSchema = z.object({
  typed: z.string().trim().min(1).max(200),
  exponent: z.int().min(0).max(12),
  currency: currencySchema,
});

/** A cell of a list is found by its row, counted from 0 in its register. */
const rowSchema = z.object({ register: z.string(), position: z.int().min(0) });
const targetSchema = z.object({ id: z.string(), row: rowSchema.optional() });

const decisionSchema = z.discriminatedUnion("action", [
  targetSchema.extend({ action: z.enum(["confirm", "strike", "undo"]) }),
  targetSchema.extend({ action: z.literal("correct"), ...typedSchema.shape }),
  typedSchema.extend({ action: z.literal("fill"), row: rowSchema, field: z.string() }),
  typedSchema.extend({
    action: z.literal("enter"),
    item: z.string(),
    period: periodSchema,
    scope: scopeSchema,
    quotation: quotationSchema,
  }),
]);
type Decision = z.infer<typeof decisionSchema>;

export const reasonSchema = z.string().trim().min(1).max(1000);

export const rulingSchema = z.object({
  versionId: z.string(),
  reason: reasonSchema,
  decisions: z.array(decisionSchema).min(1).max(2000),
});

export function changedSinceSeen(): Refusal {
  return new Refusal("conflict", "fact.changed", {
    zh: "这个数字在你查看之后已有变动，本次操作未保存。请核对最新的内容后重试。",
    en: "This figure has changed since you looked, so nothing was saved. Check it as it is now, and try again.",
  });
}

function moneyOf({ typed, exponent, currency }: z.infer<typeof typedSchema>): Worth {
  const amount = parseAmount(typed, exponent);
  if (amount) return { currency, ...amount };

  throw new Refusal("invalid", "fact.not_an_amount", {
    zh: `「${typed}」不是金额。请输入如 1,234.56、-80 或 3.2亿 的数字。`,
    en: `"${typed}" is not an amount. Type a number such as 1,234.56, -80 or 3.2 million.`,
  });
}

/** What is ruled on. `value` is undefined where a ruling is only undone. */
interface Step {
  on: Pick<Ruled, "slot" | "read" | "ruling"> & Pick<Ruling, "quotation">;
  value: Worth | null | undefined;
}

/** What only an earlier version gave has no place in this one. */
function subjectOf({ slot, read, ruling, evidence }: Ruled, versionId: string): Step["on"] {
  const { place, quote, span } = evidence;
  const isHere = evidence.versionId === versionId;

  return {
    slot,
    read,
    ruling,
    quotation: isHere ? { place, quote, span } : { place: { kind: "file" }, quote },
  };
}

/** A reviewer's word is changed only by a reviewer. */
export async function demandStanding(tx: Tx, member: Member, authorIds: string[]): Promise<void> {
  if (can(member, "fact.choose")) return;

  const authors = [...new Set(authorIds)].filter((id) => id !== member.userId);
  const members = await membersOf(
    tx,
    authors.map((userId) => ({ projectId: member.projectId, userId })),
  );
  if (!members.some((author) => can(author, "fact.choose"))) return;

  throw new Refusal("forbidden", "fact.reviewed", {
    zh: "主审员已核定其中的数字，只有主审员可以更改。本次操作未保存。",
    en: "A reviewer has ruled on one of these figures, and only a reviewer can change it. Nothing was saved.",
  });
}

/** Confirms, corrects, enters or strikes out figures and cells of one version: all of them, or none. */
export async function rule(
  tx: Tx,
  member: Member,
  { versionId, reason, decisions }: z.infer<typeof rulingSchema>,
  readings: Readings,
  vocabulary: Vocabulary,
): Promise<void> {
  const version = await findVersion(tx, member, versionId);
  const { file, material } = version;
  demandRead(version);
  if (!version.current || material.withdrawn) throw changedSinceSeen();

  const source = { versionId, file };
  const rulings = (await rulingsFor(tx, [version]))(version);
  const stated = await readings.factsOf(version);
  const facts = ruleFacts(stated, rulings, source);
  const factsById = new Map(facts.map((fact) => [idOf(fact), fact]));
  const filled = new Set(facts.map(({ slot }) => canonical(slot)));

  const lists = new Map<string, RuledRow[]>();
  for (const id of new Set(
    decisions.flatMap((decision) => ("row" in decision && decision.row?.register) || []),
  )) {
    const register = found(entryOf(vocabulary.registers, id));
    const rows = register.identity ? await readings.rowsOf(version, id) : [];
    lists.set(id, withRulings(rows, register, rulings, versionId));
  }

  function rowAt({ register, position }: z.infer<typeof rowSchema>) {
    const row = found(lists.get(register)?.[position]);
    return { key: row.key, fields: ruleFields(row, source) };
  }

  function worthFor(slot: Ruled["slot"], typed: z.infer<typeof typedSchema>): Worth {
    if (!("field" in slot)) return moneyOf(typed);

    const field = found(entryOf(vocabulary.registers[slot.register]?.fields ?? {}, slot.field));
    const parsed = field.type === "amount" ? moneyOf(typed) : parseCell(field, typed.typed, typed);
    if ("problem" in parsed) throw new Refusal("invalid", "fact.not_a_value", parsed.problem);
    return parsed;
  }

  function stepOf(decision: Decision): Step {
    if (decision.action === "enter") {
      const { item, period, quotation } = decision;
      const scope = scopeOfEntry(decision.scope, version);
      found(entryOf(vocabulary.items, item));

      const standing = vocabulary.kinds[summaryOf(version).kind ?? ""]?.secondHand ? "summary" : "statement";
      const slot = { about: null, item, period, scope, standing, restated: false, ordinal: 0 } as const;
      if (filled.has(canonical(slot))) throw changedSinceSeen();

      return { on: { slot, read: null, ruling: null, quotation }, value: moneyOf(decision) };
    }

    if (decision.action === "fill") {
      const { key, fields } = rowAt(decision.row);
      if (fields.some(({ slot }) => slot.field === decision.field)) throw changedSinceSeen();

      const slot = { ...key, field: decision.field };
      return {
        on: { ...subjectOf(found(fields[0]), versionId), slot, read: null, ruling: null },
        value: worthFor(slot, decision),
      };
    }

    const { id, row } = decision;
    const target = row ? rowAt(row).fields.find((field) => idOf(field) === id) : factsById.get(id);
    if (!target) throw changedSinceSeen();

    const on = subjectOf(target, versionId);
    switch (decision.action) {
      case "correct":
        return { on, value: worthFor(on.slot, decision) };
      case "confirm":
        return {
          on,
          value: on.ruling?.verdict === "corrected" ? on.ruling.value : (on.read ?? on.ruling?.value),
        };
      case "strike":
        return { on, value: on.read ? null : undefined };
      case "undo":
        return { on, value: undefined };
    }
  }

  const steps = decisions.map(stepOf);
  const slots = new Set(steps.map(({ on }) => canonical(on.slot)));
  if (slots.size < steps.length) {
    throw new Refusal("invalid", "fact.twice", {
      zh: "同一科目、期间和口径出现了两次。请删去其中一个。",
      en: "One item is given twice for the same period and scope. Remove one of them.",
    });
  }

  const overruled = steps.flatMap(({ on }) => on.ruling ?? []);
  const standing = overruled.filter(({ verdict }) => verdict !== "outdated");
  await demandStanding(
    tx,
    member,
    standing.map(({ author }) => author.id),
  );

  // Also those that had lapsed, which would otherwise come back when this one is undone. One that has followed
  // its cell to another slot still holds.
  const ruledRows = [...lists.values()].flat().filter((row) => row.rulings);
  const holding = new Set(
    [...facts, ...ruledRows.flatMap((row) => ruleFields(row, source))].map(({ ruling }) => ruling?.id),
  );
  const lapsed = rulings.filter(({ id, slot }) => slots.has(canonical(slot)) && !holding.has(id));
  const ended = [...overruled, ...lapsed].map(({ id }) => id);
  await tx.ruling.updateMany({ where: { id: { in: ended } }, data: { inForce: false } });

  const made = await tx.ruling.createManyAndReturn({
    select: { id: true },
    data: steps.flatMap(({ on, value }) =>
      value === undefined
        ? []
        : {
            versionId,
            slot: toJson({
              ...on.slot,
              beside: on.read || "field" in on.slot ? undefined : neighbourOf(stated, on.slot),
            }),
            original: on.read ? toJson(on.read) : jsonNull,
            value: value ? toJson(value) : jsonNull,
            quotation: toJson(on.quotation),
            reason,
            authorId: member.userId,
          },
    ),
  });

  const { id: subjectId, audience } = material;
  await record(tx, member, {
    type: "fact.ruled",
    subjectId,
    file,
    reason,
    ended,
    made: made.map(({ id }) => id),
    audience,
  });
}
