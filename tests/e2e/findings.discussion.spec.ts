import type { Page } from "@playwright/test";
import { projectOf, teamOn } from "../../server/src/testing.ts";
import { expect, expectAccessible, photograph, test } from "./harness.ts";

test.use({ sharesServer: true });

const title = "Who owns the lathe?";
const notes = (page: Page) => page.getByRole("textbox", { name: "Notes for all members" });
const comments = (page: Page) => page.getByRole("region", { name: "Comments" });

test("a manager and a reviewer work out a finding in notes and comments", async ({ server, openPage }) => {
  const team = await teamOn(server);
  const projectId = await projectOf(team);
  const { id: findingId } = await team.manager.api.findings.write.mutate({
    projectId,
    title,
    detail: "",
    severity: "high",
    evidence: [],
  });
  const board = `/projects/${projectId}/findings`;

  let manager = await openPage(team.manager);
  const reviewer = await openPage(team.reviewer);
  await manager.goto(`${board}/${findingId}`);

  await test.step("a mention, picked by keyboard, waits on the reviewer's home page until it is opened", async () => {
    await manager.getByRole("textbox", { name: "Write a comment" }).pressSequentially("@r");
    await expect(manager.getByRole("listbox").getByRole("option")).toHaveCount(3);
    await expectAccessible(manager);
    await manager.keyboard.press("ArrowDown");
    await manager.keyboard.press("Enter");
    await manager.keyboard.insertText("is <b>this</b> enough?");
    await manager.keyboard.press("Control+Enter");
    await expect(manager.getByRole("article", { name: title })).toContainText("1 comment");

    const mention = reviewer.getByRole("link", { name: "Manager: @Reviewer is <b>this</b> enough?" });
    await reviewer.goto("/");
    await expect(mention).toBeVisible();
    await photograph(reviewer, "home");

    const seen = reviewer.waitForResponse(/comments\.markSeen/);
    await mention.click();
    await expect(comments(reviewer).getByText("is <b>this</b> enough?")).toBeInViewport();
    await seen;
    await reviewer.goBack();
    await expect(reviewer.getByRole("heading", { name: "Waiting for me" })).toBeVisible();
    await expect(mention).toBeHidden();
    await reviewer.goForward();
  });

  await test.step("both type into the notes, one of them through an input method", async () => {
    await notes(manager).fill("发票：");
    await expect(notes(reviewer)).toHaveValue("发票：");

    const inputMethod = await manager.context().newCDPSession(manager);
    await inputMethod.send("Input.imeSetComposition", { text: "kehu", selectionStart: 4, selectionEnd: 4 });
    await notes(reviewer).press("Control+Home");
    await reviewer.keyboard.type("1. ");
    await expect(reviewer.getByText("Saved")).toHaveCount(2);
    await expect(notes(reviewer)).toHaveValue("1. 发票：");

    await inputMethod.send("Input.insertText", { text: "客户" });
    for (const page of [manager, reviewer]) await expect(notes(page)).toHaveValue("1. 发票：客户");
  });

  await test.step("what is typed offline arrives with the next visit to the board", async () => {
    const browser = manager.context();
    await browser.setOffline(true);
    await expect(manager.getByText("Offline. Kept in this browser")).toBeVisible();
    await manager.keyboard.insertText("已寄出");
    await manager.close();

    await browser.setOffline(false);
    manager = await browser.newPage();
    await manager.goto(board);
    await expect(notes(reviewer)).toHaveValue("1. 发票：客户已寄出");
  });

  await test.step("a comment for reviewers cannot mention the manager, who never sees it", async () => {
    await comments(reviewer).getByRole("checkbox", { name: "Reviewers only" }).check();
    await reviewer.getByRole("textbox", { name: "Write a comment" }).fill("I doubt @Manager");
    await expect(reviewer.getByText("Manager cannot read this comment")).toBeVisible();
    await expect(reviewer.getByRole("listbox")).toBeHidden();
    await reviewer.keyboard.press("Control+Enter");
    await expect(comments(reviewer).getByRole("listitem")).toHaveCount(2);
    await photograph(reviewer, "discussion");

    await manager.getByRole("link", { name: title }).click();
    await manager.getByRole("button", { name: "Edit or withdraw this comment" }).click();
    await manager.getByRole("menuitem", { name: "Edit" }).click();
    await expect(manager.getByRole("textbox", { name: "Your comment" })).toBeFocused();
    await manager.getByRole("textbox", { name: "Your comment" }).fill("The invoice is on its way.");
    await manager.keyboard.press("Control+Enter");

    await expect(comments(reviewer)).toContainText("The invoice is on its way.");
    await expect(comments(manager).getByRole("listitem")).toHaveCount(1);
    await expect(manager.getByRole("textbox", { name: "Notes for reviewers only" })).toBeHidden();
  });
});
