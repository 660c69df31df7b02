import { describe, expect, test } from "vitest";
import { checksOf, material, register, reviewOf, stated } from "./testing.ts";

const sound = {
  name: "数控车床",
  invoice: "04412233",
  net_book_value: 1200,
  appraised_value: 1300,
  appraisal_date: "2025-12-31",
  condition: "正常使用",
  remaining_life_years: "8",
};

/** A machine for each change to a sound one. Undefined leaves a cell blank. */
function list(...changes) {
  const records = changes.map((change, index) =>
    Object.fromEntries(
      Object.entries({ serial: `S${index + 1}`, ...sound, ...change }).filter(
        ([, cell]) => cell !== undefined,
      ),
    ),
  );
  return { rows: register("assets", ...records) };
}

const ofAssets = ({ code }) => /^(asset|leaseback)\./.test(code);

test("with no list, no check of the assets passes, and together they ask for it once", () => {
  const checks = reviewOf({}).checks.filter(ofAssets);

  expect(new Set(checks.map(({ result }) => result))).toEqual(new Set(["unknown"]));
  expect(new Set(checks.flatMap(({ asks }) => asks.map(({ zh }) => zh))).size).toBe(1);
  expect(checks.filter(({ raises }) => raises)).toEqual([]);
});

test("a fault in each of a thousand machines is one finding, which names a few", () => {
  const worn = Array.from({ length: 1000 }, () => ({
    condition: "已报废",
    invoice: "无",
    remaining_life_years: "1",
  }));
  const raised = reviewOf(list(...worn)).checks.filter((check) => ofAssets(check) && check.raises);

  expect(raised.map(({ code }) => code)).toEqual([
    "asset.scrapped",
    "asset.untitled",
    "asset.remaining_life",
  ]);
  expect(raised[0].detail.en).toContain("1,000 (S1, S2, S3, S4, S5 and others)");
});

describe("asset.scrapped", () => {
  const { result } = checksOf("asset.scrapped");

  test.each([
    { condition: "待报废" },
    { condition: "Written off" },
    { name: "铣床（已报废）", condition: undefined },
  ])("is an issue for %o", (change) => expect(result(list({}, change))).toBe("issue"));

  test.each([{ condition: "未达报废年限" }, { condition: "闲置" }, { name: "报废汽车拆解线" }])(
    "passes %o",
    (change) => expect(result(list({}, change))).toBe("pass"),
  );

  test("cannot tell from a blank, or from a person's word", () => {
    expect(result(list({}, { condition: undefined }))).toBe("unknown");
    expect(result({ rows: stated(list({}).rows) })).toBe("unknown");
  });
});

describe("asset.structures", () => {
  const { result } = checksOf("asset.structures");

  test.each([
    { name: "2号厂房（钢结构）" },
    { name: "供热管网" },
    { category: "房屋及构筑物" },
    { name: "Office building" },
  ])("is for a reviewer to judge for %o", (change) => expect(result(list({}, change))).toBe("judge"));

  test.each(["道路清扫车", "厂房空调", "管网检测机器人", "Building hoist"])(
    "takes %s for a machine",
    (name) => expect(result(list({ name }))).toBe("not_applicable"),
  );
});

describe("title", () => {
  test("papers that are not supplied are asked for, and raise no finding", () => {
    const { one, result } = checksOf("asset.title_papers");

    expect(one(list({}))).toMatchObject({
      result: "issue",
      raises: false,
      asks: [{ zh: expect.stringContaining("权属证明") }],
    });
    expect(result({ ...list({}), materials: [material("title_papers")] })).toBe("pass");
  });

  test("an asset that the list says has none is an issue, and a blank is unknown", () => {
    const { result } = checksOf("asset.untitled");

    expect(result(list({}, { invoice: "无" }))).toBe("issue");
    expect(result(list({ title_papers: "遗失" }))).toBe("issue");
    expect(
      result(list({}, { invoice: "无", title_papers: "海关报关单" }, { title_papers: "无锡海关放行单" })),
    ).toBe("pass");
    expect(result(list({}, { invoice: undefined }))).toBe("unknown");
  });
});

describe("asset.appraisal_age", () => {
  const { asks, result } = checksOf("asset.appraisal_age");

  test("an appraisal holds until a year has passed, and then a new one is asked for", () => {
    expect(result(list({ appraisal_date: "2025-03-21" }))).toBe("pass");
    expect(result(list({}, { appraisal_date: "2025-03-20" }))).toBe("issue");
    expect(asks(list({ appraisal_date: "2025-03-20" }))).toContain("as of 20 March 2025");
  });

  test("cannot tell with no base date, and does not apply to book values", () => {
    expect(result(list({ appraisal_date: undefined }))).toBe("unknown");
    expect(asks(list({ appraisal_date: undefined }))).toContain("appraisal report");
    expect(result(list({ appraised_value: undefined, appraisal_date: undefined }))).toBe("not_applicable");
  });
});

describe("asset.appraisal_premium", () => {
  const { one, result } = checksOf("asset.appraisal_premium");

  test("is exact at the limit, and compares only what was appraised", () => {
    expect(result(list({ appraised_value: 1560 }))).toBe("pass");
    expect(one(list({ appraised_value: 1560.01 }, { appraised_value: undefined })).detail.en).toContain(
      "a premium above 30.00% (an example threshold)",
    );
  });

  test("is an issue for assets that are fully written down, and unknown with no book value", () => {
    expect(result(list({ net_book_value: 0 }))).toBe("issue");
    expect(result(list({ net_book_value: undefined }))).toBe("unknown");
  });
});

describe("asset.remaining_life", () => {
  const { result } = checksOf("asset.remaining_life");
  const bought = (purchase_date) => ({
    remaining_life_years: undefined,
    useful_life_years: "10",
    purchase_date,
  });

  test("compares the term with the stated life, or else with what is left of the useful life", () => {
    expect(result(list({ remaining_life_years: "3" }, bought("2019-03-20")))).toBe("pass");
    expect(result(list({}, { remaining_life_years: "2.9" }))).toBe("issue");
    expect(result(list(bought("2019-02-20")))).toBe("issue");
  });

  test("a blank hides no issue, but stops a pass", () => {
    expect(result(list({ remaining_life_years: undefined }, { remaining_life_years: "1" }))).toBe("issue");
    expect(result(list({ remaining_life_years: undefined }, {}))).toBe("unknown");
  });
});

describe("leaseback.book_value", () => {
  const { one, result } = checksOf("leaseback.book_value");

  test("goes by book value, whatever the appraisal, and says what it rests on", () => {
    expect(result(list({ net_book_value: 1000 }))).toBe("pass");
    expect(one(list({ net_book_value: 999.99 })).detail.en).toContain("rests on that commentary");
    expect(result(list({ net_book_value: undefined }))).toBe("unknown");
  });

  test("is not run for a direct lease", () => {
    expect(result({ ...list({ net_book_value: 1 }), terms: { lease_type: "direct" } })).toBe("");
  });
});
