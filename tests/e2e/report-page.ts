import type { Page } from "@playwright/test";
import { type Client, draft, projectOf, teamOn } from "../../server/src/testing.ts";
import { typeAt } from "./caret.ts";
import { test as base, expect } from "./harness.ts";

export { expect };

/** The parts of the Report tab that belong to one section, found as a screen reader would find them. */
function partsOf(page: Page, title: string) {
  const section = page.getByRole("region", { name: title, exact: true });
  const text = section.getByRole("textbox");
  const status = page.getByRole("status", { name: "Save status" });

  return {
    page,
    section,
    text,
    status,
    suggestions: section.getByRole("complementary", { name: "Suggestions" }).getByRole("listitem"),
    button: (name: string) => section.getByRole("button", { name, exact: true }),
    saved: () => expect(status).toHaveText("Saved"),
    type: (words: string, where: "Home" | "End" = "End") => typeAt(text, where, words),

    async goOffline() {
      await page.context().setOffline(true);
      await expect(status).toContainText("Offline");
    },
  };
}

export type ReportPage = ReturnType<typeof partsOf>;

interface Drafted extends Awaited<ReturnType<typeof teamOn>> {
  projectId: string;
  sectionId: string;
  /** Opens the report at a section, for this person in a new browser, or in a new tab of an earlier one. */
  open(who: Client | ReportPage): Promise<ReportPage>;
}

export const test = base.extend<{ report: Drafted }>({
  async report({ server, openPage }, use) {
    const team = await teamOn(server);
    const projectId = await projectOf(team);
    const sections = await draft(team.manager, projectId);
    const { id: sectionId, title } = sections[0]!;

    async function open(who: Client | ReportPage) {
      const page = "page" in who ? await who.page.context().newPage() : await openPage(who);
      await page.goto(`/projects/${projectId}/report/${sectionId}`);

      const parts = partsOf(page, title);
      await expect(parts.text).toBeVisible();
      return parts;
    }

    await use({ ...team, projectId, sectionId, open });
  },
});
