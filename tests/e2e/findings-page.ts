import type { Page } from "@playwright/test";
import { check, demoFiles, projectOf, teamOn, uploadAll } from "../../server/src/testing.ts";

/** Demo B's four findings. */
export const conflict = /Total liabilities: the materials disagree/;
export const duplicate = /listed (twice|more than once)/;
export const noCashFlow = "No cash flow statement";
export const lowCover = /below the threshold/;

/** Demo project B's files, checked in a real project. */
export async function checkedProject(server: { url: string; key: string }, details: object = {}) {
  const team = await teamOn(server);
  const demo = await demoFiles("B");
  const projectId = await projectOf(team, { company: demo.company, ...details });

  await uploadAll(team.manager, projectId, demo.files);
  await check(team.manager, projectId);
  return { ...team, demo, projectId, board: `/projects/${projectId}/findings` };
}

export const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
export const panel = (page: Page) => page.getByRole("complementary", { name: "Finding" });
export const card = (page: Page, column: string, name: string | RegExp) =>
  region(page, column).getByRole("article", { name });
