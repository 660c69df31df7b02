import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { basename } from "node:path";
import { pipeline } from "node:stream";
import type { Page } from "@playwright/test";
import { demoFiles, draft, projectOf, teamOn, uploadAll } from "../../server/src/testing.ts";
import { card, checkedProject, conflict, duplicate, noCashFlow, panel, region } from "./findings-page.ts";
import { expect, expectAccessible, photograph, test } from "./harness.ts";
import { button, pick } from "./materials-page.ts";

test.use({ sharesServer: true });

/** A way to the server that a test can cut, while the server goes on for everyone else. */
async function networkTo(port: number) {
  const sockets: Socket[] = [];
  let isCut = false;

  const relay = createServer((browser) => {
    sockets.push(browser);
    if (isCut) browser.destroy();
    else pipeline(browser, connect(port, "127.0.0.1"), browser, () => browser.destroy());
  });
  await once(relay.listen(0, "127.0.0.1").unref(), "listening");

  return {
    url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`,
    cut() {
      isCut = true;
      for (const socket of sockets) socket.destroy();
    },
    mend: () => void (isCut = false),
    close: () => relay.close(),
  };
}

test("two people see the board change together", async ({ server, openPage }) => {
  const { board, ...team } = await checkedProject(server);
  const [manager, reviewer] = [await openPage(team.manager), await openPage(team.reviewer)];
  await Promise.all([manager.goto(board), reviewer.goto(board)]);

  await test.step("by dragging", async () => {
    await card(manager, "To do", noCashFlow).dragTo(region(manager, "Awaiting material"));
    await expect(card(reviewer, "Awaiting material", noCashFlow)).toBeVisible();
  });

  await test.step("by keyboard, with the focus following the card", async () => {
    await card(manager, "To do", conflict).getByRole("button", { name: "Move" }).press("Enter");
    await expect(manager.getByRole("menuitem", { name: "Resolved" })).toBeDisabled();
    await manager.getByRole("menuitem", { name: "To review" }).press("Enter");

    await expect(card(manager, "To review", conflict).getByRole("link")).toBeFocused();
    await expect(card(reviewer, "To review", conflict)).toBeVisible();
  });

  await test.step("the order in a column is shared, and a card moves by its arrow keys", async () => {
    const titles = (page: Page) => region(page, "To review").getByRole("link");

    await card(manager, "To do", duplicate).dragTo(card(manager, "To review", conflict), {
      targetPosition: { x: 40, y: 4 },
    });
    await expect(titles(reviewer)).toHaveText([duplicate, conflict]);

    await titles(reviewer).first().press("Shift+ArrowDown");
    await expect(titles(manager)).toHaveText([conflict, duplicate]);
    await reviewer.keyboard.press("Shift+ArrowLeft");
    await expect(card(manager, "Awaiting material", duplicate)).toBeVisible();

    await expect(card(reviewer, "Awaiting material", duplicate).getByRole("link")).toBeFocused();
    await reviewer.keyboard.press("ArrowRight");
    await expect(titles(reviewer)).toBeFocused();
  });

  await test.step("a conflict opens with both sources in view", async () => {
    await card(reviewer, "To review", conflict).click();

    await expect(panel(reviewer).getByRole("mark")).toHaveCount(2);
    for (const mark of await panel(reviewer).getByRole("mark").all()) await expect(mark).toBeInViewport();
  });

  await test.step("an owner is given", async () => {
    await button(reviewer, "Owner: Unassigned").click();
    await reviewer.getByRole("menuitem", { name: "Manager" }).click();

    await expect(card(manager, "To review", conflict)).toContainText("Manager");
    await expect(button(reviewer, "Owner: Manager")).toBeVisible();
  });

  await test.step("filters and the list's sorting are kept in the address", async () => {
    await pick(button(reviewer, /^Severity/), "Low");
    await button(manager, "List").click();
    await button(manager, "Severity").click();
    await button(manager, "Severity").click();
    await manager.reload();
    await expect(manager.getByRole("rowheader").first()).toHaveText(conflict);
    await expectAccessible(manager);
    await photograph(manager, "list");

    await button(manager, "Mine").click();
    await expect(manager.getByRole("rowheader")).toHaveText([conflict]);
    await button(manager, "Board").click();
    await expect(manager.getByRole("article")).toHaveCount(1);
  });

  await test.step("closing takes a reason", async () => {
    await button(reviewer, "Status: To review").click();
    await reviewer.getByRole("menuitem", { name: "Not applicable" }).click();
    await button(reviewer, "Close finding").click();
    await expect(reviewer.getByRole("dialog")).toContainText("Required");

    await reviewer.getByRole("textbox", { name: "Reason" }).fill("The loan was repaid");
    await button(reviewer, "Close finding").click();

    await expect(card(manager, "Not applicable", conflict)).toContainText("The loan was repaid");
    await expect(region(reviewer, "History")).toContainText("Reviewer closed it as “Not applicable”");
  });
});

test("a board that was cut off says so, and catches up", async ({ server, openPage }) => {
  const { board, projectId, manager, reviewer } = await checkedProject(server);
  const network = await networkTo(server.port);
  const page = await openPage(reviewer, { baseURL: network.url });

  const [finding] = (await manager.api.findings.list.query({ projectId })).filter(
    ({ title }) => title.en === noCashFlow,
  );
  const seen = { projectId, findingId: finding!.id, revision: finding!.revision };

  await page.goto(board);
  await expect(card(page, "To do", noCashFlow)).toBeVisible();
  await manager.api.findings.move.mutate({ ...seen, to: "awaiting_material" });
  await expect(card(page, "Awaiting material", noCashFlow)).toBeVisible();

  network.cut();
  await expect(page.getByText("The connection to the server is lost")).toBeVisible();
  await manager.api.findings.move.mutate({ ...seen, revision: seen.revision + 1, to: "to_review" });

  network.mend();
  await expect(card(page, "To review", noCashFlow)).toBeVisible();
  await expect(page.getByText("The connection to the server is lost")).toBeHidden();
  network.close();
});

test("unreadable files are listed with their reasons, and the others are read", async ({
  server,
  openPage,
}) => {
  const team = await teamOn(server);
  const { company, files } = await demoFiles("B");
  const projectId = await projectOf(team, { company });
  const page = await openPage(team.manager);
  await page.goto(`/projects/${projectId}/findings`);

  const good = await Promise.all(files.map(async (path) => [basename(path), await readFile(path)] as const));
  const bad = [
    ["empty.xlsx", Buffer.alloc(0), /is empty/],
    ["cut.docx", good.find(([name]) => name.endsWith(".docx"))![1].subarray(0, 900), /is cut short/],
    ["tool.exe", Buffer.from("MZ\0\0\x01\x02"), /XLSX/i],
  ] as const;

  const chooser = page.waitForEvent("filechooser");
  await button(page, "Add materials").click();
  await (await chooser).setFiles(
    [...bad, ...good].map(([name, buffer]) => ({ name, buffer, mimeType: "application/octet-stream" })),
  );

  await page.getByRole("link", { name: "Open the materials" }).click();
  const row = (name: string) => page.getByRole("rowgroup", { name });
  for (const [name] of good)
    await expect(row(name).getByRole("cell", { name: "Read", exact: true })).toBeVisible();
  for (const [name, , reason] of bad) {
    await expect(row(name)).toContainText("Unreadable");
    await expect(row(name)).toContainText(reason);
  }

  await button(page, "Check").click();
  await expect(region(page, "Steps of the check")).toContainText(`${good.length} read, 3 unreadable`);
  await page.getByRole("link", { name: /^Findings/ }).click();
  await expect(card(page, "To do", conflict)).toBeVisible();
});

test("a change of role shows at once, and so does the loss of access", async ({ server, openPage }) => {
  const { board, ...team } = await checkedProject(server);
  const [manager, reviewer] = [await openPage(team.manager), await openPage(team.reviewer)];
  await Promise.all([manager.goto(board), reviewer.goto(board)]);
  await expect(button(reviewer, "Check")).toBeEnabled();

  await button(manager, "Members").click();
  await manager.getByRole("combobox", { name: "Role of Reviewer" }).selectOption("Viewer");
  await expect(button(reviewer, "Check")).toBeDisabled();
  await expect(button(reviewer, "Check")).toHaveAccessibleDescription(/managers and reviewers/);
  await expect(card(reviewer, "To do", conflict).getByRole("button")).toHaveCount(0);

  await button(manager, "Remove Reviewer").click();
  await expect(reviewer.getByRole("alert")).toContainText("You do not have access to this project");
  await expect(reviewer.getByRole("article")).toHaveCount(0);

  await reviewer.reload();
  await expect(reviewer.getByRole("alert")).toContainText("You do not have access to this project");
});

test("the first load is under 300 KB, compressed", async ({ openPage }) => {
  const page = await openPage();
  await page.goto("/");
  await expect(button(page, "Sign in")).toBeVisible();

  const sizes = await page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map((entry) => (entry as PerformanceResourceTiming).encodedBodySize),
  );
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(300 * 1024);
});

for (const [locale, colorScheme] of [
  ["zh-CN", "light"],
  ["en-GB", "dark"],
] as const) {
  test(`no screen has a serious fault of accessibility or writes to the console: ${locale}, ${colorScheme}`, async ({
    server,
    openPage,
  }) => {
    const { board, projectId, manager } = await checkedProject(server);
    const findings = await manager.api.findings.list.query({ projectId });
    const materials = await manager.api.materials.list.query({ projectId });
    const pdf = materials.find(({ file }) => file.endsWith(".pdf"))!;
    await draft(manager, projectId);

    const options = { locale, colorScheme, reducedMotion: "reduce" } as const;
    const [stranger, page] = [await openPage(undefined, options), await openPage(manager, options)];
    const messages: string[] = [];
    for (const each of [stranger, page]) each.on("console", (message) => messages.push(message.text()));

    /** `ready` selects something that the screen shows only once it has loaded. */
    async function expectSound(on: Page, path: string, ready: string) {
      await on.goto(path);
      await expect(on.locator(ready).first()).toBeVisible();
      await expectAccessible(on);
    }

    await expectSound(stranger, "/", "form");
    await expectSound(stranger, server.link, "li button");
    expect(stranger.url()).not.toContain(server.key);

    await expectSound(page, "/", "table");
    await expectSound(page, "/people", "table");
    await expectSound(page, `/projects/${projectId}`, "table");
    await expectSound(page, `/projects/${projectId}/scenarios`, "table");
    await expectSound(page, `/projects/${projectId}/experience`, "nav");
    await expectSound(page, `${board}/${findings.find(({ title }) => conflict.test(title.en))!.id}`, "mark");
    await expectSound(page, board, "article");
    await expectSound(page, `/projects/${projectId}/report`, "section:last-of-type [data-figure]");
    await expectSound(page, `/projects/${projectId}/materials/${pdf.versionId}`, "canvas");

    await page.locator("main input[data-cell]").first().click();
    await page.reload();
    await expect(page.locator("mark").first()).toBeInViewport();
    expect(messages).toEqual([]);
  });
}

test("a mistyped company name is pointed out, and put right in one click", async ({ server, openPage }) => {
  const team = await teamOn(server);
  const { company, files } = await demoFiles("B");
  const projectId = await projectOf(team, { company: "Lanchuan" });
  await uploadAll(
    team.manager,
    projectId,
    files.filter((path) => path.includes("财务报表")),
  );

  const page = await openPage(team.manager);
  await page.goto(`/projects/${projectId}`);
  await expect(page.getByText(`figures for “${company}”, and none for “Lanchuan”`)).toBeVisible();

  await button(page, "Use the name in the materials").click();
  await expect(button(page, "Use the name in the materials")).toBeHidden();
  await button(page, "Check").click();
  await expect(page.getByRole("main")).toContainText("CNY 360.26 million");
});
