import fc from "fast-check";
import { expect, test } from "vitest";
import { firstRank, ranksAfterMove } from "./order.ts";

const columnOf = (views) => views.map((view, index) => ({ id: `card ${index}`, view, rank: index }));
const idsOf = (cards) => cards.map(({ id }) => id);

/** The column as it sorts after one card is moved, and as it was meant to. */
function move(column, from, to) {
  const wanted = column.toSpliced(from, 1).toSpliced(to, 0, column[from]);
  const changed = ranksAfterMove(wanted, column[from].id);
  const ranked = column.map((card) => changed.find(({ id }) => id === card.id) ?? card);

  return { wanted, changed, sorted: ranked.toSorted((a, b) => a.rank - b.rank) };
}

const views = fc.array(fc.constantFrom("members", "reviewers"), { minLength: 2, maxLength: 12 });

test("unplaced cards lie gravest first, and then oldest", () => {
  expect(firstRank({ severity: "high", number: 2000 })).toBeLessThan(
    firstRank({ severity: "medium", number: 1 }),
  );
  expect(firstRank({ severity: "low", number: 1 })).toBeLessThan(firstRank({ severity: "low", number: 2 }));
});

test("a move ranks one card, so that it merges with a colleague's", () => {
  expect(idsOf(move(columnOf(Array(5).fill("members")), 4, 1).changed)).toEqual(["card 4"]);
});

test("a card lands where it was put, after any moves", () => {
  fc.assert(
    fc.property(views, fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 30 }), (given, moves) => {
      let column = columnOf(given);

      for (const [from, to] of moves) {
        const { wanted, sorted } = move(column, from % column.length, to % column.length);
        expect(idsOf(sorted)).toEqual(idsOf(wanted));
        column = sorted;
      }
    }),
    { seed: 1 },
  );
});

test.each(["members", "reviewers"])("one gap takes any number of %s' cards", (view) => {
  let column = columnOf(Array(4).fill(view));

  for (let turn = 0; turn < 200; turn++) {
    const { wanted, sorted } = move(column, 2, 1);
    expect(idsOf(sorted)).toEqual(idsOf(wanted));
    column = sorted;
  }
});

test("the ranks that members read tell nothing of the reviewers' cards", () => {
  const isShared = ({ view }) => view === "members";

  fc.assert(
    fc.property(views, fc.nat(), fc.nat(), (given, from, to) => {
      const column = columnOf(given);
      const { wanted, changed } = move(column, from % column.length, to % column.length);

      expect(changed.filter(isShared)).toEqual(
        ranksAfterMove(wanted.filter(isShared), column[from % column.length].id),
      );
    }),
    { seed: 1 },
  );
});
