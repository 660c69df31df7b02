import { closeSync, openSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import { Refusal } from "@tieout/shared";

/**
 * Creates the data folder and takes it for this server, until the returned function is called. The lock is
 * the operating system's, so it ends with the process however that dies.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const { tryLock } = await import("fs-native-extensions");
  await mkdir(folder, { recursive: true, mode: 0o700 });

  // A bare descriptor, because a FileHandle is closed when it is garbage collected.
  let descriptor: number | undefined = openSync(join(folder, "lock"), "a+", 0o600);

  if (!tryLock(descriptor)) {
    closeSync(descriptor);
    throw new Refusal("conflict", "data_folder.in_use", {
      zh: `另一个 Tieout 正在使用数据文件夹 ${resolve(folder)}。请先停止它，或用 --data 指定其他文件夹。`,
      en: `Another Tieout server is using the data folder ${resolve(folder)}. Stop it, or choose another folder with --data.`,
    });
  }

  return () => {
    if (descriptor !== undefined) {
      closeSync(descriptor);
      descriptor = undefined;
    }

    return Promise.resolve();
  };
}
