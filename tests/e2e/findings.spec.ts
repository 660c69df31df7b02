import { readFile } from "node:fs/promises";
import { read, utils } from "@e965/xlsx";
import type { Locator, Page } from "@playwright/test";
import { check, draft } from "../../server/src/testing.ts";
import {
  card,
  checkedProject,
  conflict,
  duplicate,
  lowCover,
  noCashFlow,
  panel,
  region,
} from "./findings-page.ts";
import { expect, expectAccessible, photograph, test } from "./harness.ts";
import { button, choose, dialog, field, link, pick, view } from "./materials-page.ts";

test.use({ sharesServer: true });

const statements = "2025年度财务报表.xlsx";
const named = (paths: string[], name: string) => paths.find((path) => path.endsWith(name))!;
const counts = (page: Page) => dialog(page).getByRole("listitem").locator("> :first-child");

async function download(opener: Locator) {
  const started = opener.page().waitForEvent("download");
  await opener.click();

  return readFile(await (await started).path());
}

async function exportedRows(page: Page) {
  const workbook = read(await download(link(page, "Export to Excel")));

  return utils.sheet_to_json<Record<string, unknown>>(workbook.Sheets.Findings!);
}

/** Drags the mouse from one end of an element's text to the other. */
async function sweep(text: Locator) {
  await text.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await text.boundingBox())!;
  const { mouse } = text.page();

  await mouse.move(x + 1, y + height / 2);
  await mouse.down();
  await mouse.move(x + width - 1, y + height / 2, { steps: 3 });
  await mouse.up();
}

test("supplements settle what they put right, and a later contradiction reopens it", async ({
  server,
  openPage,
}) => {
  const { board, demo, projectId, manager } = await checkedProject(server);
  const page = await openPage(manager);
  await page.goto(board);

  await test.step("corrected files replace the old ones, and settle the conflict and the duplicate", async () => {
    await pick(card(page, "To do", conflict).getByRole("button"), "Supply material");
    await choose(button(page, `Replace “${statements}”`), named(demo.supplements, statements));
    await choose(button(page, "Choose or drop files"), named(demo.supplements, "设备清单.xlsx"));
    await expect(dialog(page).locator("option:checked").nth(1)).toHaveText("Replaces “设备清单.xlsx”");
    await dialog(page).getByRole("checkbox", { name: duplicate }).check();
    await expectAccessible(page);
    await photograph(page, "supply");

    await button(page, "Supply and check again").click();
    await expect(counts(page)).toHaveText([
      "2 Resolved",
      "2 Still open",
      "0 New",
      "0 Reopened",
      "0 Needs a fresh decision",
    ]);
    await photograph(page, "summary");

    await link(dialog(page), "2 Resolved").click();
    await expect(page.getByRole("article")).toHaveCount(2);
    await expect(card(page, "Resolved", conflict)).toBeVisible();
    await card(page, "Resolved", duplicate).click();
    await expect(region(page, "History")).toContainText("Manager supplied “设备清单.xlsx”");
  });

  await test.step("the cash flow stays open, and goes into the letter", async () => {
    await page.keyboard.press("Escape");
    await button(page, "Remove the filter: Chosen findings").click();
    await expect(card(page, "To do", noCashFlow)).toBeVisible();

    await button(page, /^Missing/).click();
    const letter = field(page, "Letter to the customer");
    await expect(letter).toHaveValue(new RegExp(`Dear ${demo.company}.*latest cash flow statement`, "is"));
    expect(String(await download(link(dialog(page), "Download")))).toBe(await letter.inputValue());
    await photograph(page, "letter");

    await dialog(page)
      .getByRole("checkbox", { name: /^The latest cash flow statement/ })
      .uncheck();
    await expect(letter).not.toHaveValue(/latest cash flow statement/i);
    await page.keyboard.press("Escape");
  });

  await test.step("a contradicting file under another name is known for a copy, and reopens the conflict", async () => {
    const buffer = await readFile(named(demo.files, statements));

    await card(page, "Resolved", conflict).click();
    await button(panel(page), "Supply material").click();
    await choose(button(page, "Choose or drop files"), [
      { name: "新报表.xlsx", mimeType: "application/zip", buffer },
    ]);
    await button(page, "Supply and check again").click();
    await button(page, "Replace the old one").click();
    await link(dialog(page), "1 Reopened").click();

    await expect(card(page, "To do", conflict)).toBeVisible();
    await expect(region(page, "History").getByRole("listitem")).toContainText([
      "Raised by check no. 1",
      "Resolved: it passed in check no. 2",
      "Manager supplied “新报表.xlsx”",
      "Reopened by check no. 3",
    ]);

    const results = region(page, "What the checks found").getByRole("listitem");
    await expect(results).toHaveText([/^Issue/, /^Passed/, /^Issue/]);
    await results.last().scrollIntoViewIfNeeded();
    await photograph(page, "reopened");

    const { runs } = await manager.api.runs.list.query({ projectId });
    await link(results, "Check no. 2").click();
    await expect(page).toHaveURL(new RegExp(`${runs[1]!.id}$`));
  });
});

test("a reviewer's decision stands until its evidence changes", async ({ server, openPage }) => {
  const { board, projectId, ...team } = await checkedProject(server);
  const [manager, reviewer] = [await openPage(team.manager), await openPage(team.reviewer)];
  await Promise.all([manager.goto(board), reviewer.goto(board)]);
  const reason = "=A parent guarantee covers the shortfall";

  await test.step("an answer outlasts a reload, and hands the finding to the reviewers", async () => {
    await card(manager, "To do", lowCover).click();
    await button(manager, "Answer").click();
    await field(manager, "Your answer").fill("The parent will guarantee it");
    await manager.reload();
    await button(manager, "Send the answer").click();

    await expect(card(reviewer, "To review", lowCover)).toContainText("Answered");
    await expect(button(manager, "Close…")).toHaveCount(0);
  });

  await test.step("a drop on a closed column asks why, and a stale refusal keeps what was typed", async () => {
    await card(reviewer, "To review", lowCover).dragTo(region(reviewer, "Resolved"));
    await reviewer.getByRole("radio", { name: "Accepted with mitigation" }).check();
    await field(reviewer, "Reason").fill(reason);

    await button(manager, "Answer again").click();
    await field(manager, "Your answer").fill("The guarantee is signed");
    await button(manager, "Send the answer").click();
    await expect(dialog(reviewer)).toContainText("The guarantee is signed");

    await button(reviewer, "Close finding").click();
    await expect(dialog(reviewer).getByRole("alert")).toContainText("has just changed");
    await expectAccessible(reviewer);
    await photograph(reviewer, "close");

    await button(reviewer, "Close finding").click();
    await expect(card(manager, "Resolved", lowCover)).toContainText(`Accepted with mitigation: ${reason}`);
  });

  await test.step("it survives an unchanged re-check, and flows into the export and the report", async () => {
    await check(team.manager, projectId);
    await expect(region(manager, "What the checks found")).toContainText("Check no. 2");
    await expect(card(manager, "Resolved", lowCover)).toBeVisible();
    expect((await exportedRows(reviewer)).at(-1)).toMatchObject({
      Status: "Resolved",
      Answer: "The guarantee is signed",
      Outcome: "Accepted with mitigation",
      Reason: reason,
    });

    await draft(team.manager, projectId);
    await link(manager, "Report").click();
    await expect(manager.getByRole("main")).toContainText(
      `Accepted with mitigation. The reviewer's reason: ${reason}`,
    );
  });

  await test.step("other terms ask again, with the old opinion at hand", async () => {
    await team.manager.api.scenarios.adopt.mutate({ projectId, terms: { amount: "5200万" }, seenVersion: 1 });
    await expect(card(reviewer, "To review", lowCover)).toContainText("Needs a fresh decision");
    await card(reviewer, "To review", lowCover).click();
    await expect(panel(reviewer).getByRole("status").first()).toContainText(reason);
    await photograph(reviewer, "asked-again");

    await button(reviewer, "Decide the same again").click();
    await expect(card(reviewer, "Resolved", lowCover)).toContainText(reason);
    await expect(region(reviewer, "What people decided").getByRole("listitem")).toHaveText([
      /Stands/,
      /No longer stands/,
    ]);
  });
});

test("a finding is raised by hand on what is selected, and can be for reviewers only", async ({
  server,
  openPage,
}) => {
  const { board, projectId, ...team } = await checkedProject(server);
  const materials = await team.manager.api.materials.list.query({ projectId });
  const pdf = materials.find(({ file }) => file.endsWith(".pdf"))!;
  const [manager, reviewer] = [await openPage(team.manager), await openPage(team.reviewer)];
  await Promise.all([
    manager.goto(board),
    reviewer.goto(`/projects/${projectId}/materials/${pdf.versionId}`),
  ]);
  const title = "The purpose looks doubtful";

  await test.step("on words in a PDF, and on a cell of another file", async () => {
    const words = reviewer.locator("[data-words] span", { hasText: "融资租赁申请书" }).first();
    await sweep(words);
    await photograph(reviewer, "selected");
    await button(reviewer, "Raise a finding on this").click();

    await field(reviewer, "Title").fill(title);
    await reviewer.getByRole("combobox", { name: "Cite a material" }).selectOption(statements);
    await dialog(reviewer).getByRole("cell", { name: "货币资金", exact: true }).click();
    await button(reviewer, "Add as evidence").click();
    await reviewer.getByRole("checkbox", { name: "Reviewers only" }).check();
    await photograph(reviewer, "raise");
    await button(reviewer, "Raise it").click();

    await view(reviewer, "Findings").click();
    await card(reviewer, "To do", title).click();
    await expect(panel(reviewer).getByRole("mark")).toHaveText(["融资租赁申请书", "货币资金"]);

    const [mark, print] = await Promise.all([
      panel(reviewer).getByRole("mark").first().boundingBox(),
      words.boundingBox(),
    ]);
    for (const side of ["x", "y", "width"] as const)
      expect(Math.abs(mark![side] - print![side])).toBeLessThan(4);
    await expectAccessible(reviewer);
    await photograph(reviewer, "raised");
  });

  await test.step("its place among the cards is shared among reviewers", async () => {
    const other = await openPage(team.reviewer);
    await other.goto(board);
    await card(reviewer, "To do", title).getByRole("link").press("Shift+ArrowUp");

    await expect(region(other, "To do").getByRole("link").nth(3)).toHaveText(title);
    await other.close();
  });

  await test.step("what is supplied for it is for reviewers, and a manager sees neither", async () => {
    const note = {
      name: "访谈记录.csv",
      mimeType: "text/csv",
      buffer: Buffer.from("question,answer\nwhy,unclear"),
    };

    await button(panel(reviewer), "Supply material").click();
    await choose(button(reviewer, "Choose or drop files"), [note]);
    await button(reviewer, "Supply and check again").click();
    await button(reviewer, "Done").click();
    await expect(link(panel(reviewer), note.name)).toBeVisible();

    await button(reviewer, "Other ways to add").click();
    await choose(reviewer.getByRole("menuitem", { name: "Add files for reviewers only" }), [
      { ...note, name: "走访记录.csv", buffer: Buffer.from("place,seen\nplant,idle") },
    ]);
    await expect
      .poll(() => team.reviewer.api.materials.list.query({ projectId }))
      .toHaveLength(materials.length + 2);

    expect(await team.manager.api.materials.list.query({ projectId })).toHaveLength(materials.length);
    expect(await exportedRows(manager)).toHaveLength(4);
    await expect(manager.getByRole("article")).toHaveCount(4);
  });

  await test.step("sharing says what it reveals", async () => {
    await pick(button(reviewer, "More actions"), "Share with all members");
    await expect(dialog(reviewer)).toContainText("Every member will see");
    await button(reviewer, "Share with all members").click();

    await card(manager, "To do", title).click();
    await expect(region(manager, "History").getByRole("listitem")).toHaveText([/^Reviewer shared it/]);
    await expect(panel(manager)).not.toContainText("访谈记录");
  });
});
