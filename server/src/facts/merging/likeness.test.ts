import fc from "fast-check";
import { expect, test } from "vitest";
import { vocabulary } from "../extraction/testing.ts";
import { mergeRows } from "../registers.ts";

const evidence = { place: { kind: "file" }, quote: "" };
const columns = {
  borrowings: ["lender", "balance", "due_date"],
  owners: ["name", "share", "is_controller"],
  assets: ["name", "serial"],
};

function fieldsOf(register, row, source = evidence) {
  const cells = row.split("|").flatMap((text, index) => {
    const id = columns[register][index];
    const cell =
      id === "balance"
        ? { kind: "amount", value: text, precision: "1", currency: "CNY", status: "read" }
        : { kind: "text", text };
    return text ? [[id, { ...cell, evidence: source }]] : [];
  });
  return Object.fromEntries(cells);
}

/** Each list is a material of its own. */
function merge(register, lists, typed = []) {
  const materials = lists.map((rows, index) => ({
    versionId: `v${index}`,
    file: `list ${index}`,
    party: null,
    rows: rows.map((row) => ({ register, list: 0, fields: fieldsOf(register, row) })),
  }));
  const entries = Object.entries(typed).map(([entry, row]) => ({
    register,
    party: null,
    list: "entries",
    origin: { entry: Number(entry) },
    isSecondHand: false,
    fields: fieldsOf(register, row, { ...evidence, place: { kind: "stated" } }),
  }));

  return mergeRows(materials, vocabulary, entries);
}

function shown(register, lists, typed?) {
  return merge(register, lists, typed).map(({ fields }) =>
    columns[register]
      .flatMap((id) => fields[id] ?? [])
      .map(({ text, value, status }) => `${text ?? value}${status === "needs_confirmation" ? "?" : ""}`)
      .join("|"),
  );
}

const loans = (...lists) => shown("borrowings", lists);

test("two like loans from one bank both count, however many files list them", () => {
  const list = ["工商银行|1000", "工商银行|1000"];
  expect(loans(list, list)).toEqual(list);
  expect(merge("borrowings", [list]).map(({ identity }) => identity)).toEqual([
    "row:工商银行",
    "row:工商银行#2",
  ]);
});

test("a loan keeps its identity when an earlier one from its bank goes", () => {
  const identities = (listed, typed?) => merge("borrowings", [listed], typed).map(({ identity }) => identity);
  const [repaid, running] = ["工商银行|1000|2026-02-28", "工商银行|500|2027-06-30"];

  expect(identities([running])).toEqual(identities([repaid, running]).slice(1));
  expect(identities([], { 2: "工商银行|450" })).toEqual(
    identities([], { 1: "工商银行|1000", 2: "工商银行|500" }).slice(1),
  );
});

test("a second source may shorten the name, and fills what the first lacks", () => {
  expect(
    loans(["工商银行|1000", "建设银行|500|2027-01-01"], ["中国工商银行股份有限公司|1000|2026-03-01"]),
  ).toEqual(["工商银行|1000|2026-03-01", "建设银行|500|2027-01-01"]);
});

test("a sum by lender adds nothing, whichever list is the fuller", () => {
  const parts = ["工商银行|2500", "工商银行|1500"];
  expect(loans(["工商银行|4000"], parts)).toEqual(parts);
  expect(loans(["工商银行|4000", "农业银行|1", "招商银行|2"], parts)).toEqual([
    "农业银行|1",
    "招商银行|2",
    ...parts,
  ]);
});

test("loans that fall due on different days are two", () => {
  expect(loans(["工商银行|1000|2026-03-01"], ["工商银行|1000|2027-03-01"])).toHaveLength(2);
});

test("one loan with two balances counts once, and needs confirmation", () => {
  expect(loans(["工商银行|1000|2026-03-01"], ["工商银行|900|2026-03-01"])).toEqual([
    "工商银行|1000?|2026-03-01",
  ]);
  expect(
    loans(["工商银行|1000", "建设银行|5", "农业银行|6"], ["工商银行|900", "建设银行|5", "农业银行|6"]),
  ).toEqual(["工商银行|1000?", "建设银行|5", "农业银行|6"]);
});

test("a loan that may or may not be new counts, and needs confirmation", () => {
  expect(loans(["工商银行|1000", "建设银行|5"], ["工商银行|3000"])).toEqual([
    "工商银行|1000",
    "建设银行|5",
    "工商银行|3000?",
  ]);
});

test("an owner is one by name, and a name within another is not that one", () => {
  expect(shown("owners", [["张三|0.6", "张三丰|0.4"], ["张三|0.51"]])).toEqual(["张三|0.6?", "张三丰|0.4"]);
});

test("a typed row adds to one that was read, or is another loan", () => {
  expect(shown("owners", [["林远|0.6"]], ["林远||yes"])).toEqual(["林远|0.6|yes"]);
  expect(shown("borrowings", [["工商银行|1000"]], ["工商银行|1000", "工商银行|300"])).toEqual([
    "工商银行|1000",
    "工商银行|300",
  ]);
});

test("a typed machine with a listed serial number is a duplicate", () => {
  const identities = merge("assets", [["车床|A-1"]], ["数控车床|a1"]).map(({ identity }) => identity);
  expect(identities).toEqual(["serial:a1", "serial:a1"]);
});

const loan = fc
  .tuple(
    fc.constantFrom("工商银行", "建设银行", "中国工商银行"),
    fc.integer({ min: 1, max: 5 }),
    fc.constantFrom("", "2026-01-01", "2027-01-01"),
  )
  .map(([lender, balance, due]) => [lender, balance * 100, due].filter(Boolean).join("|"));
const list = fc.array(loan, { minLength: 1, maxLength: 6 });

test("a copy of a list, in any order, read or typed, changes nothing", () => {
  const withCopy = list.chain((rows) =>
    fc.tuple(fc.constant(rows), fc.shuffledSubarray(rows, { minLength: 1 })),
  );

  fc.assert(
    fc.property(withCopy, ([rows, copy]) => {
      expect(loans(rows, copy)).toEqual(rows);
      expect(shown("borrowings", [rows], copy)).toEqual(rows);
    }),
    { seed: 1 },
  );
});

test("no row is lost: each is a source of some record, and records have identities of their own", () => {
  fc.assert(
    fc.property(fc.array(list, { minLength: 1, maxLength: 3 }), (lists) => {
      const merged = merge("borrowings", lists);

      expect(new Set(merged.flatMap(({ sources }) => sources)).size).toBe(lists.flat().length);
      expect(new Set(merged.map(({ identity }) => identity)).size).toBe(merged.length);
      expect(merged.length).toBeGreaterThanOrEqual(Math.max(...lists.map(({ length }) => length)));
    }),
    { seed: 1, numRuns: 300 },
  );
});
