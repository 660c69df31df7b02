import { scanOf } from "../../server/src/readers/pictures/testing.ts";
import { button, dialog, entry, field, heading, lines, review, row, test, viewer } from "./figures-desk.ts";
import { expect } from "./harness.ts";
import { balanceSheet, guarantor, lessee, windowsZip } from "./material-files.ts";

test.use({ sharesServer: true });

test("typing that a new version overtakes is announced, and can be brought along", async ({ desk }) => {
  const { path, materialId } = await desk.add("2025.csv", balanceSheet(6000, lessee));
  const page = await desk.open(path);
  await entry(page, "Cash").fill("1,100");

  await desk.add("2025.csv", balanceSheet(6500, lessee), materialId);
  await expect(page.getByText("What you typed is not saved")).toBeVisible();
  await review(page, "overtaken");
  await page.getByRole("link", { name: "Open the latest version" }).click();
  await expect(button(page, "Drop it")).toBeVisible();
  await review(page, "left-behind");
  await button(page, "Bring it here").click();

  await page.reload();
  await expect(entry(page, "Cash")).toHaveValue("1,100");
  await expect(row(page, "Cash")).toContainText("Changed since");
  await expect(button(page, "Bring it here")).toBeHidden();
});

test("a table that was not understood leads to its mapping, where costs in brackets are pointed out", async ({
  desk,
}) => {
  await desk.add("odd.csv", `编制单位：${lessee}\n名目,甲\n营业收入,900\n营业成本,(600)\n管理费用,(50)`);
  const page = await desk.open(`/projects/${desk.projectId}/materials`);

  await page.getByRole("link", { name: "Map its table, or enter figures" }).click();
  await button(page, "Map a table").click();
  await field(page, "Period end, Column B").fill("2025-12-31");
  await button(page, "Fill the grid").click();
  await review(page, "negative-costs");
  await button(page, "Make them positive").click();
  await button(page, "Save and confirm").click();
  await button(page, "Save").click();
  await expect(dialog(page)).toBeHidden();

  await page.goto(desk.facts);
  await expect(page.locator("tbody").getByRole("gridcell")).toHaveText([
    /hand\s*0\.90/,
    /hand\s*0\.60/,
    /hand\s*0\.05/,
  ]);
});

test("the badge counts what the tables show, and an archive leads to its files", async ({ desk }) => {
  const { path } = await desk.add(
    "all.zip",
    windowsZip({
      "a.csv": balanceSheet(6000, lessee),
      "b.csv": balanceSheet(7000, lessee),
      "c.csv": balanceSheet(2000, guarantor).replace(",单位：万元", ""),
    }),
  );
  const page = await desk.open(desk.facts);

  await expect(page.getByRole("link", { name: "Figures, 6 waiting" })).toBeVisible();
  await expect(page.getByLabel("Needs attention (2)")).toBeVisible();
  await review(page, "waiting");
  await page.getByRole("link", { name: guarantor }).click();
  await expect(page.getByLabel("Needs attention (4)")).toBeChecked();

  await page.goto(path);
  await review(page, "archive");
  await page.getByRole("link", { name: "b.csv" }).click();
  await expect(entry(page, "Total liabilities")).toHaveValue("7,000.00");
});

test("a scan that lies on its side is shown upright", async ({ desk }) => {
  const { path } = await desk.add("scan.pdf", await scanOf([...heading, ...lines], { turn: 90 }));
  const page = await desk.open(path);

  await entry(page, "Total assets").click();
  const { width, height } = (await viewer(page).locator("mark").boundingBox())!;
  expect(width).toBeGreaterThan(height * 2);
  await review(page, "upright");
});
