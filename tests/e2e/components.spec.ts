import type { Page } from "@playwright/test";
import { check, projectOf, teamOn } from "../../server/src/testing.ts";
import { expect, expectAccessible, photograph, test } from "./harness.ts";

const machines = "设备名称,出厂编号,评估价值（万元）\n数控车床,SN-1,2700\n数控车床,SN-2,2700";
const coverage = "asset.value_coverage";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });

async function openLibrary(page: Page) {
  await page.goto("/");
  await page.getByRole("button", { name: /account/i }).click();
  await page.getByRole("menuitem", { name: "Rules and templates" }).click();
}

test("rule owners change a threshold, add a rule and roll back, and no earlier run changes", async ({
  server,
  openPage,
}) => {
  const team = await teamOn(server);
  const { manager, reviewer } = team;
  const projectId = await projectOf(team, { name: "Lathes" });
  await manager.upload(projectId, "清单.csv", machines);

  const recordOf = (runId: string) => manager.api.runs.get.query({ projectId, runId });
  async function run() {
    const record = await recordOf((await check(manager, projectId)).id);
    return { record, results: Object.fromEntries(record.checks.map(({ code, result }) => [code, result])) };
  }

  // Assets of 5,400 万 against 5,000 万 give 108%.
  const first = await run();
  expect(first.results[coverage]).toBe("issue");

  const editor = await openPage(manager);
  const colleague = await openPage(reviewer);

  await test.step("a lone rule owner is told why they need another, and names one", async () => {
    await openLibrary(editor);
    await expect(editor.getByText("You are the only rule owner")).toBeVisible();
    await photograph(editor, "library");
    await expectAccessible(editor);

    await editor.getByRole("link", { name: "Open People" }).click();
    await Promise.all([
      editor.waitForResponse(/setRuleOwner/),
      field(editor, "Reviewer is a rule owner").click(),
    ]);
    await photograph(editor, "people");
    await editor.goBack();
  });

  await test.step("a new threshold outlives a reload with the server out of reach", async () => {
    await editor.getByRole("link", { name: "Leased assets", exact: true }).first().click();
    await button(editor, "Draft a new version").click();
    await expect(button(editor, "Discard")).toBeVisible();

    await editor.route(/components\.save/, (route) => route.abort());
    await editor.getByRole("textbox", { name: /Least asset value ÷ amount financed/ }).fill("105%");
    await expect(editor.getByText("Kept in this browser")).toBeVisible();
    await editor.reload();
    await editor.unroute(/components\.save/);

    await expect(editor.getByText("Saved", { exact: true })).toBeVisible();
    await photograph(editor, "draft");
    await expectAccessible(editor);
  });

  await test.step("a new rule is written in a form, and a slip in it is pointed out", async () => {
    await editor.getByRole("tab", { name: /^Rules/ }).click();
    await button(editor, "Add a rule").click();

    const form = editor.getByRole("tabpanel");
    const fill = (name: string, text: string) => form.getByLabel(name, { exact: true }).fill(text);
    await fill("Name, in Chinese", "至少三项设备");
    await fill("Name, in English", "There are at least three assets");
    await fill("Code", "asset.few");
    await fill("Finding's title, in Chinese", "仅有 {asset_count} 项设备");
    await fill("Finding's title, in English", "Only {asset_count} assets are leased");
    await fill("Passes when", "asset_cuont >= 3");

    const problems = editor.getByRole("region", { name: "Problems" });
    await expect(problems).toContainText("It uses asset_cuont");
    await photograph(editor, "problem");
    await fill("Passes when", "asset_count >= 3");
    await expect(problems).toContainText("Nothing stands in the way");

    await button(editor, "Try on this project").click();
    await expect(editor.getByRole("dialog")).toContainText("Only 2 assets are leased");
    await photograph(editor, "trial");
    await editor.keyboard.press("Escape");
  });

  await test.step("its editor cannot publish it, and a colleague can, with a reason", async () => {
    await button(editor, "Review and publish").click();
    await expect(editor.getByRole("dialog")).toContainText("you cannot publish it. Ask one of: Reviewer.");
    await expect(button(editor, "Publish as unproven")).toBeDisabled();
    expect((await run()).results).toEqual(first.results);

    await openLibrary(colleague);
    await colleague.getByRole("region", { name: "Drafts waiting" }).getByRole("link").click();
    await button(colleague, "Review and publish").click();
    await expect(colleague.getByRole("dialog")).toContainText(/120(\.0+)?% → 105(\.0+)?%/);
    await photograph(colleague, "publish");
    await expectAccessible(colleague);

    await button(colleague, "Publish as unproven").click();
    await expect(colleague.getByRole("dialog")).toContainText("Required");
    await field(colleague, "Why publish with too few cases").fill("The credit committee set this in March.");
    await button(colleague, "Publish as unproven").click();
    await expect(
      colleague.getByText("too few cases to prove it. The reason: The credit committee"),
    ).toBeVisible();
    await photograph(colleague, "version");
    await expectAccessible(colleague);
  });

  const second = await run();
  expect(second.results).toEqual({ ...first.results, [coverage]: "pass", "asset.few": "issue" });
  expect(second.record.components.filter(({ unproven }) => unproven)).toHaveLength(1);
  expect(await recordOf(first.record.id)).toEqual(first.record);

  await test.step("rolling back restores the old results, and says who and why", async () => {
    await colleague.getByRole("link", { name: /Superseded/ }).click();
    await button(colleague, "Roll back to this").click();
    await field(colleague, "Reason").fill("The committee changed its mind.");
    await colleague.getByRole("button", { name: /Roll back to version/ }).click();

    await expect(colleague.getByRole("region", { name: "History" })).toContainText(
      /Reviewer rolled back to version \d+The committee changed its mind/,
    );
  });

  expect((await run()).results).toEqual(first.results);
  expect(await recordOf(second.record.id)).toEqual(second.record);
});
