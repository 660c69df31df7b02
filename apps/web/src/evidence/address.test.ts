import fc from "fast-check";
import { expect, test } from "vitest";
import { evidencePath, sourceAt } from "./address.ts";

const count = fc.integer({ min: 1, max: 100_000 });
const side = fc.integer({ min: 0, max: 10_000 }).map((part) => part / 10_000);
const shape = { noNullPrototype: true };

const place = fc.oneof(
  fc.record(
    { kind: fc.constant("page"), page: count, boxes: fc.array(fc.tuple(side, side, side, side)) },
    shape,
  ),
  fc.record(
    {
      kind: fc.constant("cell"),
      sheet: fc.option(fc.string({ unit: "grapheme", minLength: 1 }), { nil: undefined }),
      cell: count.map((row) => `AB${row}`),
    },
    shape,
  ),
  fc.record({ kind: fc.constant("paragraph"), paragraph: count }, shape),
  fc.record({ kind: fc.constant("tableCell"), table: count, row: count, column: count }, shape),
);
const span = fc.option(fc.tuple(fc.nat(500), fc.nat(500)), { nil: undefined });

const open = (path) => sourceAt("v", new URL(path, "http://localhost").searchParams);

test("an address leads back to the same place", () => {
  fc.assert(
    fc.property(place, span, (place, span) => {
      const source = { versionId: "v", place, span };
      expect(open(evidencePath("p", source))).toEqual(source);
    }),
    { seed: 1 },
  );
});

test("an address holds no quote", () => {
  const source = { versionId: "v", place: { kind: "cell", cell: "B2" }, quote: "184,284,920.43" };

  expect(evidencePath("p", source)).toBe("/projects/p/materials/v?cell=B2&kind=cell");
});

test("a place has one address, whatever the order of its fields", () => {
  const at = (place) => evidencePath("p", { versionId: "v", place });

  expect(at({ cell: "B2", kind: "cell", sheet: "S" })).toBe(at({ kind: "cell", sheet: "S", cell: "B2" }));
});

test.each(["kind=page&page=0", "kind=cell&cell=2B", "kind=page&page=1&boxes=0.1_x", "kind=sofa", ""])(
  "the damaged address ?%s opens the file with no place",
  (search) => expect(open(`/?${search}`)).toEqual({ versionId: "v" }),
);
