import { open } from "node:fs/promises";

/** Windows refuses to sync a folder, and journals its entries by itself. */
export const CAN_SYNC_FOLDERS = process.platform !== "win32";

/** Resolves once the file's content is on the disk. */
export function syncFile(path: string): Promise<void> {
  return sync(path, "r+");
}

/** Resolves once the names in the folder are on the disk. */
export async function syncFolder(path: string): Promise<void> {
  if (CAN_SYNC_FOLDERS) {
    await sync(path, "r");
  }
}

async function sync(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);

  try {
    await handle.sync();
  } finally {
    await handle.close();
  }
}
