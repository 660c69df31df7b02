import { schemaVersion } from "@tieout/editor/version";
import { moveCaret } from "./caret.ts";
import { expect, test } from "./report-page.ts";

test.use({ sharesServer: true });

test("what is typed offline merges with what others typed meanwhile", async ({ report }) => {
  const manager = await report.open(report.manager);
  const reviewer = await report.open(report.reviewer);

  await manager.goOffline();
  await manager.type("Typed on the train. ", "Home");
  await reviewer.type("Typed at the desk. ", "Home");
  await reviewer.saved();
  await expect(manager.status).toContainText("Offline");
  await expect(reviewer.text).not.toContainText("train");

  await manager.page.context().setOffline(false);
  await manager.saved();

  for (const { text } of [manager, reviewer]) {
    await expect(text).toContainText("Typed on the train.");
    await expect(text).toContainText("Typed at the desk.");
  }
});

test("what is typed offline outlives its tab", async ({ report }) => {
  const closed = await report.open(report.manager);
  await closed.goOffline();
  await closed.type("Typed before the lid shut. ", "Home");
  await closed.page.close();

  await closed.page.context().setOffline(false);
  await (await report.open(closed)).saved();

  await expect((await report.open(report.viewer)).text).toContainText("Typed before the lid shut.");
});

test("text that missed a lock comes back as a suggestion, which a reviewer accepts", async ({ report }) => {
  const manager = await report.open(report.manager);
  const reviewer = await report.open(report.reviewer);

  await manager.goOffline();
  await manager.type("The site visit is done. ", "Home");
  await reviewer.button("Confirm").click();
  await expect(reviewer.section).toContainText("Confirmed by Reviewer");
  await manager.page.context().setOffline(false);

  for (const { text, suggestions } of [manager, reviewer]) {
    await expect(suggestions).toHaveText([/Manager.*The site visit is done\./]);
    await expect(text.getByRole("insertion")).toHaveText("The site visit is done. ");
    await expect(text).not.toBeEditable();
  }
  await manager.saved();

  await reviewer.button("Accept").click();
  await reviewer.page.getByRole("textbox", { name: "Reason" }).fill("It was typed in time");
  await reviewer.page.getByRole("button", { name: "Accept and unlock" }).click();

  for (const { text, suggestions } of [manager, reviewer]) {
    await expect(suggestions).toHaveCount(0);
    await expect(text).toBeEditable();
    await expect(text).toContainText("The site visit is done.");
  }
});

test("a copy from before a lock is found on a later visit, and is kept until the server has it", async ({
  report,
}) => {
  const closed = await report.open(report.manager);
  const reviewer = await report.open(report.reviewer);
  await closed.goOffline();
  await closed.type("Left on the laptop. ", "Home");
  await closed.page.close();

  await reviewer.button("Confirm").click();
  await reviewer.button("Unlock").click();
  await reviewer.page.getByRole("textbox", { name: "Reason" }).fill("One more thing");
  await reviewer.page.getByRole("dialog").getByRole("button", { name: "Unlock" }).click();
  await expect(reviewer.text).toBeEditable();

  const browser = closed.page.context();
  await browser.setOffline(false);
  await browser.route(/reports\.recover/, (route) => route.abort());
  const unlucky = await report.open(closed);
  await expect(unlucky.page.getByText("Any edits in it are still here")).toBeVisible();
  await unlucky.page.close();

  await browser.unrouteAll();
  await report.open(closed);
  await expect(reviewer.suggestions).toHaveText([/Left on the laptop\./]);
});

test("text typed into a paragraph that someone else deleted comes back as a suggestion", async ({
  report,
}) => {
  const manager = await report.open(report.manager);
  const reviewer = await report.open(report.reviewer);
  await reviewer.type("A first paragraph\nA second paragraph\n", "Home");
  await expect(manager.text).toContainText("A second paragraph");

  await manager.goOffline();
  await manager.type("Worth keeping", "Home");
  await reviewer.type("", "Home");
  await moveCaret(reviewer.text, "Shift+ArrowDown");
  await reviewer.page.keyboard.press("Backspace");
  await expect(reviewer.text).not.toContainText("A first paragraph");
  await reviewer.saved();
  await manager.page.context().setOffline(false);

  await expect(reviewer.suggestions).toHaveText([/Manager.*Worth keeping/]);
});

test("a page from an older version asks for a reload, and keeps what was typed in it", async ({ report }) => {
  const manager = await report.open(report.manager);
  await manager.goOffline();
  await manager.type("Typed during the upgrade. ", "Home");

  // From here until the reload, the page names version 0 when it asks for a document.
  await manager.page.evaluate((version) => {
    const { send } = WebSocket.prototype;
    const signIn = [2, 0, 1, version.charCodeAt(0)];

    WebSocket.prototype.send = function (message) {
      if (message instanceof Uint8Array) {
        const body = message.subarray(message[0]! + 1);
        if (signIn.every((byte, index) => body[index] === byte)) body[3] = "0".charCodeAt(0);
      }
      send.call(this, message);
    };
  }, String(schemaVersion));
  await manager.page.context().setOffline(false);

  await expect(manager.status).toHaveText("Not saved");
  await expect(manager.text).not.toBeEditable();
  await manager.button("Reload").click();
  await expect((await report.open(report.viewer)).text).toContainText("Typed during the upgrade.");
});
