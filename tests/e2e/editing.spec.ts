import { joinAs } from "../../server/src/collab/testing.ts";
import { sectionsOf, until } from "../../server/src/testing.ts";
import { focus, moveCaret } from "./caret.ts";
import { expect, type ReportPage, test } from "./report-page.ts";

test.use({ sharesServer: true });

const blockIds = ({ text }: ReportPage) =>
  text.locator("p, li, ul").evaluateAll((blocks) => blocks.map((block) => block.getAttribute("data-id")));

test("opening a report writes nothing, and each section can be confirmed as it is shown", async ({
  report,
}) => {
  const { page, saved } = await report.open(report.reviewer);
  const sections = await sectionsOf(report.reviewer, report.projectId);
  await page.addInitScript(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (key.startsWith("tieout/unsaved/")) throw new Error(`Opening made an edit: ${key}`);
      setItem.call(this, key, value);
    };
  });
  await page.reload();

  for (const { title } of sections) {
    const section = page.getByRole("region", { name: title, exact: true });
    await section.getByRole("textbox").focus();
    await section.getByRole("button", { name: "Confirm" }).click();
    await expect(section).toContainText("Confirmed by Reviewer");
  }

  await saved();
  await expect(page.getByRole("navigation", { name: "Outline" })).toContainText(
    `${sections.length} of ${sections.length} confirmed`,
  );
});

test("a figure survives copy and paste, opens by keyboard, and every block keeps an id of its own", async ({
  report,
}) => {
  const manager = await report.open(report.manager);
  const reviewer = await report.open(report.reviewer);
  const { keyboard } = manager.page;
  const amounts = reviewer.text.getByRole("button", { name: "CNY 50.00 million" });
  const before = await amounts.count();

  await manager.type("", "Home");
  await moveCaret(manager.text, "Shift+End");
  await keyboard.press("ControlOrMeta+c");
  await manager.type("One two\n", "Home");
  await moveCaret(manager.text, "ArrowUp");
  await keyboard.press("ControlOrMeta+v");
  await keyboard.type("\n- item\nanother");

  await expect(amounts).toHaveCount(before + 1);
  await expect(reviewer.text).toContainText("another");
  const ids = await blockIds(reviewer);
  expect(ids).not.toContain(null);
  expect(new Set(ids).size).toBe(ids.length);

  await amounts.first().press("Enter");
  await expect(reviewer.page.getByRole("dialog")).toContainText("CNY 50.00 million");
  await reviewer.page.keyboard.press("Escape");
  await expect(amounts.first()).toBeFocused();
  expect(await blockIds(reviewer)).toEqual(ids);
});

test("undo takes back my own typing and nobody else's, under a named caret", async ({ report }) => {
  const manager = await report.open(report.manager);
  const reviewer = await report.open(report.reviewer);

  await manager.type("Mine. ", "Home");
  await expect(reviewer.text.getByText("Manager", { exact: true })).toBeVisible();
  await reviewer.type("Theirs. ", "Home");
  await expect(manager.text).toContainText("Theirs.");
  await manager.page.getByRole("button", { name: "Undo" }).click();

  await expect(reviewer.text).not.toContainText("Mine.");
  await expect(reviewer.text).toContainText("Theirs.");
  await expect(manager.page.getByRole("list", { name: "Also here" })).toHaveText("Reviewer");
});

test("a list that lost all of its items in a merge does not stop the editor", async ({ report }) => {
  const manager = await report.open(report.manager);
  await manager.type("\n", "Home");
  await manager.type("- one\ntwo", "Home");
  await expect(manager.text.getByRole("listitem")).toHaveCount(2);
  await manager.saved();

  const [{ documentId }] = await sectionsOf(report.reviewer, report.projectId);
  const other = await joinAs(report.reviewer, documentId).whenSaved();
  const body = other.doc.getXmlFragment("default");
  const blocks = body.length;
  body.get(0).delete(0, 2);
  await until(() => body.length === blocks - 1);
  other.close();

  await manager.type("Still typing. ", "Home");
  await expect((await report.open(report.viewer)).text).toContainText("Still typing.");
});

test("pasted formatting and a new table are confirmed as shown, and exported", async ({ report }) => {
  const { page, text, type, button, section } = await report.open(report.reviewer);
  const html = `<h2>Visit</h2><ol start="3" type="a"><li><b>Seen</b> <a href="x">here</a><br><s>no</s></li></ol>
    <table><tr><td colspan="2" width="90" align="right"><span data-figure="{">12</span></td></tr><tr><td>a</td></tr></table>`;

  await type("", "Home");
  await text.evaluate((editor, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/html", pasted);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, html);
  await type("", "Home");
  await page.getByRole("button", { name: "Insert table" }).click();
  await page.getByRole("button", { name: "Add row below" }).click();
  await button("Confirm").click();

  await expect(section).toContainText("Confirmed by Reviewer");
  await expect(text.getByRole("table")).toHaveCount(3);
  await expect(text.getByRole("cell", { name: "12", exact: true })).toHaveAttribute("colspan", "2");

  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export" }).click();
  expect((await download).suggestedFilename()).toMatch(/\.docx$/);
});

test("a word composed in an input method and the caret after it are unharmed by a colleague's typing", async ({
  report,
}) => {
  const manager = await report.open(report.manager);
  const inputMethod = await manager.page.context().newCDPSession(manager.page);
  await manager.type("Start:", "Home");
  await manager.saved();

  const reviewer = await report.open(report.reviewer);
  const witness = await report.open(report.viewer);
  await focus(reviewer.text);

  for (const [index, text] of ["k", "ke", "ke'h", "ke'hu"].entries()) {
    const caret = { selectionStart: text.length, selectionEnd: text.length };
    await inputMethod.send("Input.imeSetComposition", { text, ...caret });
    await expect(reviewer.text).toContainText(text);

    await reviewer.page.keyboard.type(String(index));
    await expect(witness.text).toContainText("0123".slice(0, index + 1));
  }
  await inputMethod.send("Input.insertText", { text: "客户" });
  await expect(manager.text).toContainText("0123");
  await manager.page.keyboard.type(".");

  for (const { text } of [manager, reviewer])
    await expect(text).toHaveText(/^0123(Reviewer)?Start:客户\.(Manager)?[A-Z]/);
});

test("my caret follows its words when a colleague splits their paragraph and joins it again", async ({
  report,
}) => {
  const manager = await report.open(report.manager);
  await manager.type("Mine", "Home");
  await manager.saved();

  const reviewer = await report.open(report.reviewer);
  await focus(reviewer.text);
  await reviewer.page.keyboard.type("Theirs");
  await expect(manager.text).toContainText("Theirs");

  await reviewer.page.keyboard.press("Enter");
  await expect(manager.text.locator("p").first()).toHaveText("Theirs");
  await manager.page.keyboard.type("1");
  await expect(reviewer.text.locator("p").nth(1)).toHaveText(/^Mine1/);

  await reviewer.page.keyboard.press("Backspace");
  await expect(manager.text.locator("p").first()).toContainText("Mine1");
  await manager.page.keyboard.type("2");
  await expect(reviewer.text.locator("p").first()).toHaveText(/^TheirsMine12/);
});

test("a section that starts with a table opens with its caret in the first cell", async ({ report }) => {
  const manager = await report.open(report.manager);
  await manager.type("", "Home");
  await manager.page.getByRole("button", { name: "Insert table" }).click();
  await expect(manager.text.locator("> :first-child table")).toBeVisible();
  await manager.saved();

  const messages: string[] = [];
  manager.page.on("console", (message) => messages.push(message.text()));
  await manager.page.reload();
  await focus(manager.text);
  await manager.page.keyboard.type("Corner");

  await expect(manager.text.locator("th").first()).toHaveText("Corner");
  expect(messages).toEqual([]);
});
