import fc from "fast-check";
import { expect, test } from "vitest";
import { read, sheet, vocabulary } from "./extraction/testing.ts";
import { identifyRows } from "./registers.ts";

const header = "设备名称|出厂编号|发票号码|评估价值（元）|账面净值（元）";

/** Each list is a material of its own. */
async function identify(...lists: string[][]) {
  const readings = await Promise.all(lists.map((rows) => read(sheet(header, ...rows))));
  const materials = readings.map(({ rows }, index) => ({
    versionId: `v${index}`,
    file: `list ${index}`,
    party: null,
    rows,
  }));

  return identifyRows(materials, vocabulary);
}

/** Rows with the same number describe the same thing. */
async function groups(...lists: string[][]) {
  const identities = (await identify(...lists)).map(({ identity }) => identity);
  return identities.map((identity) => identities.indexOf(identity));
}

test("a serial number is the same however it is typed", async () => {
  const rows = await identify(["车床|SN-70 9a||5", "数控车床|ｓｎ７０９Ａ||6", "车床|SN-709B||5"]);

  expect(rows.map(({ identity }) => identity)).toEqual(["serial:sn709a", "serial:sn709a", "serial:sn709b"]);
  expect(rows[1]).toMatchObject({
    label: "SN-70 9a",
    identifiedBy: "serial",
    fields: { serial: { evidence: { versionId: "v0", file: "list 0" } } },
  });
});

test("one invoice is one machine, unless serials, or names and values, differ", async () => {
  expect(await groups(["车床||F1|5", "车床||f-1|5"])).toEqual([0, 0]);
  expect(await groups(["车床||F1|5", "数控车床|A1|F1|5"])).toEqual([0, 0]);
  expect(await groups(["车床|A1|F1|5", "车床|A2|F1|5"])).toEqual([0, 1]);
  expect(await groups(["车床||F1|5", "铣床||F1|6"])).toEqual([0, 1]);
});

test("the same name and price is no duplicate, and neither is a placeholder", async () => {
  expect(
    await groups(["车床|||5", "车床|||5", "车床|无|/|5", "车床|无|/|5", "车床|N/A|-|5", "车床|n/a|-|5"]),
  ).toEqual([0, 1, 2, 3, 4, 5]);
});

test("a list that repeats another is a second source, and the appraised one is kept", async () => {
  const rows = await identify(["车床|A1|||4", "铣床|A2|||5", "磨床|A3|||6"], ["车床|A1||7", "铣床|A2||8"]);
  expect(rows.map(({ label, fields }) => `${label} ${fields.name?.evidence.file}`)).toEqual([
    "A1 list 1",
    "A2 list 1",
    "A3 list 0",
  ]);
});

test("a copy without serial numbers is a second source too", async () => {
  expect(await groups(["车床|||7", "铣床|||8"], ["车床|A1||7", "铣床|A2||8"])).toEqual([0, 1]);
});

test("a table that sums the machines by name adds none", async () => {
  expect(await groups(["车床|||14", "铣床|||8"], ["车床|A1||7", "车床|A2||7", "铣床|A3||8"])).toEqual([
    0, 1, 2,
  ]);
});

test("a machine listed twice stays a duplicate when only the lesser list shows it", async () => {
  expect(await groups(["车床|A1||7", "铣床|A2||8"], ["车床|A1|||4", "铣床|A2|||5", "车床|A1|||4"])).toEqual([
    0, 1, 0,
  ]);
});

test("two lists of other machines add up, and one machine in both is a duplicate", async () => {
  expect(
    await groups(["车床|A1||7", "车床|A2||7", "车床|A3||7"], ["车床|B1||7", "车床|B2||7", "车床|A1||7"]),
  ).toEqual([0, 1, 2, 3, 4, 0]);
});

test("identities do not depend on the order of rows, and a second copy of a list changes nothing", async () => {
  const serials = fc.array(fc.stringMatching(/^[A-C]-?[1-3]$/), { minLength: 1, maxLength: 8 });
  const identities = async (...lists: string[][]) =>
    (await identify(...lists)).map(({ identity }) => identity).sort((a, b) => a.localeCompare(b));

  await fc.assert(
    fc.asyncProperty(serials, async (list) => {
      const rows = list.map((serial) => `车床|${serial}||5`);
      expect(await identities(rows.toReversed(), rows)).toEqual(await identities(rows));
    }),
    { seed: 1, numRuns: 20 },
  );
});
