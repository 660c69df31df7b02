import { canonical } from "@tieout/shared";
import { sourceNameSchema } from "@tieout/shared/components";
import { z } from "zod";

const name = sourceNameSchema.trim().min(1);
const path = z.string().trim().min(1).max(1000);

const common = z.object({
  /** All that may be read: views or tables in a database, files or subfolders in a folder, paths under an address. */
  views: z.array(name).min(1).max(100),
  /** For one company in one view. */
  maxRows: z.int().min(1).max(100_000).default(10_000),
  /** For one reading, from start to end. */
  seconds: z.int().min(1).max(300).default(30),
});

const server = common.extend({
  host: z.union([z.hostname(), z.ipv6()]),
  port: z.int().min(1).max(65_535),
  database: name,
  user: name,
  /** With the server's certificate checked. */
  tls: z.boolean().default(true),
});

/** An address returns to the browser, so it may have no part that could hold a credential. */
const addressSchema = z
  .url({ protocol: /^https?$/ })
  .max(1000)
  .refine((address) => !/[?#@]/.test(address));

const authSchema = z.discriminatedUnion("by", [
  z.object({ by: z.literal("none") }),
  z.object({ by: z.literal("bearer") }),
  z.object({ by: z.literal("basic"), user: name }),
  z.object({ by: z.literal("header"), header: name.regex(/^[\w-]+$/) }),
]);

const pagingSchema = z.discriminatedUnion("by", [
  z.object({ by: z.literal("none") }),
  /** A field of each answer holds the address of the next. */
  z.object({ by: z.literal("link"), field: name }),
  /** A parameter counts the pages from 1, until one is empty. */
  z.object({ by: z.literal("number"), parameter: name }),
]);

/** All of a connection but its secret. */
export const settingsSchema = z.discriminatedUnion("driver", [
  server.extend({ driver: z.literal("postgresql") }),
  server.extend({ driver: z.literal("mysql") }),
  common.extend({ driver: z.literal("sqlite"), path }),
  common.extend({ driver: z.literal("folder"), path }),
  common.extend({
    driver: z.literal("http"),
    address: addressSchema,
    auth: authSchema,
    /** The field of an answer that lists its records, such as `data.items`. Blank when the answer is the list. */
    recordsAt: sourceNameSchema.trim(),
    paging: pagingSchema,
  }),
]);
export type Settings = z.infer<typeof settingsSchema>;

/** What a driver is given. The secret is blank where there is none. */
export type Access<Driver extends Settings["driver"] = Settings["driver"]> = Settings & {
  driver: Driver;
  secret: string;
};

/** To whom, and how, a secret is sent. Null for a connection that takes none. */
export function destinationOf(settings: Settings): string | null {
  if (settings.driver === "http")
    return settings.auth.by === "none" ? null : canonical([settings.address, settings.auth]);
  if (!("host" in settings)) return null;

  const { driver, host, port, database, user, tls } = settings;
  return canonical([driver, host, port, database, user, tls]);
}
