import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { Refusal } from "@tieout/shared";
import { pino } from "pino";
import { lockFolder, openDatabase, type Settings } from "./platform/index.ts";

export interface Serving {
  url: string;
  /** Holds the key that admits a newcomer. */
  link: string;
  key: string;
  close(): Promise<void>;
}

const checkout = join(dirname(createRequire(import.meta.url).resolve("#manifest")), "..");
const webFolder = join(checkout, "apps/web/dist");
const demoFolder = join(checkout, "fixtures/dist/demo");

function refuseAddress(error: NodeJS.ErrnoException, { host, port }: Settings): never {
  if (error.code === "EADDRINUSE") {
    throw new Refusal("conflict", "serve.port", {
      zh: `端口 ${port} 已被占用。请停止占用它的程序，或用 --port 另选端口。`,
      en: `Port ${port} is already in use. Stop the program that is using it, or choose another with --port.`,
    });
  }

  throw new Refusal("invalid", "serve.address", {
    zh: `无法监听 ${host}:${port}（${error.code}）。请用 --host 或 --port 另选地址。`,
    en: `Cannot listen on ${host}:${port} (${error.code}). Choose another address with --host or --port.`,
  });
}

function urlOf({ address, family, port }: AddressInfo): string {
  if (address === "0.0.0.0" || address === "::") return `http://localhost:${port}`;
  return `http://${family === "IPv6" ? `[${address}]` : address}:${port}`;
}

/** Runs the whole product in this process. If any part fails to start, those before it are closed again. */
export async function serve(settings: Settings): Promise<Serving> {
  const { dataFolder, host, port } = settings;
  const log = pino({ level: settings.logLevel, base: null }, process.stderr);
  const opened: (() => Promise<void>)[] = [await lockFolder(dataFolder)];

  async function close(): Promise<void> {
    for (const closeOne of opened.splice(0).reverse()) await closeOne();
  }

  try {
    // The embedded database starts on its own thread while this one loads the rest of the code.
    const opening = openDatabase({ folder: dataFolder, url: settings.databaseUrl });
    const loading = Promise.all([import("./app.ts"), import("./http/server.ts")]);
    await Promise.allSettled([opening, loading]);

    const database = await opening;
    opened.push(() => database.close());
    const [{ openApp }, { createHttp }] = await loading;

    const app = await openApp({ database, dataFolder, demoFolder, log });
    opened.push(() => app.close());

    const http = await createHttp(app, settings, webFolder, log);
    opened.push(() => http.close());
    await http.listen({ host, port }).catch((error: NodeJS.ErrnoException) => refuseAddress(error, settings));

    const url = settings.publicUrl
      ? new URL(settings.publicUrl).origin
      : urlOf(http.server.address() as AddressInfo);
    return { url, link: `${url}/?key=${app.key.text}`, key: app.key.text, close };
  } catch (error) {
    await close();
    throw error;
  }
}
