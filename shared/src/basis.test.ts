import { expect, test } from "vitest";
import { basisWith, row } from "./testing.ts";

test("a row is cited by the cell that identifies it, however that was typed", () => {
  const { fields, ...machine } = row("machines", "sn 1", { worth: "5" }, 7);
  const retyped = { ...machine, label: "SN-1", fields: { worth: fields.worth, serial: fields.serial } };
  const basis = basisWith({ rows: [retyped] });

  expect(basis.answer({ kind: "register", register: "machines", party: null })).toMatchObject({
    entries: [{ evidence: [fields.serial.evidence] }],
  });
});
