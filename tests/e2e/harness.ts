import { AxeBuilder } from "@axe-core/playwright";
import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from "@playwright/test";
import { testStorage } from "../../server/src/platform/testing.ts";
import { type Client, spawnServer, teamOn } from "../../server/src/testing.ts";

export { expect };

type Server = Awaited<ReturnType<typeof spawnServer>>;

interface Fixtures {
  /**
   * Set it with `test.use` where tests change nothing outside their own projects, and never count on there being
   * no others. It saves each of them the start of a server, its readers and its team.
   */
  sharesServer: boolean;
  /** The built product, on an empty database of its own unless it is shared. */
  server: Server;
  /** Opens a page in a new browser profile, in English unless told otherwise, signed in if given a client. */
  openPage(client?: Client, options?: BrowserContextOptions): Promise<Page>;
}

async function startServer() {
  const storage = await testStorage();
  const server = await spawnServer(storage);

  return { server, remove: () => server.stop().then(() => storage.remove()) };
}

export const test = base.extend<Fixtures, { sharedServer: () => Promise<Server> }>({
  sharesServer: [false, { option: true }],

  // Playwright replaces a worker whose test fails, so a failure leaves nothing to the next test.
  sharedServer: [
    async ({}, use) => {
      let started: Awaited<ReturnType<typeof startServer>> | undefined;

      await use(async () => {
        started ??= await startServer();
        // Whichever test comes first finds the same accounts as the others.
        await teamOn(started.server);
        return started.server;
      });
      await started?.remove();
    },
    { scope: "worker" },
  ],

  async server({ sharesServer, sharedServer }, use) {
    if (sharesServer) return use(await sharedServer());

    const { server, remove } = await startServer();
    await use(server);
    await remove();
  },

  async openPage({ browser, server }, use) {
    const contexts: BrowserContext[] = [];
    const crashes: string[] = [];

    await use(async (client, options) => {
      const viewport = { width: 1280, height: 800 };
      const context = await browser.newContext({
        baseURL: server.url,
        locale: "en-GB",
        viewport,
        ...options,
      });
      contexts.push(context);
      context.on("weberror", (crash) => crashes.push(crash.error().message));

      for (const cookie of client?.cookie.split("; ") ?? []) {
        const [name, value] = cookie.split("=");
        await context.addCookies([{ name: name!, value: value!, url: server.url }]);
      }

      return context.newPage();
    });

    for (const context of contexts) await context.close();
    expect(crashes).toEqual([]);
  },
});

/** Fails on any serious fault of accessibility in what the page now shows. */
export async function expectAccessible(page: Page) {
  // Every rule still runs. Axe's other mode opens a second page, for the sake of frames from other origins.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await axe.analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");

  expect(
    serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${page.url()}: ${id}: ${html}`)),
  ).toEqual([]);
}

/** Kept with the test's results, for a person to look at. */
export function photograph(page: Page, name: string) {
  return page.screenshot({ path: test.info().outputPath(`${name}.png`), animations: "disabled" });
}
