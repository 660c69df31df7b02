import { utils, write } from "@e965/xlsx";
import { pdf, word } from "../../server/src/facts/extraction/testing.ts";
import { photoOf } from "../../server/src/readers/pictures/testing.ts";
import { check } from "../../server/src/testing.ts";
import {
  button,
  cell,
  entry,
  field,
  giveReason,
  heading,
  lines,
  panel,
  review,
  row,
  test,
  viewer,
} from "./figures-desk.ts";
import { expect } from "./harness.ts";
import { balanceSheet, lessee } from "./material-files.ts";

test.use({ sharesServer: true });

test("yearly files become one series, which the keyboard walks", async ({ desk }) => {
  const page = await desk.open(desk.facts);
  await expect(page.getByText("No figures yet")).toBeVisible();

  for (const [year, liabilities] of [
    [2023, 5000],
    [2024, 5500],
    [2025, 6000],
  ] as const)
    await desk.add(`${year}.csv`, balanceSheet(liabilities, lessee, year));

  await expect(page.getByRole("columnheader")).toHaveText(["2025-12-31", "2024-12-31", "2023-12-31"]);
  await field(page, "Unit").selectOption("CNY million");
  await expect(row(page, "Total liabilities").getByRole("gridcell")).toHaveText(["60.00", "55.00", "50.00"]);

  await cell(page, "Total assets").click();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowRight");
  await expect(panel(page)).toContainText("CNY 55,000,000.00");

  await page.reload();
  await expect(cell(page, "Total liabilities", 1)).toHaveAttribute("aria-selected", "true");
  await expect(viewer(page)).toContainText("2024.csv");
  await expect(viewer(page).locator("mark")).toHaveText("5500.00");
  await review(page, "series");

  await button(panel(page), "Close").click();
  await expect(panel(page)).toBeHidden();
  await expect(cell(page, "Total liabilities", 1)).toBeFocused();

  await desk.add("2022.csv", balanceSheet(700, lessee, 2022).replace("万元", "万美元"));
  await expect(page.getByText("several currencies (CNY, USD)")).toBeVisible();
  await expect(cell(page, "Total liabilities", 3)).toHaveText("USD7.00");
});

test("a reviewer chooses between audited and management figures, by figure and by file", async ({ desk }) => {
  await desk.add("audited.csv", `我们审计了后附的财务报表\n${balanceSheet(6000, lessee)}`);
  await desk.add(
    "management.csv",
    balanceSheet(5200, lessee).replace("资产负债表", "资产负债表（未经审计）"),
  );
  const [manager, page] = [await desk.open(desk.facts), await desk.open(desk.facts, desk.reviewer)];

  await page.getByLabel("Needs attention (2)").check();
  await expect(row(page, "Cash")).toBeHidden();
  await expect(cell(page, "Total liabilities")).toHaveText(/Sources differ\s*60,000.00/);

  await cell(manager, "Total liabilities").click();
  await expect(panel(manager)).toContainText("A reviewer chooses");
  await expect(button(manager, "Use this figure")).toBeHidden();

  await cell(page, "Total liabilities").click();
  await expect(button(page, /audited.csv.*Audited.*In use/)).toBeVisible();
  await button(page, /management.csv.*Management.*Differs by CNY -8,000,000.00/).click();
  await review(page, "sources-differ");

  await button(page, "Use this figure").click();
  await giveReason(page, "The loan was repaid");
  await expect(cell(manager, "Total liabilities")).toHaveText(/Chosen\s*52,000.00/);
  await expect(cell(manager, "Total equity")).toHaveText(/Sources differ\s*40,000.00/);
  await expect(panel(page)).toContainText("Reviewer chose this figure: The loan was repaid");

  await button(page, "Take back").click();
  await expect(cell(manager, "Total liabilities")).toHaveText(/Sources differ\s*60,000.00/);

  await button(page, "Prefer this file").click();
  await giveReason(page, "It is the later one");
  await expect(cell(manager, "Total equity")).toHaveText(/Chosen\s*48,000.00/);
  await expect(page.getByLabel("Needs attention (0)")).toBeChecked();
  await review(page, "file-preferred");
});

test("a figure leads to its place in a sheet, a Word file, a PDF and a photo", async ({ desk }) => {
  const dated = (year: number) => heading.map((line) => line.replace("2025", String(year)));
  const sheet = utils.aoa_to_sheet([...heading, ...lines].map((line) => line.split("|")));
  const book = utils.book_new({ ...sheet, B5: { t: "n", v: 10_000, f: "B6+B7" } }, "资产负债表");

  await desk.add("2025.xlsx", write(book, { type: "buffer", bookType: "xlsx" }));
  await desk.add("2024.docx", word(...dated(2024), lines).bytes);
  await desk.add("2023.pdf", pdf([["目录"], [...dated(2023), ...lines]]).bytes);
  await desk.add("2022.jpg", await photoOf([...dated(2022), ...lines], { turn: 90 }));
  const page = await desk.open(desk.facts);
  const mark = viewer(page).locator("mark");

  await cell(page, "Total assets").click();
  await expect(viewer(page)).toContainText("B5=B6+B7");
  await expect(mark).toHaveText("10000");
  await review(page, "sheet");

  await page.keyboard.press("ArrowRight");
  await expect(viewer(page)).toContainText("table 1, row 3, column 2");
  await expect(viewer(page)).not.toContainText(/page/i);
  await expect(mark).toHaveText("10,000.00");

  /** Whether there is print under the highlight, and whether it lies as a line of text does. */
  const underMark = () =>
    page.evaluate(() => {
      const element = document.querySelector("figure mark")!;
      const canvas = element.parentElement!.querySelector("canvas")!;
      const [box, frame] = [element.getBoundingClientRect(), canvas.getBoundingClientRect()];
      const scale = canvas.width / frame.width;
      const [x, y] = [(box.x - frame.x) * scale, (box.y - frame.y) * scale];
      const copy = new OffscreenCanvas(box.width * scale, box.height * scale).getContext("2d")!;
      copy.drawImage(canvas, -x, -y);
      const { data } = copy.getImageData(0, 0, copy.canvas.width, copy.canvas.height);

      return {
        hasInk: data.filter((level) => level < 200).length > data.length / 40,
        isLevel: box.width > box.height,
        width: box.width,
      };
    });

  for (const [name, place] of [
    ["pdf", "2023.pdfpage 2"],
    ["photo", "2022.jpgpage 1"],
  ]) {
    await cell(page, "Total assets", name === "pdf" ? 2 : 3).click();
    await expect(viewer(page)).toContainText(place!);
    await expect(mark).toBeInViewport();
    await expect.poll(underMark).toMatchObject({ hasInk: true, isLevel: true });
    await review(page, name!);

    const { width } = await underMark();
    await button(page, "Zoom in").click();
    await expect.poll(async () => (await underMark()).width / width).toBeCloseTo(1.25, 1);

    await button(page, "Turn clockwise").click();
    await expect.poll(underMark).toMatchObject({ hasInk: true, isLevel: false });
    await expect(mark).toBeInViewport();
  }
});

test("a correction reaches the checks, and asks again when its source changes", async ({ desk }) => {
  const { projectId, manager } = desk;
  const misprinted = (liabilities: string) => balanceSheet(6000, lessee).replace("6000.00", liabilities);
  const unbalanced = async () => {
    await check(manager, projectId);
    const findings = await manager.api.findings.list.query({ projectId });
    return findings.some(({ title, open }) => open && title.en.includes("does not balance"));
  };

  const { materialId } = await desk.add("2025.csv", misprinted("600.00"));
  expect(await unbalanced()).toBe(true);

  const page = await desk.open(desk.facts);
  await cell(page, "Total liabilities").click();
  await button(page, "Correct").click();
  await field(page, "The right amount").fill("6,00");
  await expect(panel(page)).toContainText("This is not an amount");
  await field(page, "The right amount").fill("6,000.00");
  await expect(panel(page)).toContainText("Will be saved as CNY 60,000,000.00");
  await page.keyboard.press("Enter");
  await expect(panel(page)).toContainText("Required");
  await review(page, "correcting");

  await giveReason(page, "A zero was dropped");
  await expect(cell(page, "Total liabilities")).toHaveText(/Corrected\s*60,000.00/);
  await expect(panel(page)).toContainText("The original reads CNY 6,000,000.00");
  expect(await unbalanced()).toBe(false);

  const overview = await desk.open(`/projects/${projectId}`, desk.viewer);
  await button(overview, /^Debt to assets, .*60.00%/).click();
  await expect(row(overview, /^Total liabilities.*Corrected$/)).toBeVisible();
  await expect(viewer(overview)).toContainText("Corrected (Manager): A zero was dropped");
  await review(overview, "corrected-input");

  await desk.add("2025.csv", misprinted("6100.00"), materialId);
  await expect(cell(page, "Total liabilities")).toHaveText(/Needs confirmation\s*61,000.00/);
  await expect(panel(page)).toContainText(
    /The earlier rulingCNY 60,000,000.00.*The new readingCNY 61,000,000.00/,
  );
  await review(page, "outdated");

  await button(page, "Keep the earlier ruling").click();
  await expect(cell(page, "Total liabilities")).toHaveText(/Corrected\s*60,000.00/);

  await button(page, "Strike out").click();
  await giveReason(page, "Not this company's");
  await expect(panel(page)).toContainText("Struck out (Manager");

  await button(page, "Undo").click();
  await page.keyboard.press("Enter");
  await expect(cell(page, "Total liabilities")).toHaveText("61,000.00");
});

test("a figure that stands in from a statement with no scope leads to that question", async ({ desk }) => {
  await desk.add("2025.csv", `合并${balanceSheet(6000, lessee)}`);
  await desk.add("2024.csv", balanceSheet(5500, lessee, 2024));
  const page = await desk.open(desk.facts);

  await cell(page, "Total liabilities", 1).click();
  await expect(panel(page)).toContainText("does not say whether it is consolidated");
  await expect(button(page, "Confirm")).toBeHidden();

  await page.getByRole("link", { name: "Answer for the whole file" }).click();
  await button(page, "Consolidated").click();
  await page.goBack();
  await expect(cell(page, "Total liabilities", 1)).toHaveText("55,000.00");
});

test("it reads well in Chinese, in the dark and on a tablet, and a viewer only looks", async ({ desk }) => {
  const { path } = await desk.add("资产负债表.csv", balanceSheet(6000, lessee));
  await desk.add("管理报表.csv", balanceSheet(5200, lessee).replace("万元", ""));
  const tablet = { locale: "zh-CN", colorScheme: "dark", viewport: { width: 820, height: 1100 } };
  const page = await desk.open(desk.facts, desk.viewer, tablet);

  await cell(page, "负债合计").click();
  await expect(cell(page, "负债合计")).toHaveText(/来源不一致\s*6,000.00/);
  await expect(viewer(page).locator("mark")).toBeInViewport();
  await expect(button(page, "更正")).toBeHidden();
  await review(page, "tablet-table");

  await page.goto(path);
  await entry(page, "负债合计").click();
  await expect(entry(page, "负债合计")).not.toBeEditable();
  await expect(viewer(page).locator("mark")).toBeInViewport();
  await review(page, "tablet-material");
});
