import { expect, test } from "vitest";
import { attributeParties } from "../parties.ts";
import { read, report, vocabulary, word } from "./testing.ts";

const [lessee, holding, neighbour] = ["青禾精密机械有限公司", "宏达控股集团有限公司", "远山铸造有限公司"];

async function rolesIn(file) {
  const { parties } = attributeParties([{ file: file.name, ...(await read(file)) }], lessee, vocabulary);
  return Object.fromEntries(parties.map(({ name, role }) => [name, role]));
}

test.each([
  [`本项目由控股股东${holding}提供连带责任保证。`],
  [`公司控股股东为${holding}。`, `保证人${holding}经营正常。`],
  [`担保公司为${holding}，系公司控股股东。`],
])("an owner that guarantees the lease is a guarantor: %s", async (...sentences) => {
  expect(await rolesIn(report(...sentences))).toEqual({ [holding]: "guarantor" });
});

test.each([
  `公司为${neighbour}提供担保500万元。`,
  `公司作为保证人，为${neighbour}的借款承担责任。`,
  `公司作为保证人，就${neighbour}的借款承担责任。`,
])("a company that is guaranteed is no guarantor: %s", async (sentence) => {
  expect(await rolesIn(report(sentence))).toEqual({ [neighbour]: "other" });
});

test("a resolution is its author's, and a policy is not its insurer's", async () => {
  const resolution = await read(word(`${holding}股东会决议`, `同意为${lessee}提供担保。`));
  const policy = await read(word("安屿财产保险股份有限公司", "财产一切险保险单"));

  expect(resolution).toMatchObject({ kind: "resolution", names: { company: holding } });
  expect(policy).toMatchObject({ kind: "insurance_policy", names: { company: null } });
});
