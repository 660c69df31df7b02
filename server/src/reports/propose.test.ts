import { applyEdits, contentOf, docFrom, figuresIn, stateFrom, textOf } from "@tieout/editor";
import { sectionOf } from "@tieout/shared/components";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { balanceSheet, leasingBasis, machines, needs, rules, template } from "../../packs/leasing/testing.ts";
import { applyRule } from "../runs/apply-rule.ts";
import { wordCheck } from "../runs/wording.ts";
import { withReportedFindings } from "./finding-rows.ts";
import { propose } from "./propose.ts";
import { idsOf, renderSection } from "./render.ts";
import { sourceNote } from "./source-note.ts";

function sourceOf(parts, language = "en") {
  const basis = leasingBasis(parts);
  const findings = rules.flatMap((rule, index) =>
    applyRule(rule, { basis, needs })
      .filter(({ raises }) => raises)
      .map((check, place) => ({
        number: index * 10 + place,
        open: true,
        current: true,
        decision: null,
        severity: rule.severity,
        ...wordCheck(rule, check),
        check: { ...check, rule },
      })),
  );

  return { basis: withReportedFindings(basis, findings), language, snapshotId: "snapshot" };
}

const render = (key, source) => renderSection(sectionOf(template, key), source);

function drafted(key, source) {
  const { blocks } = render(key, source);
  const content = { type: "doc", content: blocks.map((block) => block.content) };
  return { content, draftedBlocks: idsOf(blocks), rejected: new Set() };
}

const proposals = (section, key, source) => propose(section, render(key, source).blocks, source);
const kinds = (proposed) => proposed.map(({ edits }) => edits.map(({ kind }) => kind).join("+"));

const before = sourceOf({ facts: balanceSheet("100", "60", "40") });
const corrected = sourceOf({ facts: balanceSheet("100", "70", "30") });

describe("a first draft", () => {
  test("is prose with figures in it", () => {
    const [summary] = drafted("position", before).content.content;

    expect(textOf(summary)).toBe(
      "At 31 December 2025, the lessee had total assets of CNY 100.00, liabilities of CNY 60.00 and equity of CNY 40.00. Debt to assets was 60.00%.",
    );
    expect(figuresIn(summary).map(({ reference }) => reference.formula)).toEqual([
      "total_assets",
      "total_liabilities",
      "total_equity",
      "debt_to_assets",
    ]);
  });

  test.each(["zh", "en"])("with no materials, in %s, says so and invents nothing", (language) => {
    const source = sourceOf({}, language);
    const contents = template.chapters
      .flatMap(({ sections }) => sections)
      .map(({ key }) => drafted(key, source).content);

    expect(new Set(contents.flatMap(figuresIn).map(({ reference }) => reference.formula))).toEqual(
      new Set(["amount"]),
    );
    expect(contents.map(textOf).join()).toContain(
      { zh: "材料中没有租赁物清单", en: "hold no list of the leased assets" }[language],
    );
  });

  test("reads the latest period only where it matters", () => {
    const readsLatest = (key) =>
      render(key, before)
        .reads()
        .some(({ query }) => query.kind === "latest");
    expect([readsLatest("position"), readsLatest("terms"), readsLatest("conclusion")]).toEqual([
      true,
      false,
      false,
    ]);
  });
});

describe("new data", () => {
  test("proposes each changed figure once, with its evidence", () => {
    const proposed = proposals(drafted("position", before), "position", corrected);

    expect(proposed.map(({ edits: [{ from, to }] }) => `${from.text} → ${to.text}`)).toEqual([
      "CNY 60.00 → CNY 70.00",
      "CNY 40.00 → CNY 30.00",
      "60.00% → 70.00%",
    ]);
    expect(proposed[0].evidence[0].file).toBe("statements.xlsx");
  });

  test("marks what was rejected", () => {
    const section = drafted("position", before);
    section.rejected.add(proposals(section, "position", corrected)[0].key);

    expect(proposals(section, "position", corrected).map(({ rejected }) => rejected)).toEqual([
      true,
      false,
      false,
    ]);
  });

  test("does not restore a block that a person deleted, or touch one that they wrote", () => {
    const section = drafted("position", before);
    section.content.content = [
      { type: "paragraph", attrs: { id: "mine" }, content: [{ type: "text", text: "Debt is 60." }] },
    ];

    expect(proposals(section, "position", corrected)).toEqual([]);
  });

  test("for a later period, replaces the wording and never moves a figure to that period", () => {
    const later = sourceOf({
      facts: [...balanceSheet("100", "60", "40"), ...balanceSheet("9", "5", "4", { period: "2026-06-30" })],
    });
    expect(kinds(proposals(drafted("position", before), "position", later))).toEqual([
      "addBlock+removeBlock",
      "addBlock+removeBlock",
    ]);
  });

  test("asks again about a rejected finding once its figures change", () => {
    const section = drafted("risks", before);
    const unbalanced = (equity) =>
      proposals(section, "risks", sourceOf({ facts: balanceSheet("100", "60", equity) }));
    section.rejected.add(unbalanced("39")[0].key);

    expect([unbalanced("39")[0].rejected, unbalanced("1")[0].rejected]).toEqual([true, false]);
  });

  test("offers a new wording without removing what a person wrote in the old one", () => {
    const section = drafted("position", before);
    section.content.content[0].content.push({ type: "text", text: " Seen on site." });
    const later = sourceOf({ facts: balanceSheet("9", "5", "4", { period: "2026-06-30" }) });
    const proposed = proposals(section, "position", later);

    expect(kinds(proposed)).toEqual(["addBlock", "addBlock+removeBlock", "removeBlock"]);
    expect(proposed[2].reason.en).toContain("someone has written in it");
  });

  test("takes out a finding that was put right", () => {
    const section = drafted("risks", sourceOf({ facts: balanceSheet("100", "60", "30") }));
    const [{ edits }, ...others] = proposals(section, "risks", before);

    expect(others).toEqual([]);
    expect(edits).toMatchObject([
      { kind: "removeBlock", quote: expect.stringContaining("does not balance") },
    ]);
  });

  test("once accepted, gives the text of a fresh draft", () => {
    const amount = fc.constantFrom("40", "60", "100");
    const sheet = fc.tuple(
      amount,
      amount,
      amount,
      fc.record({ period: fc.constantFrom("2024-12-31", "2025-12-31") }),
    );
    const data = fc.record({
      facts: fc.array(sheet, { maxLength: 2 }).map((sheets) => sheets.flatMap((one) => balanceSheet(...one))),
      rows: fc
        .array(fc.tuple(fc.constantFrom("S1", "S2"), fc.constantFrom("500", "900")), { maxLength: 3 })
        .map((all) => machines(...all)),
    });

    fc.assert(
      fc.property(fc.constantFrom("position", "assets", "risks"), data, data, (key, first, second) => {
        const [section, source] = [drafted(key, sourceOf(first)), sourceOf(second)];
        const doc = docFrom(stateFrom(section.content));
        const edits = proposals({ ...section, content: contentOf(doc) }, key, source).flatMap(
          (proposal) => proposal.edits,
        );

        expect(applyEdits(doc, edits)).toEqual({ applied: true });
        expect(textOf(contentOf(doc)).trim()).toBe(textOf(drafted(key, source).content).trim());
      }),
      { seed: 7, numRuns: 200 },
    );
  });
});

describe("a source note", () => {
  const [, liabilities] = figuresIn(drafted("position", before).content);

  test("names the file and the place", () => {
    expect(sourceNote(liabilities, before.basis, undefined, "en")).toBe(
      "Total liabilities (31 December 2025). Source: statements.xlsx, A1.",
    );
  });

  test("of a figure that was kept says what the data gives now", () => {
    expect(sourceNote(liabilities, corrected.basis, before.basis, "en")).toMatch(
      /Source: statements.xlsx, A1. The latest data gives CNY 70.00.$/,
    );
  });

  test("lends no source to a number that the source does not give", () => {
    const note = sourceNote({ ...liabilities, text: "CNY 6.00" }, before.basis, before.basis, "en");
    expect(note).toBe(
      "This figure has no source in this project's materials. The latest data gives CNY 60.00.",
    );
  });
});
