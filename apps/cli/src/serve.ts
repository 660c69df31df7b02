import { readSettings, serve } from "@tieout/server";
import { fail, language, typedPath } from "./terminal.ts";

export async function serveCommand({ port, host, data }: { port?: string; host?: string; data?: string }) {
  const settings = readSettings({ port, host, dataFolder: data && typedPath(data) }, process.env);
  const serving = await serve(settings);

  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(
      signal,
      () =>
        void serving
          .close()
          .catch(fail)
          .finally(() => process.exit()),
    );
  }

  const words = {
    zh: `Tieout 已启动，数据保存在 ${settings.dataFolder}。\n打开以下链接进入演示或创建首个账号。链接含密钥，请勿外传：`,
    en: `Tieout is running, with its data in ${settings.dataFolder}.\nOpen this link to try the demo or create the first account. It holds a secret key:`,
  };
  console.log(`${words[language]}\n\n  ${serving.link}\n`);
}
