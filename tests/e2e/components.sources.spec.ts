import { attachment, company, httpSource, publish, publishDraft } from "../../server/src/sources/testing.ts";
import { projectOf, teamOn } from "../../server/src/testing.ts";
import { expect, expectAccessible, photograph, test } from "./harness.ts";
import { button, dialog, link, row } from "./materials-page.ts";

test("an admin connects a service, a rule owner maps it, and a manager's check follows its records", async ({
  server,
  openPage,
}) => {
  const erp = await httpSource();
  const team = await teamOn(server);
  const page = await openPage(team.manager, { reducedMotion: "reduce" });
  const labelled = (name: string) => page.getByLabel(name, { exact: true });

  async function look(name: string) {
    await expectAccessible(page);
    await photograph(page, name);
  }

  await test.step("the admin tests a connection before saving it", async () => {
    await page.goto("/connections");
    await button(page, "New connection").click();
    await labelled("Name").fill("ERP");
    await labelled("Kind").selectOption("http");
    await labelled("Address").fill(erp.settings.address);
    await labelled("Paging").selectOption("link");
    await labelled("Field with the next page's address").fill("next");
    await labelled("Field that lists the records").fill("data.items");
    await labelled("Allowed views").fill("figures\npapers\nabsent");
    await labelled("Password or token").fill(erp.secret);
    await button(page, "Test").click();
    await expect(labelled("Test results")).toContainText(/company, period, code, amount.*HTTP 404/);
    await look("connection");
    await button(page, "Save").click();

    await expect(dialog(page)).toBeHidden();
    await photograph(page, "connections");
    await button(page, "ERP").click();
    await expect(labelled("Password or token")).toHaveValue("");
    await labelled("Address").fill(`${erp.settings.address}/v2`);
    await button(page, "Save").click();
    await expect(dialog(page).getByRole("alert")).toContainText("Type the password");
  });

  await test.step("a rule owner maps a view from its columns", async () => {
    await publish(team, "erp", "ERP", { connection: "ERP", attachments: erp.attachments });
    await page.goto("/components");
    await button(page, "New").click();
    await dialog(page).getByLabel("Kind", { exact: true }).selectOption("data_card");
    await labelled("Name, in Chinese").fill("财务报表");
    await labelled("Name, in English").fill("Statements");
    await labelled("Id").fill("erp.statements");
    await button(page, "Create a draft").click();

    await page.getByRole("combobox", { name: "Data source" }).selectOption("erp");
    await labelled("View").selectOption("figures");
    await labelled("Column that picks a company").click();
    await page.getByRole("option", { name: "company", exact: true }).click();
    await labelled("Column for the period").fill("period");
    await labelled("Column for the item's code").fill("code");
    await labelled("Column for the amount").fill("amount");
    await labelled("Unit").selectOption("4");

    const items = { A100: "Total assets", L100: "Total liabilities", E100: "Total equity" };
    for (const [index, [code, name]] of Object.entries(items).entries()) {
      await page.keyboard.press("Escape");
      await button(page, "Add an item").click();
      await labelled(`Code ${index + 1}`).fill(code);
      await labelled(`Item ${index + 1}`).fill(name);
      await page.getByRole("option", { name, exact: true }).click();
    }
    await expect(page.getByText("Nothing stands in the way of publishing.")).toBeVisible();
    await expect(page.getByText("Saved", { exact: true })).toBeVisible();
    await look("card");
    await publishDraft(team, page.url().split("/").at(-1)!);
  });

  await test.step("the manager imports it, and a failed reading leaves it standing", async () => {
    const projectId = await projectOf(team);
    const records = row(page, `Statements - ${company}.xlsx`);
    await page.goto(`/projects/${projectId}/materials`);
    await button(page, "Import from a source").click();
    await expect(labelled("Its name or number in the source")).toHaveValue(company);
    await look("import");
    await button(page, "Import").click();
    await expect(records).toContainText(/3 figures.*From ERP · read/);

    await button(records, "Attachments").click();
    await button(page, `Import ${attachment.name}`).click();
    await expect(dialog(page)).toContainText("Imported");
    await photograph(page, "attachments");
    await page.keyboard.press("Escape");

    erp.tables.figures[2][3] = "7000.25";
    await button(records, "Read now").click();
    await expect(page.getByText("are a new version")).toBeVisible();

    await erp.remove();
    await button(page, "Check").click();
    await expect(records).toContainText("these records still stand. The source could not be reached");
    await look("materials");

    await page.goto(`/projects/${projectId}/materials`);
    await link(records, /^Statements/).click();
    await expect(page.getByRole("figure")).toContainText(/From ERP · read.*7000\.25/);
    await photograph(page, "records");
  });
});
