import { word } from "../../server/src/facts/extraction/testing.ts";
import { button, dialog, field, giveReason, panel, paste, review, test, viewer } from "./figures-desk.ts";
import { expect } from "./harness.ts";
import { lessee } from "./material-files.ts";

test.use({ sharesServer: true });

test("a register fills from a report and a paste, and what is stated is marked until it has evidence", async ({
  desk,
}) => {
  const report = word(
    `${lessee}尽职调查报告`,
    "一、借款情况",
    ["贷款银行|余额（万元）|到期日|年利率", "工商银行|2,500.00|2026-02-28|4.35%"],
    "另向远山小贷借款300万元。",
  );
  await desk.add("尽调.docx", report.bytes);
  const page = await desk.open(`/projects/${desk.projectId}/findings`);
  const cell = (name: string) => page.getByRole("gridcell", { name });
  const rowOf = (name: string) => page.getByRole("row").filter({ hasText: name });

  await page.getByRole("link", { name: "Registers" }).click();
  await expect(page.getByText("Nothing is known of this yet")).toBeVisible();
  await button(page, "Borrowings 1").click();

  await cell("4.35%").click();
  await expect(viewer(page).locator("mark")).toHaveText("4.35%");
  await button(panel(page), "Correct").click();
  await expect(field(page, "The right text")).toHaveValue("4.35%");
  await field(page, "The right text").fill("4.5%");
  await giveReason(page, "Repriced in January");
  await expect(cell("4.5%")).toBeVisible();
  await review(page, "read");

  await paste(
    cell("工商银行"),
    "贷款机构|借款余额（万元）|到期日|利率",
    "远山小贷|300|2026/3/1|5.2%",
    "建设银行|约八百|2026/6/30|4%",
    "合计|1100||",
  );
  await expect(field(page, "Row 2, Balance")).toHaveAccessibleDescription(/Enter an amount/);
  await button(dialog(page), "Add 2 rows").click();
  await review(page, "paste");
  await field(page, "Row 2, Balance").fill("800");
  await button(dialog(page), "Add 2 rows").click();

  await expect(rowOf("远山小贷")).toContainText("stated, unverified");
  await expect(rowOf("Total")).toContainText("36,000,000.00");

  await cell("远山小贷").click();
  await review(page, "stated");
  await button(panel(page), "Give evidence").click();
  await field(dialog(page), "Evidence").selectOption("尽调.docx");
  await dialog(page).getByRole("cell", { name: "工商银行" }).click();
  await button(dialog(page), "Add as evidence").click();
  await expect(field(dialog(page), "Place").locator("option:checked")).toHaveText(/^table 1, row 2/);
  await field(dialog(page), "Place").selectOption({ index: 1 });
  await review(page, "evidence");
  await button(dialog(page), "Save").click();
  await expect(rowOf("远山小贷")).not.toContainText("stated, unverified");
  await expect(rowOf("远山小贷")).toContainText("Vouched for by Manager");
  await expect(viewer(page).locator("mark")).toContainText("远山小贷");

  await button(page, "Guarantees given").click();
  await button(page, "State that there are none").click();
  await button(dialog(page), "Save").click();
  await expect(page.getByText("Said to have none")).toBeVisible();
  await review(page, "none");

  const watching = await desk.open(page.url(), desk.viewer, {
    locale: "zh-CN",
    colorScheme: "dark",
    viewport: { width: 820, height: 1100 },
  });
  await button(watching, /^借款/).click();
  await watching.getByRole("gridcell", { name: "建设银行" }).click();
  await expect(panel(watching)).toContainText("据述，未核实");
  await expect(button(watching, /^(添加|编辑)$/)).toHaveCount(0);
  await review(watching, "viewer");
});
