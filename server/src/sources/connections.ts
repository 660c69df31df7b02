import { realpath } from "node:fs/promises";
import { isAbsolute } from "node:path";
import { Refusal } from "@tieout/shared";
import { z } from "zod";
import { keptSecret } from "../access/index.ts";
import { type Connection, type Db, type Domain, fromJson } from "../platform/index.ts";
import { Failure } from "./failures.ts";
import { isolatedSource } from "./isolated.ts";
import { isWithin } from "./places.ts";
import { type Access, destinationOf, type Settings, settingsSchema } from "./settings.ts";
import type { Tasks } from "./tasks.ts";
import { createVault } from "./vault.ts";

/** A connection as the admin typed it. Without a secret, it keeps the one that it has. */
export const draftSchema = z.object({
  name: z.string().trim().min(1).max(80),
  settings: settingsSchema,
  secret: z.string().max(8000).optional(),
});
type Draft = z.infer<typeof draftSchema>;

/** The only holder of the key. A secret leaves it for a source's process, and for nowhere else. */
export interface Connections {
  /** The demo has none. */
  list(
    domain: Domain,
  ): Promise<{ name: string; settings: Settings; needsSecret: boolean; updatedAt: Date }[]>;
  save(draft: Draft, isNew: boolean, userId: string): Promise<void>;
  /** The source that a draft would be. */
  preview(draft: Draft, signal: AbortSignal): Promise<Tasks>;
  open(domain: Domain, name: string, signal: AbortSignal): Promise<Tasks>;
}

const refusals = {
  secret: {
    zh: "请输入密码或令牌。地址、账号或加密方式改变后，原有的不会再被使用。",
    en: "Type the password or token. A saved one is never sent to a changed address or account, or in another way.",
  },
  path: {
    zh: "请填写 Tieout 所在服务器上已存在的完整路径，且不得与 Tieout 的数据目录重叠。",
    en: "Give a full path that exists on Tieout's server, and that neither holds nor lies in Tieout's data folder.",
  },
  name: { zh: "已有同名的连接，请换一个名称。", en: "Another connection has this name. Choose another." },
};

function refusal(field: keyof typeof refusals): Refusal {
  return new Refusal("invalid", `connection.${field}`, refusals[field]);
}

/** The data folder holds every project's files, and admin rights open no project. */
async function demandElsewhere(path: string, dataFolder: string): Promise<void> {
  const real = isAbsolute(path) ? await realpath(path).catch(() => null) : null;
  const own = await realpath(dataFolder);

  if (real === null || isWithin(own, real) || isWithin(real, own)) throw refusal("path");
}

export async function openConnections(db: Db, dataFolder: string): Promise<Connections> {
  const vault = createVault(await keptSecret(dataFolder, "source-key"));

  /** Null when the row has no secret that may be sent where these settings would send it. */
  function secretFor(settings: Settings, row: Connection | null): string | null {
    const destination = destinationOf(settings);
    if (destination === null) return "";

    return row?.secret ? vault.open(row.secret, destination) : null;
  }

  async function accessOf({ name, settings, secret: typed }: Draft): Promise<Access> {
    if ("path" in settings) await demandElsewhere(settings.path, dataFolder);

    const secret = typed ?? secretFor(settings, await db.connection.findUnique({ where: { name } }));
    if (secret === null) throw refusal("secret");
    return { ...settings, secret };
  }

  return {
    async list(domain) {
      if (domain !== "real") return [];

      return (await db.connection.findMany({ orderBy: { name: "asc" } })).map((row) => {
        const settings = fromJson<Settings>(row.settings);
        return {
          name: row.name,
          settings,
          needsSecret: secretFor(settings, row) === null,
          updatedAt: row.updatedAt,
        };
      });
    },

    async save(draft, isNew, updatedById) {
      const { name, settings } = draft;
      const { secret } = await accessOf(draft);
      const destination = destinationOf(settings);
      const data = { name, settings, updatedById, secret: destination && vault.seal(secret, destination) };

      if (!isNew) await db.connection.upsert({ where: { name }, create: data, update: data });
      else if (!(await db.connection.createMany({ data, skipDuplicates: true })).count) throw refusal("name");
    },

    preview: async (draft, signal) => isolatedSource(draft.name, await accessOf(draft), signal),

    async open(domain, name, signal) {
      const row = domain === "real" ? await db.connection.findUnique({ where: { name } }) : null;
      if (!row) throw new Failure("unconnected");

      const settings = fromJson<Settings>(row.settings);
      const secret = secretFor(settings, row);
      if (secret === null) throw new Failure("unconnected");

      return isolatedSource(name, { ...settings, secret }, signal);
    },
  };
}
