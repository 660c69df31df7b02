import { photoOf } from "../../server/src/readers/pictures/testing.ts";
import {
  bar,
  button,
  cell,
  dialog,
  entry,
  field,
  giveReason,
  heading,
  lines,
  panel,
  paste,
  pickItem,
  review,
  row,
  test,
  viewer,
} from "./figures-desk.ts";
import { expect } from "./harness.ts";
import { balanceSheet, lessee } from "./material-files.ts";

test.use({ sharesServer: true });

test("beside a photo, the grid takes typing and pasting, checks the sums, and confirms in bulk", async ({
  desk,
}) => {
  const photo = await photoOf([...heading, ...lines.with(3, "负债合计|6,800.00")], { skew: 2 });
  const { path } = await desk.add("photo.jpg", photo);
  const page = await desk.open(path);
  const sums = page.getByRole("list", { name: "Sums" });

  await entry(page, "Total liabilities").click();
  await expect(viewer(page).locator("mark")).toHaveText("6,800.00");
  await expect(bar(page)).toContainText("recognised from a picture");
  await expect(sums).toContainText("800.00 less than its parts");
  await review(page, "photo-as-read");

  await page.keyboard.type("6,0o0");
  await expect(row(page, "Total liabilities")).toContainText("Not an amount");
  await button(page, "Mend 1 cell first").click();
  await expect(entry(page, "Total liabilities")).toBeFocused();

  await paste(entry(page, "Total liabilities"), "6,100.00", "4,000.00");
  await expect(sums).toContainText("100.00 less than its parts");
  await button(page, "Save and confirm").click();
  await expect(dialog(page)).toContainText("1 sum does not hold");
  await expect(button(page, "Save anyway")).toBeVisible();
  await review(page, "sum-fails");
  await button(page, "Cancel").click();

  await entry(page, "Total liabilities").fill("6000");
  await paste(entry(page, "Cash"), "营业收入|9,000.00", "库里的货|300.00");
  await expect(entry(page, "Revenue")).toHaveValue("9,000.00");
  await review(page, "pasted");

  await page.reload();
  await pickItem(field(page, "Item for “库里的货”"), "Inventory");
  await expect(entry(page, "Inventory")).toHaveValue("300.00");
  await expect(entry(page, "Total liabilities")).toHaveValue("6000");
  await expect(sums).toBeHidden();

  await entry(page, "Cash").press("ControlOrMeta+Enter");
  await expect(dialog(page)).toContainText(/2 figures entered1 figure correctedConfirm 3 doubted figures/);
  await giveReason(page, "Checked with the accountant");
  await expect(dialog(page)).toBeHidden();
  await expect(button(page, "Save and confirm")).toBeDisabled();

  await page.goto(desk.facts);
  await expect(page.locator("tbody").getByRole("gridcell")).toHaveText([
    /Confirmed\s*12,500.00/,
    /Entered by hand\s*3,000.00/,
    /Confirmed\s*100,000.00/,
    /Corrected\s*60,000.00/,
    /Confirmed\s*40,000.00/,
    /Entered by hand\s*90,000.00/,
  ]);
});

test("typing outlives a colleague's change and a refusal", async ({ desk }) => {
  const { path } = await desk.add("2025.csv", balanceSheet(6000, lessee));
  const [page, reviewer] = [await desk.open(path), await desk.open(path, desk.reviewer)];

  await entry(page, "Cash").fill("1,100");
  await entry(page, "Total equity").fill("3,999");
  await entry(reviewer, "Cash").fill("1,200");
  await button(reviewer, "Save and confirm").click();
  await giveReason(reviewer, "By the bank's letter");

  await expect(row(page, "Cash")).toContainText("Changed since");
  await button(page, "Mend 1 cell first").click();
  await expect(bar(page)).toContainText("it is CNY 12,000,000.00");
  await button(page, "Keep what I typed").click();
  await button(page, "Save and confirm").click();
  await giveReason(page, "By the ledger");
  await expect(dialog(page)).toContainText("only a reviewer can change it");

  await page.reload();
  await expect(entry(page, "Cash")).toHaveValue("1,100");
  await entry(page, "Cash").press("Escape");
  await expect(entry(page, "Cash")).toHaveValue("1,200");
  await expect(entry(page, "Total equity")).toHaveValue("3,999");
});

test("a file that cannot be read still takes figures, which count once it has a party", async ({ desk }) => {
  const { path } = await desk.add("statement.bin", new Uint8Array([0, 1, 2, 3, 0, 255, 0, 7]));
  const page = await desk.open(path);
  await expect(viewer(page).getByRole("link", { name: "Download the original" }).last()).toBeVisible();

  await field(page, "Period end").fill("2025-12-31");
  await review(page, "unreadable");
  await button(page, "Start entering").click();
  await field(page, "Unit").selectOption("CNY million");
  await review(page, "no-rows");

  await button(page, "Add a period").click();
  await button(dialog(page), "Add").click();
  await paste(page.getByRole("textbox", { name: /paste labels/ }), "Cash|8|7|6");
  await expect(page.getByText("No row or column was there for 1 value")).toBeVisible();
  await button(page, "2024-12-31").click();
  await field(page, "Period end").fill("2025-06-30");
  await button(dialog(page), "Save").click();
  await button(page, "Discard").click();
  await entry(page, "Cash").press("ControlOrMeta+z");
  await expect(entry(page, "Cash", "2025-06-30")).toHaveValue("7");
  await button(page, "Discard").click();

  await pickItem(field(page, "Add an item"), "Revenue");
  await expect(entry(page, "Revenue")).toBeFocused();
  await page.keyboard.type("54");
  await button(page, "Standard lines").click();
  await page.getByRole("menuitem", { name: "Income statement" }).click();
  await entry(page, "Net profit").fill("(3.5)");

  await button(page, "Save and confirm").click();
  await expect(dialog(page)).toContainText("54 is CNY 54,000,000.00");
  await button(page, "Save").click();
  await expect(dialog(page)).toBeHidden();

  await page.goto(desk.facts);
  await page.getByRole("link", { name: "Say whose" }).click();
  await button(page.getByRole("group", { name: /Whose/ }), new RegExp(lessee)).click();
  await page.goBack();
  await cell(page, "Net profit").click();
  await expect(panel(page)).toContainText(/CNY -3,500,000.00.*the whole file/);
});

test("a table that was not understood is mapped, or picked from", async ({ desk }) => {
  const table = [
    `编制单位：${lessee}`,
    "名目,甲,乙,丙",
    "货币资金,120.5,100,7",
    "库里的货,300,280,9",
    "另计,45,",
  ].join("\n");
  const page = await desk.open((await desk.add("odd.csv", table)).path);

  await button(page, /Map its columns/).click();
  await expect(field(page, "Column A")).toHaveValue("labels");
  await field(page, "Unit").selectOption("CNY ten thousand (万)");
  await field(page, "To row").fill("4");
  await field(page, "Column D").selectOption("Leave out");

  await page.getByRole("gridcell", { name: "45", exact: true }).click();
  await expect(viewer(page).locator("mark")).toHaveText("45");
  await pickItem(field(bar(page), "Item"), "Goodwill");
  await field(page, "Period end, Pick this cell").fill("2025-12-31");
  await button(page, "Pick").click();

  for (const [column, period] of [
    ["B", "2025-12-31"],
    ["C", "2024-12-31"],
  ]) {
    await expect(field(page, `Column ${column}`)).toHaveValue("values");
    await expect(button(page, "Fill the grid")).toBeDisabled();
    await field(page, `Period end, Column ${column}`).fill(period!);
  }
  await review(page, "mapping");

  await button(page, "Fill the grid").click();
  await pickItem(field(page, "Item for “库里的货”"), "Inventory");
  await button(page, "Save and confirm").click();
  await button(page, "Save").click();
  await expect(dialog(page)).toBeHidden();

  await page.goto(desk.facts);
  await expect(cell(page, "Cash")).toContainText("1,205.00");
  await expect(cell(page, "Goodwill")).toContainText("450.00");
  await cell(page, "Inventory", 1).click();
  await expect(panel(page)).toContainText("CNY 2,800,000.00");
  await expect(viewer(page).locator("mark")).toHaveText("280");
});

test("a list is mapped to its fields, then confirmed, corrected, filled in and struck out", async ({
  desk,
}) => {
  const list = ["甲,乙,丙", "数控车床,SN-1,1200000", "加工中心,,2700000", "旧叉车,SN-3,80000"].join("\n");
  const page = await desk.open((await desk.add("things.csv", list)).path);
  const listed = (name: string) => page.getByRole("gridcell", { name: new RegExp(name) });

  await button(page, "Map a table").click();
  await field(page, "Read it as").selectOption("The list of leased assets");
  await field(page, "Column A").selectOption("Name");
  await field(page, "Column B").selectOption("Serial number");
  await field(page, "Column C").selectOption("Appraised value");
  await review(page, "mapping-a-list");
  await button(page, "Read the list").click();

  await listed("1,200,000.00").click();
  await expect(viewer(page).locator("mark")).toHaveText("1200000");
  await review(page, "list");
  await button(page, "Correct").click();
  await field(page, "The right amount").fill("125万");
  await giveReason(page, "By the appraisal");
  await expect(listed("1,250,000.00")).toContainText("Corrected");

  await button(page, "Confirm 2 amounts on this page").click();
  await page.keyboard.press("Enter");
  await expect(listed("2,700,000.00")).toContainText("Confirmed");

  await page
    .getByRole("grid")
    .getByRole("row", { name: /加工中心/ })
    .getByRole("gridcell")
    .nth(1)
    .click();
  await button(page, "Fill in").click();
  await field(page, "The right text").fill("SN-2");
  await giveReason(page, "From its nameplate");
  await expect(listed("SN-2")).toContainText("Entered by hand");

  await listed("旧叉车").click();
  await button(page, "Strike out the row").click();
  await giveReason(page, "It was sold");
  await expect(listed("80,000.00")).toContainText("Struck out");

  await button(page, "Restore the row").click();
  await page.keyboard.press("Enter");
  await expect(listed("旧叉车")).toHaveText("旧叉车");
});

test("joined photos are pages, which can be dragged about and downloaded one by one", async ({ desk }) => {
  const first = await desk.add("1.jpg", await photoOf([...heading, ...lines.slice(0, 3)]));
  const second = await desk.add("2.jpg", await photoOf([...heading, lines[0]!, ...lines.slice(3)]));
  const { projectId, manager } = desk;
  const { versionId } = await manager.api.materials.join.mutate({
    projectId,
    materialIds: [first.materialId, second.materialId],
  });
  const page = await desk.open(`/projects/${projectId}/materials/${versionId}`);
  const mark = viewer(page).locator("mark");

  await entry(page, "Total equity").click();
  await page.reload();
  await expect(field(page, "Page")).toHaveValue("2");
  await expect(bar(page)).toContainText("Total equity");

  for (const key of "+++") await viewer(page).getByRole("group").press(key);
  await mark.hover();
  const { x, y, width, height } = (await mark.boundingBox())!;
  await page.mouse.down();
  await page.mouse.move(x + width / 2 - 60, y + height / 2, { steps: 3 });
  await page.mouse.up();
  expect((await mark.boundingBox())!.x).toBeLessThan(x - 50);

  await button(page, "Download the original").click();
  const download = page.waitForEvent("download");
  await page.getByRole("menuitem", { name: "Photo 2: 2.jpg" }).click();
  expect((await download).suggestedFilename()).toBe("2.jpg");
});

test("a bank statement comes in pages and an application as a form, each leading to its source", async ({
  desk,
}) => {
  const days = Array.from({ length: 130 }, (_, day) => `2025-03-01,100.00,,${day + 1}00.00,客户${day + 1}`);
  const bank = await desk.add(
    "流水.csv",
    [`户名：${lessee}`, "交易日期,收入金额,支出金额,余额,对方户名", ...days].join("\n"),
  );
  const form = await desk.add(
    "申请表.csv",
    `融资租赁申请表\n申请人,${lessee}\n申请金额,5000万元\n申请期限,36个月`,
  );
  const page = await desk.open(bank.path);

  await button(page, "Next").click();
  await page.getByRole("gridcell", { name: "客户120" }).click();
  await expect(viewer(page).locator("mark")).toHaveText("客户120");

  await page.goto(form.path);
  await cell(page, "Amount requested").click();
  await expect(cell(page, "Amount requested")).toHaveText("CNY 50,000,000.00");
  await expect(viewer(page).locator("mark")).toHaveText("5000万元");
  await review(page, "form");
});
