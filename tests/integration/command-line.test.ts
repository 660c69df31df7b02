import { spawnSync } from "node:child_process";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { expected } from "@tieout/fixtures/expected";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, onTestFinished, test } from "vitest";
import { testFolder } from "../../server/src/platform/testing.ts";
import { zip } from "../../server/src/readers/archives/testing.ts";
import { photoOf } from "../../server/src/readers/pictures/testing.ts";
import { checkout, command } from "../../server/src/testing.ts";
import { equipment, statement } from "./testing.ts";

const demo = join(checkout, "fixtures/dist/demo");

function tieout(folder, ...args) {
  const env = { ...process.env, LC_ALL: "en_GB.UTF-8", npm_package_name: "" };
  return spawnSync(process.execPath, [command, ...args], { cwd: folder, env, encoding: "utf8" });
}

const json = (folder, ...args) => JSON.parse(tieout(folder, ...args, "--json").stdout);

async function folderWith(files) {
  const { folder, remove } = await testFolder();
  onTestFinished(remove);

  for (const [name, body] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), body);
  }
  return folder;
}

test("extract prints each fact with its source, and each bad file with its reason", async () => {
  const folder = await folderWith({ "报表.csv": statement(6000), "empty.pdf": "" });
  const { materials, facts } = json(folder, "extract", "报表.csv", "empty.pdf");

  expect(materials).toEqual([
    { file: "报表.csv", status: "read" },
    { file: "empty.pdf", status: "unreadable", reason: expect.stringContaining("empty") },
  ]);
  expect(facts).toContainEqual({
    party: null,
    item: "total_liabilities",
    period: "2025-12-31",
    scope: "unspecified",
    currency: "CNY",
    value: "60000000.00",
    status: "read",
    doubts: [],
    source: { file: "报表.csv", cell: "B6", quote: "6000.00" },
  });
});

test.each([
  ["extract", "deal/资料.zip", "资料.zip"],
  ["extract", "deal", "deal/资料.zip"],
  ["check", "deal", "资料.zip"],
  ["check", "deal/资料.zip", "资料.zip"],
])("%s %s names the entry of an archive that a fact is in", async (name, target, archive) => {
  const packed = zip({ name: "2025/报表.csv", bytes: Buffer.from(statement(6000)) });
  const { materials, facts } = json(await folderWith({ "deal/资料.zip": packed }), name, target);

  expect(materials.map(({ file }) => file)).toEqual([archive, `${archive}/2025/报表.csv`]);
  expect(new Set(facts.map(({ source }) => source.file))).toEqual(new Set([`${archive}/2025/报表.csv`]));
});

test("a photo with no title is read with the one before it, as a guess unless told", {
  tags: ["once"],
  timeout: 240_000,
}, async () => {
  const top = [
    "资产负债表",
    "2025年12月31日",
    "单位：元",
    "项目|期末余额",
    "货币资金|1,200.00",
    "存货|3,400.00",
    "流动资产合计|4,600.00",
  ];
  const rest = [
    "短期借款|1,500.00",
    "应付账款|2,300.00",
    "流动负债合计|3,800.00",
    "长期借款|700.00",
    "负债合计|4,500.00",
  ];
  const folder = await folderWith({ "9.jpg": await photoOf(top), "10.jpg": await photoOf(rest) });
  const read = (...options) => {
    const { facts } = json(folder, "extract", "10.jpg", "9.jpg", ...options);
    return ["cash", "total_liabilities"].map((id) => facts.find(({ item }) => item === id));
  };

  expect(read()).toMatchObject([
    { doubts: expect.not.arrayContaining(["period"]), source: { file: "9.jpg", page: 1 } },
    {
      period: "2025-12-31",
      value: "4500.00",
      doubts: expect.arrayContaining(["period"]),
      source: { file: "10.jpg", page: 1 },
    },
  ]);
  expect(read("--join")[1].doubts).not.toContain("period");
});

describe("check", () => {
  test.each([
    ["A", "30000000"],
    ["B", "5000万"],
  ])("finds in demo %s what is there, and nothing else", (key, amount) => {
    const { materials, facts, checks, metrics } = json(
      demo,
      "check",
      key,
      "--amount",
      amount,
      "--date",
      "2026-03-20",
    );
    const issues = checks.filter(({ raises }) => raises);

    expect(new Set(materials.map(({ status }) => status))).toEqual(new Set(["read"]));
    expect(issues.map(({ code }) => code).toSorted()).toEqual(expected[key].issues);
    expect(metrics).toContainEqual({ id: "asset_value_coverage", value: expected[key].coverage });
    for (const fact of expected[key].facts) {
      expect(facts).toContainEqual(expect.objectContaining({ ...fact, party: null, status: "read" }));
    }
  });

  test("reads subfolders, skips clutter, and leaves only the report behind", async () => {
    const folder = await folderWith({
      "deal/报表.csv": statement(6000),
      "deal/设备/清单.csv": equipment("SN-1", "SN-2"),
      "deal/~$报表.xlsx": "lock",
      "deal/.DS_Store": "",
    });
    const { materials } = json(
      folder,
      "check",
      "deal",
      "--amount",
      "50m",
      "--docx",
      "report.docx",
      "--lang",
      "zh",
    );
    const parts = unzipSync(await readFile(join(folder, "report.docx")));

    expect(materials.map(({ file }) => file)).toEqual(["报表.csv", "设备/清单.csv"]);
    expect((await readdir(folder)).toSorted()).toEqual(["deal", "report.docx"]);
    expect(strFromU8(parts["word/document.xml"])).toContain("108.00%");
    expect(strFromU8(parts["word/footnotes.xml"])).toContain("《设备/清单.csv》C2、C3");
  });

  test("with no amount cannot tell whether the assets suffice", async () => {
    const { checks, metrics } = json(await folderWith({ "清单.csv": equipment("SN-1") }), "check", ".");

    expect(checks.find(({ code }) => code === "asset.value_coverage").result).toBe("unknown");
    expect(metrics).toContainEqual({ id: "asset_value_coverage", value: null });
  });

  test("prints tables for people, and exits 0 whatever it found", () => {
    const { status, stdout, stderr } = tieout(demo, "check", "B", "--amount", "50000000");

    expect([status, stderr]).toEqual([0, ""]);
    expect(stdout).toMatch(/ISSUE +│ No cash flow statement/);
  });
});

test.each([
  [["extract", "nowhere.pdf"], "There is no file at nowhere.pdf."],
  [["check", "报表.csv"], "There is no folder at 报表.csv."],
  [["check", ".", "--amount", "lots"], "Amount financed: Enter an amount"],
  [["check", ".", "--pack", "cooking"], "There is no pack called cooking."],
  [["check", ".", "--docx", "报表.csv"], "would be overwritten"],
  [["check", ".", "--docx", "no/such/folder.docx"], "Could not write"],
  [["serve", "--port", "http"], "The setting PORT is not valid"],
])("%j fails with one clear line", async (args, line) => {
  const { status, stdout, stderr } = tieout(await folderWith({ "报表.csv": statement(6000) }), ...args);

  expect([status, stdout, stderr.trim().split("\n").length]).toEqual([1, "", 1]);
  expect(stderr).toContain(line);
});
