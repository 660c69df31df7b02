import type { Access } from "../settings.ts";
import type { Driver } from "./driver.ts";

/** Each driver's library is loaded when a source first needs it. */
export async function openDriver(access: Access, signal: AbortSignal): Promise<Driver> {
  switch (access.driver) {
    case "postgresql":
      return (await import("./postgresql.ts")).openPostgresql(access, signal);
    case "mysql":
      return (await import("./mysql.ts")).openMysql(access, signal);
    case "sqlite":
      return (await import("./sqlite.ts")).openSqlite(access);
    case "folder":
      return (await import("./folder.ts")).openFolder(access);
    case "http":
      return (await import("./http.ts")).openHttp(access, signal);
  }
}
