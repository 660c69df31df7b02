import { closeSync, openSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { Refusal } from "@tieout/shared";

interface FileLocks {
  tryLock: (descriptor: number) => boolean;
}

/** A bare descriptor, because a FileHandle is closed when it is garbage collected. */
async function openLockFile(folder: string): Promise<number> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    return openSync(join(folder, "lock"), "a+", 0o600);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Refusal("invalid", "data_folder.unwritable", {
      zh: `无法写入数据文件夹 ${resolve(folder)}（${code}）。请用 --data 指定其他文件夹。`,
      en: `Cannot write to the data folder ${resolve(folder)} (${code}). Choose another with --data.`,
    });
  }
}

/**
 * Creates the data folder and takes it for this server, until the returned function is called. The lock is
 * the operating system's, so it ends with the process however that dies.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  // Pinned to 1.5, which has no types: 1.6 crashes Node 20.
  // oxlint-disable-next-line typescript/no-unsafe-assignment
  const { tryLock }: FileLocks = createRequire(import.meta.url)("fs-native-extensions");
  let descriptor: number | undefined = await openLockFile(folder);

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
