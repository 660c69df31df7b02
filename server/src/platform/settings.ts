import { resolve } from "node:path";
import { Refusal } from "@tieout/shared";
import { z } from "zod";

const settingsSchema = z.object({
  port: z.coerce.number().int().min(0).max(65_535).default(4270),
  host: z.string().default("127.0.0.1"),
  dataFolder: z.string().default("data"),
  databaseUrl: z.url({ protocol: /^postgres(ql)?$/ }).optional(),
  publicUrl: z.url({ protocol: /^https?$/ }).optional(),
  logLevel: z.enum(["debug", "info", "warn", "error", "silent"]).default("warn"),
});

export type Settings = z.infer<typeof settingsSchema>;

const variables: Record<keyof Settings, string> = {
  port: "PORT",
  host: "HOST",
  dataFolder: "TIEOUT_DATA",
  databaseUrl: "DATABASE_URL",
  publicUrl: "TIEOUT_URL",
  logLevel: "TIEOUT_LOG",
};

/** What is given outright wins over the environment, and an empty variable counts as unset. */
export function readSettings(
  given: Partial<Record<keyof Settings, string | number>>,
  environment: Record<string, string | undefined>,
): Settings {
  const keys = settingsSchema.keyof().options;
  const parsed = settingsSchema.safeParse(
    Object.fromEntries(keys.map((key) => [key, given[key] ?? (environment[variables[key]] || undefined)])),
  );
  if (parsed.success) return { ...parsed.data, dataFolder: resolve(parsed.data.dataFolder) };

  const names = keys
    .filter((key) => parsed.error.issues.some(({ path }) => path[0] === key))
    .map((key) => variables[key]);
  const reasons = parsed.error.issues.map(({ message }) => message).join("; ");
  throw new Refusal("invalid", "settings.invalid", {
    zh: `设置 ${names.join("、")} 无效（${reasons}）。`,
    en: `The setting ${names.join(", ")} is not valid (${reasons}).`,
  });
}
