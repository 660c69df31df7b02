import { truncate } from "node:fs/promises";
import { maxFileBytes } from "@tieout/shared";
import { photoOf } from "../../server/src/readers/pictures/testing.ts";
import { expect } from "./harness.ts";
import { balanceSheet, equipmentList, guarantor, lessee, pdfOf, windowsZip } from "./material-files.ts";
import {
  add,
  button,
  choose,
  dialog,
  field,
  folderOf,
  liabilitiesOf,
  link,
  look,
  pick,
  question,
  row,
  test,
  view,
} from "./materials-page.ts";

test.use({ sharesServer: true });

test("a guarantor's nameless forms are asked about, and never become the lessee's", async ({
  desk,
  openPage,
}) => {
  const { page, manager, projectId } = desk;
  const form = row(page, "补充资料/资产负债表.csv");

  await test.step("a ZIP from Chinese Windows keeps its names", async () => {
    await expect(page.getByText("No materials yet")).toBeVisible();
    await look(page, "empty");
    await add(page, {
      "项目资料.zip": windowsZip({
        "财务报表/二〇二五年度报表.csv": balanceSheet(6000, lessee),
        "租赁设备清单.csv": equipmentList(2700),
        "补充资料/资产负债表.csv": balanceSheet(9000),
        "补充资料/上年资产负债表.csv": balanceSheet(8000, undefined, 2024),
        "补充资料/前年资产负债表.csv": balanceSheet(7000, undefined, 2023),
      }),
    });

    await expect(row(page, "项目资料.zip")).toContainText("5 files unpacked");
    await expect(button(row(page, "财务报表/二〇二五年度报表.csv"), `Party: ${lessee}`)).toBeVisible();
    await expect(view(page, "Materials")).toHaveAccessibleName("Materials, 3 waiting");
    await expect(button(form, "Party: Not stated")).toBeVisible();
    expect(await liabilitiesOf(manager, projectId)).toEqual(["财务报表/二〇二五年度报表.csv 6000"]);
    await look(page, "questions");
  });

  await test.step("a viewer sees the question, and cannot answer it", async () => {
    const viewer = await openPage(desk.viewer);
    await viewer.goto(desk.list);

    await expect(question(viewer, /^Whose is this/)).toHaveCount(3);
    await expect(row(viewer, "补充资料/资产负债表.csv").getByRole("button")).toHaveAccessibleName(/^Actions/);
    await expect(viewer.getByRole("checkbox")).toHaveCount(0);
  });

  await test.step("the overview leads to the questions", async () => {
    await link(page, "Overview").click();
    await expect(page.getByRole("region", { name: "Next step" })).toContainText("questions on 3 materials");
    await button(page, "See the questions").click();
    await expect(form).toBeVisible();
    await expect(row(page, "租赁设备清单.csv")).toBeHidden();
    await page.getByRole("combobox", { name: "Status" }).selectOption("Every status");
  });

  await test.step("one form is given to a new party, and then all the others", async () => {
    await button(form, "New party…").click();
    await field(dialog(page), "Name").fill(guarantor);
    await expect(dialog(page).getByRole("combobox", { name: "Role" })).toHaveValue("guarantor");
    await look(page, "new-party");
    await button(dialog(page), "Add party").click();
    await expect(button(form, `Party: ${guarantor}`)).toBeVisible();

    await pick(button(question(page, /^2 materials do not say/), "All of these belong to"), guarantor);
    await expect(button(page, `Party: ${guarantor}`)).toHaveCount(3);
    await expect(view(page, "Materials")).toHaveAccessibleName("Materials");
    expect(await liabilitiesOf(manager, projectId)).toEqual(["财务报表/二〇二五年度报表.csv 6000"]);
  });

  await test.step("an answer can be taken back, and given again in one click", async () => {
    await pick(button(form, `Party: ${guarantor}`), "Let Tieout decide");
    await button(question(form, /^Whose is this/), `${guarantor} Guarantor`).click();
    await expect(button(form, `Party: ${guarantor}`)).toBeVisible();
  });

  await test.step("a party leads to its materials", async () => {
    await view(page, "Parties").click();
    await link(page.getByRole("row", { name: guarantor }), "3 materials").click();
    await expect(form).toBeVisible();
    await expect(row(page, "财务报表/二〇二五年度报表.csv")).toBeHidden();
  });
});

test("parties are added, given roles and aliases, merged and removed", async ({ desk: { page } }) => {
  const party = (name: string) =>
    page.getByRole("row").filter({ has: page.getByRole("rowheader", { name }) });
  const formerName = "青石投资有限公司";

  await add(page, { "甲.csv": balanceSheet(6000, lessee), "乙.csv": balanceSheet(9000, guarantor) });
  await add(page, { "丙.csv": balanceSheet(8000, formerName, 2024) });
  await view(page, "Parties").click();
  await expect(view(page, "Parties")).toHaveAccessibleName("Parties, 2 waiting");
  await look(page, "parties");

  await button(party(guarantor), "Say its role").click();
  await dialog(page).getByRole("combobox", { name: "Role" }).selectOption("Guarantor");
  await field(dialog(page), "Aliases").fill(lessee);
  await button(dialog(page), "Save").click();
  await expect(dialog(page).getByRole("alert")).toContainText(`already belongs to ${lessee}`);
  await field(dialog(page), "Aliases").fill("远山集团\nYuanshan Holdings, Ltd.");
  await button(dialog(page), "Save").click();
  await expect(party(guarantor).getByRole("cell")).toContainText([
    "Guarantor",
    "远山集团, Yuanshan",
    "1 material",
  ]);

  await pick(button(page, `Actions for ${formerName}`), "Merge into…");
  await dialog(page).getByRole("combobox").selectOption(guarantor);
  await button(dialog(page), "Merge").click();
  await expect(party(guarantor).getByRole("cell")).toContainText([formerName, "2 materials"]);
  await expect(party(formerName)).toBeHidden();

  await button(page, "Add party").click();
  await field(dialog(page), "Name").fill("临时主体");
  await button(dialog(page), "Add party").click();
  await pick(button(page, "Actions for 临时主体"), "Remove");
  await button(dialog(page), "Remove").click();
  await expect(page.getByRole("rowheader")).toContainText([lessee, guarantor]);
  await expect(page.getByRole("rowheader")).toHaveCount(2);
});

test("a folder keeps its paths, and its materials are described in the list", async ({ desk: { page } }) => {
  const [sheet, bare] = [row(page, "资料/承租人/报表.csv"), row(page, "资料/承租人/上年.csv")];
  const folder = await folderOf("资料", {
    "承租人/报表.csv": balanceSheet(6000),
    "承租人/上年.csv": balanceSheet(5000, undefined, 2024).replace(",单位：万元", ""),
    "承租人/~$报表.xlsx": "lock",
    "担保人/报表.csv": balanceSheet(9000),
    "Thumbs.db": "thumbnails",
  });

  await choose(button(page, "Add a folder"), folder);
  await expect(button(sheet, `Party: ${lessee}`)).toBeVisible();
  await expect(button(row(page, "资料/担保人/报表.csv"), "Party: 担保人")).toBeVisible();
  await expect(page.getByText("3 files", { exact: true })).toBeVisible();

  await test.step("a unit that is not printed is asked for, and the answer confirms every figure", async () => {
    await expect(bare).toContainText("4 to confirm");
    await look(page, "unit");
    await button(question(bare, /^What unit/), "Ten thousands (万)").click();
    await expect(bare.getByRole("cell", { name: "4 figures", exact: true })).toBeVisible();
  });

  await test.step("by keyboard alone", async () => {
    await button(sheet, "Books: Not stated").press("Enter");
    await expect(page.getByRole("menuitem", { name: "Audited" })).toBeFocused();
    await page.keyboard.press("ArrowUp");
    await page.keyboard.press("Enter");
    await expect(button(sheet, "Books: Tax")).toBeFocused();
    await page.keyboard.press("ArrowDown");
    await expect(button(bare, "Books: Not stated")).toBeFocused();
  });

  await test.step("with a date that is not on offer, which is then handed back", async () => {
    await pick(button(sheet, "Period: 2025-12-31"), "Another date…");
    await dialog(page).getByLabel("Period").fill("2025-06-30");
    await button(dialog(page), "Save").click();
    await pick(button(sheet, "Period: 2025-06-30"), "Let Tieout decide");
    await expect(button(sheet, "Period: 2025-12-31")).toBeEnabled();
  });

  await test.step("a whole folder at once", async () => {
    await page.getByRole("checkbox", { name: "Select 资料/承租人" }).check();
    await pick(button(page.getByRole("region", { name: "Selected materials" }), "Scope"), "Parent");
    await expect(button(page, "Scope: Parent")).toHaveCount(2);
    await look(page, "selection");
  });

  await test.step("a folder can be dropped too, and a form in it warns before it replaces a namesake", async () => {
    const later = await folderOf("later/资料", {
      "承租人/报表.csv": balanceSheet(7000, guarantor),
      ".DS_Store": "x",
    });
    const mouse = await page.context().newCDPSession(page);
    const data = { items: [], files: [later], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"] as const)
      await mouse.send("Input.dispatchDragEvent", { type, x: 600, y: 600, data });

    await expect(dialog(page)).toContainText(`The earlier one is ${lessee}'s, and this one may not be.`);
    await button(dialog(page), "Keep both").click();
    await expect(sheet).toHaveCount(2);
  });
});

test("a statement with no date, and papers of no known kind, are asked about", async ({ desk: { page } }) => {
  const undated = row(page, "报表.csv");
  await add(page, {
    "报表.csv": balanceSheet(6000, lessee).replace("2025年12月31日,", ""),
    "章程.txt": "第一条 本章程自签署之日起生效。",
    "说明.txt": "原件已寄出。",
  });

  await button(question(undated, /^What is the date/), "Another date…").click();
  await dialog(page).getByLabel("Period").fill("2025-09-30");
  await button(dialog(page), "Save").click();
  await expect(undated).toContainText(/2025-09-30.*4 figures/);

  await pick(
    button(question(page, /^2 materials were not recognised/), "All of these are"),
    "Something else",
  );
  await expect(button(page, "Kind: Something else")).toHaveCount(2);
  await expect(page.getByRole("cell", { name: "Read", exact: true })).toHaveCount(3);
  await expect(page.getByRole("table").getByRole("group")).toHaveCount(0);
});

test("a replacement shows what changes, and old evidence keeps its version", async ({ desk }) => {
  const { page, manager, projectId } = desk;
  const change = (name: string) => dialog(page).getByRole("button", { name });

  await add(page, { "报表.csv": balanceSheet(6000, lessee), "清单.csv": equipmentList(2700) });
  await expect(page.getByRole("cell", { name: "Read", exact: true })).toHaveCount(2);

  await page.keyboard.press("/");
  await page.getByRole("searchbox", { name: "Search materials" }).fill("6,000.00");
  await link(page, /负债合计/).click();
  await expect(page.getByRole("figure").locator("mark")).toHaveText("6000.00");
  const oldEvidence = page.url();
  await view(page, "Materials").click();

  await test.step("a statement of the same kind, party and period replaces the first", async () => {
    await add(page, { "报表（更正）.csv": balanceSheet(6500, lessee) });
    await expect(change("Total liabilities")).toContainText(/CNY 60,000,000\.00.*CNY 65,000,000\.00/);
    await expect(dialog(page).getByRole("heading", { level: 3 })).toHaveText(
      "2 figures changed · 2 unchanged",
    );

    await change("Total liabilities").click();
    await expect(dialog(page).locator("mark")).toHaveText(["6000.00", "6500.00"]);
    await look(page, "replace");
    await button(dialog(page), "Replace").click();

    await expect(row(page, "报表（更正）.csv")).toContainText("Version 2");
    expect(await liabilitiesOf(manager, projectId)).toEqual(["报表（更正）.csv 6500"]);
  });

  await test.step("a list of the same name is put off, and then both are kept", async () => {
    await add(page, { "清单.csv": equipmentList(2400) });
    await expect(change("SN-1")).toContainText(/27,000,000\.00.*24,000,000\.00/);
    await button(dialog(page), "Close").click();

    await button(question(page, /^There is an earlier/), "Keep both").click();
    await expect(question(page, /^There is an earlier/)).toBeHidden();
    await expect(row(page, "清单.csv")).toHaveCount(2);
  });

  await test.step("the history compares versions, and opens the old one", async () => {
    await pick(button(page, "Actions for 报表（更正）.csv"), "Version history");
    await expect(change("Total liabilities")).toContainText("CNY 65,000,000.00");
    await look(page, "history");
    await link(dialog(page), "Open version 1").click();
    await expect(page.getByText("This is version 1.")).toBeVisible();
    await view(page, "Materials").click();
  });

  await test.step("once withdrawn it counts for nothing, and is still evidence", async () => {
    await pick(button(page, "Actions for 报表（更正）.csv"), "Withdraw");
    await expect(row(page, "报表（更正）.csv")).toContainText("Withdrawn");
    expect(await liabilitiesOf(manager, projectId)).toEqual([]);

    await page.goto(oldEvidence);
    await expect(page.getByRole("figure").locator("mark")).toHaveText("6000.00");

    await view(page, "Materials").click();
    await pick(button(page, "Actions for 报表（更正）.csv"), "Restore");
    await expect.poll(() => liabilitiesOf(manager, projectId)).toEqual(["报表（更正）.csv 6500"]);
  });
});

test("photos join into one statement, whose sum confirms them, and come apart again", async ({
  desk: { page },
}) => {
  const heading = ["资产负债表", `编制单位：${lessee}`, "2025年12月31日", "单位：元", "项目|期末余额"];
  const top = await photoOf([
    ...heading,
    "货币资金|1,204,500.10",
    "应收账款|3,377,120.25",
    "预付款项|86,000.00",
  ]);
  const rest = await photoOf(["其他应收款|45,310.00", "存货|2,918,379.65", "流动资产合计|7,631,310.00"]);
  const whole = (file: string) => row(page, file).getByRole("cell", { name: "6 figures", exact: true });
  const recognising = { timeout: 120_000 };

  await add(page, { "IMG_9.jpg": top, "IMG_10.jpg": rest });
  await expect(page.getByRole("cell", { name: /^(Read|Partly read)$/ })).toHaveCount(2, recognising);
  await expect(row(page, "IMG_9.jpg")).toContainText("3 to confirm");
  await look(page, "photos");

  await button(question(page, /next page of “IMG_9.jpg”/), "Yes, join them").click();
  await expect(whole("IMG_9.jpg +1")).toBeVisible();
  await expect(row(page, "IMG_10.jpg")).toBeHidden();

  await pick(button(page, "Actions for IMG_9.jpg +1"), "Separate the photos");
  await button(question(page, /next page of/), "No").click();
  await expect(question(page, /next page of/)).toBeHidden();

  await page.getByRole("checkbox", { name: "Select all" }).check();
  await button(page, "Join photos").click();
  await button(dialog(page), "Move IMG_10.jpg up").click();
  await expect(dialog(page).getByRole("listitem")).toHaveText(["1IMG_10.jpg", "2IMG_9.jpg"]);
  await button(dialog(page), "Move IMG_10.jpg down").click();
  await expect(dialog(page).locator("img").last()).not.toHaveJSProperty("naturalWidth", 0);
  await look(page, "join");
  await button(dialog(page), "Join photos").click();
  await expect(whole("IMG_9.jpg +1")).toBeVisible();
});

test("search finds Chinese and English, and each hit opens its place", async ({ desk: { page } }) => {
  const box = page.getByRole("searchbox", { name: "Search materials" });
  const hits = (file: string) => page.getByRole("region", { name: file }).getByRole("link");
  const minutes = Array.from({ length: 8 }, (_, index) => `第${index + 1}次会议讨论了负债水平。`);

  await add(page, {
    "报表.csv": balanceSheet(6000, lessee),
    "纪要.txt": minutes.join("\n"),
    "memo.pdf": await pdfOf("The lessee pledged its lathes to a bank in 2024."),
  });
  await expect(page.getByRole("cell", { name: "Read", exact: true })).toHaveCount(3);
  await link(page, "Scenarios").click();
  await page.keyboard.press("ControlOrMeta+k");
  await expect(box).toBeFocused();

  await test.step("what an input method is still composing is not searched for", async () => {
    const sought: string[] = [];
    page.on("request", (request) => sought.push(request.postData() ?? ""));
    const keyboard = await page.context().newCDPSession(page);

    await page.clock.install();
    await keyboard.send("Input.imeSetComposition", { text: "fuzhai", selectionStart: 6, selectionEnd: 6 });
    await page.clock.runFor(1000);
    await keyboard.send("Input.insertText", { text: "负债" });

    await expect(hits("报表.csv")).toHaveText([/资产负债表/, /负债合计.*A6/]);
    expect(sought.join()).toContain("负债");
    expect(sought.join()).not.toContain("fuzhai");
  });

  await test.step("the query has an address, and a material's other hits unfold", async () => {
    await page.reload();
    await expect(box).toHaveValue("负债");
    await expect(hits("纪要.txt")).toHaveCount(5);
    await look(page, "search");
    await button(page, "3 more").click();
    await expect(hits("纪要.txt")).toHaveCount(8);
  });

  await test.step("a hit opens by keyboard, and Back returns to the search", async () => {
    await box.fill("Lathes pledged");
    await expect(hits("memo.pdf").locator("mark")).toHaveText(["pledged", "lathes"]);
    await box.press("ArrowDown");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("figure").locator("mark")).toBeInViewport();

    await page.goBack();
    await expect(box).toHaveValue("Lathes pledged");
    await box.fill("mortgage");
    await expect(page.getByText("Nothing was found for “mortgage”")).toBeVisible();
  });
});

test("a file that cannot be read says why, stays as evidence, and leads to the formats", async ({
  desk: { page },
}) => {
  const sound = await pdfOf("A report that was cut short on its way here.");
  await add(page, {
    "locked.pdf": await pdfOf("A report for those who know the word.", { userPassword: "sesame" }),
    "half.pdf": sound.subarray(0, sound.length / 2),
  });

  await expect(row(page, "locked.pdf")).toContainText(/Unreadable.*protected by a password.*stays attached/);
  await expect(row(page, "half.pdf")).toContainText(/Unreadable.*(cut short|incomplete)/);

  const huge = `${await folderOf("large", { "huge.pdf": "" })}/huge.pdf`;
  await truncate(huge, maxFileBytes + 1);
  await choose(button(page, "Add materials"), huge);
  await expect(page.getByRole("region", { name: "Uploads" })).toContainText("over the limit of 200 MB");
  await expect(row(page, "huge.pdf")).toBeHidden();
  await look(page, "refusals");
  await button(page, "Dismiss the uploads").click();

  await link(row(page, "locked.pdf"), "Type its figures").click();
  await expect(page.getByRole("figure")).toContainText("locked.pdf");
  await page.goBack();

  await link(row(page, "half.pdf"), "Supported formats").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Supported formats");
  await expect(page.getByRole("main")).toContainText(/200 MB.*2,000.*500,000/);
  await expect(page.getByRole("main")).toContainText("Macros never run");
  await look(page, "formats");
  await button(page, "Back").click();
  await expect(row(page, "half.pdf")).toBeVisible();
});

test.describe("in an organisation of its own", () => {
  test.use({ sharesServer: false });

  test("a name that a rule owner adds is read when a material is read again", async ({
    desk: { page, list },
  }) => {
    await add(page, { "报表.csv": `${balanceSheet(6000, lessee)}\n库房货值,250` });
    await expect(row(page, "报表.csv")).toContainText("4 figures");

    await pick(button(page, "Account: Manager"), "Item names");
    await page.getByRole("searchbox").fill("存货");
    await button(page, /^Inventor(y|ies)$/).click();
    await field(page, "New name").fill("货币资金");
    await button(page, "Add").click();
    await expect(page.getByRole("alert")).toContainText("already read as Cash");
    await field(page, "New name").fill("库房货值");
    await button(page, "Add").click();
    await expect(button(page, "Remove “库房货值”")).toBeVisible();
    await look(page, "item-names");

    await page.goto(list);
    await pick(button(page, "Actions for 报表.csv"), "Read again");
    await expect(row(page, "报表.csv")).toContainText("5 figures");

    await pick(button(page, "Account: Manager"), "Item names");
    await button(page, /^Inventor.* 1 added$/).click();
    await button(page, "Remove “库房货值”").click();
    await expect(page.getByText("库房货值")).toBeHidden();
  });
});

test("in Chinese, in the dark and on a tablet, every screen is accessible and fits", async ({
  desk,
  openPage,
}) => {
  const { manager, projectId } = desk;
  await manager.upload(projectId, "财务报表/2025年度报表.csv", balanceSheet(6000, lessee));
  await manager.upload(projectId, "财务报表/2025年度报表（更正）.csv", balanceSheet(6500, lessee));
  await manager.upload(projectId, "资产负债表.csv", balanceSheet(9000).replace(",单位：万元", ""));
  await manager.upload(projectId, "空白.xlsx", "");

  const viewport = { width: 820, height: 1100 };
  const page = await openPage(manager, {
    locale: "zh-CN",
    colorScheme: "dark",
    reducedMotion: "reduce",
    viewport,
  });
  const screens = [
    ["materials", desk.list, "查看变化"],
    ["parties", `/projects/${projectId}/parties`, "2 份材料"],
    ["search", `/projects/${projectId}/search?q=负债`, "3 份材料中有 6 处"],
    ["formats", "/formats", "宏从不运行"],
    ["item-names", "/item-names", "选择一个科目"],
  ] as const;

  for (const [name, path, ready] of screens) {
    await page.goto(path);
    await expect(page.getByText(ready)).toBeVisible();
    await look(page, name);
    expect(await page.getByRole("main").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
  }
});
