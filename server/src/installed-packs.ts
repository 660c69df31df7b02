import { createRequire } from "node:module";
import { dirname } from "node:path";
import { loadPack, type Packs } from "./packs/index.ts";

const installed = ["leasing"];

export async function loadInstalledPacks(): Promise<Packs> {
  const require = createRequire(import.meta.url);
  const packs = await Promise.all(
    installed.map((id) => loadPack(dirname(require.resolve(`#packs/${id}/pack.yaml`)))),
  );

  return Object.fromEntries(packs.map((pack) => [pack.id, pack]));
}
