import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { dataCardSchema } from "@tieout/shared/components";
import { createConnection } from "mysql2/promise";
import { Client } from "pg";
import { runOn, testFolder } from "../platform/testing.ts";
import type { Team } from "../testing.ts";
import { type Settings, settingsSchema } from "./settings.ts";

export const company = "示例机械有限公司";
export const awkward = `O'Neil "&" Sons; --`;

const types = { period: "DATE", amount: "DECIMAL(24,4)", worth: "DECIMAL(18,2)" };
const isNumber = (column: string) => column === "amount" || column === "worth";

/** The same tables for every kind of source. Assets differ from liabilities and equity, and a machine is listed twice. */
export const tables: Record<string, (string | null)[][]> = {
  figures: [
    ["company", "period", "code", "amount"],
    [company, "2025-12-31", "A100", "10000.5"],
    [company, "2025-12-31", "L100", "6000"],
    [company, "2025-12-31", "E100", "3000.25"],
    [company, "2025-12-31", "X999", null],
    ["acme", "2024-12-31", "A100", "1"],
    ["ACME", "2024-12-31", "A100", "2"],
    [awkward, "2024-12-31", "A100", "3"],
  ],
  machines: [
    ["company", "name", "serial", "worth"],
    [company, "数控车床", "SN-1", "2700"],
    [company, "=1+1", "SN-2", "2700.1"],
    [company, "数控车床", "sn 1", "2700"],
  ],
  // SQLite keeps such digits only as text.
  exact: [
    ["company", "period", "amount"],
    [company, "2024-02-29", "12345678901234567890.1234"],
  ],
  salaries: [["company"], [company]],
};

export const attachment = { name: "合同.txt", bytes: Buffer.from("融资租赁合同\n") };

export interface TestSource {
  settings: Settings;
  secret: string;
  /** What this source calls a table. */
  view: (table: string) => string;
  attachments: { view: string; keyColumn: string; nameColumn: string; contentColumn: string };
  /** Runs SQL as the database's owner. */
  run?: (sql: string) => Promise<Record<string, unknown>[]>;
  remove: () => Promise<unknown>;
}

const allowed = ["figures", "machines", "exact", "papers", "absent"];
const papers = { view: "papers", keyColumn: "company", nameColumn: "name", contentColumn: "content" };

function schemaOf(
  blob: string,
  bytes: (hex: string) => string,
  typeOf: (table: string, column: string) => string,
) {
  const literal = (value: string | null) => (value === null ? "NULL" : `'${value.replaceAll("'", "''")}'`);

  return [
    ...Object.entries(tables).flatMap(([table, [header, ...rows]]) => [
      `CREATE TABLE ${table} (${header!.map((column) => `${column} ${typeOf(table, column!)}`).join()})`,
      `INSERT INTO ${table} VALUES ${rows.map((row) => `(${row.map(literal).join()})`).join()}`,
    ]),
    `CREATE TABLE papers (company VARCHAR(99), name VARCHAR(99), content ${blob})`,
    `INSERT INTO papers VALUES ('${company}', '${attachment.name}', ${bytes(attachment.bytes.toString("hex"))})`,
  ].join(";\n");
}

const sqlType = (_table: string, column: string) => types[column as keyof typeof types] ?? "VARCHAR(99)";
const hexLiteral = (hex: string) => `X'${hex}'`;

function serverSource(driver: string, url: URL, database: string) {
  const { hostname: host, port, username: user, password: secret } = url;
  const settings = { driver, host, port: Number(port), database, user, tls: false, views: allowed };

  return { settings: settingsSchema.parse(settings), secret, view: String, attachments: papers };
}

const newName = () => `tieout_source_${randomUUID().slice(0, 8)}`;

export async function postgresqlSource(address: string): Promise<TestSource> {
  const [url, database] = [new URL(address), newName()];
  await runOn(address, `CREATE DATABASE ${database}`);

  url.pathname = database;
  const client = new Client(url.href);
  await client.connect();
  await client.query(schemaOf("BYTEA", (hex) => `'\\x${hex}'`, sqlType));
  await client.query(`ALTER DATABASE ${database} SET DateStyle = 'SQL, DMY'`);

  return {
    ...serverSource("postgresql", url, database),
    run: async (sql) => (await client.query(sql)).rows,
    remove: () => client.end().then(() => runOn(address, `DROP DATABASE ${database} WITH (FORCE)`)),
  };
}

export async function mysqlSource(address: string): Promise<TestSource> {
  const database = newName();
  const client = await createConnection({
    uri: address,
    multipleStatements: true,
    allowPublicKeyRetrieval: true,
  });
  await client.query(
    `CREATE DATABASE ${database}; USE ${database}; ${schemaOf("BLOB", hexLiteral, sqlType)}`,
  );

  return {
    ...serverSource("mysql", new URL(address), database),
    run: async (sql) => (await client.query(sql))[0] as Record<string, unknown>[],
    remove: () => client.query(`DROP DATABASE ${database}`).then(() => client.end()),
  };
}

export async function sqliteSource(): Promise<TestSource> {
  const { folder, remove } = await testFolder();
  const path = join(folder, "books.db");
  const database = new DatabaseSync(path);

  // It stays open, so what is read is still in the write-ahead log.
  database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF");
  database.exec(
    schemaOf("BLOB", hexLiteral, (table, column) => (table === "exact" ? "TEXT" : sqlType(table, column))),
  );

  return {
    settings: settingsSchema.parse({ driver: "sqlite", path, views: allowed }),
    secret: "",
    view: String,
    attachments: papers,
    run: async (sql) => database.prepare(sql).all(),
    remove: async () => (database.close(), remove()),
  };
}

export function csvOf(rows: (string | null)[][]): string {
  return rows.map((row) => row.map((cell) => `"${(cell ?? "").replaceAll('"', '""')}"`).join()).join("\n");
}

export async function folderSource(): Promise<TestSource & { path: string }> {
  const { folder, remove } = await testFolder();
  const path = join(folder, "exports");
  const view = (table: string) => (table === "papers" ? table : `${table}.csv`);

  await mkdir(join(path, "papers", company), { recursive: true });
  await writeFile(join(path, "papers", company, attachment.name), attachment.bytes);
  for (const [table, rows] of Object.entries(tables)) await writeFile(join(path, view(table)), csvOf(rows));

  return {
    path,
    settings: settingsSchema.parse({ driver: "folder", path, views: allowed.map(view) }),
    secret: "",
    view,
    attachments: { ...papers, keyColumn: "folder", contentColumn: "path" },
    remove,
  };
}

type Handler = (url: URL, response: ServerResponse, request: IncomingMessage) => unknown;

/** A server on this machine, which keeps the requests that it gets. */
export async function listen(handle: Handler) {
  const requests: IncomingMessage[] = [];
  const server = createServer((request, response) => {
    requests.push(request);
    handle(new URL(request.url!, address), response, request);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const { port } = server.address() as AddressInfo;
  const address = `http://127.0.0.1:${port}`;
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  return { address, port, requests, close };
}

/** Pages of two records, of every company whichever was asked for. Its `tables` and `handle` can be changed. */
export async function httpSource() {
  const secret = `token-${randomUUID()}`;
  const papersTable = [
    ["company", "name", "content"],
    [company, attachment.name, "files/1"],
  ];
  const state = {
    tables: { ...structuredClone(tables), papers: papersTable } as typeof tables,
    handle: null as Handler | null,
  };

  const server = await listen((url, response, request) => {
    if (state.handle) return state.handle(url, response, request);
    if (request.headers.authorization !== `Bearer ${secret}`)
      return response.writeHead(401).end(`Bad token: ${request.headers.authorization}`);
    if (url.pathname === "/api/files/1") return response.end(attachment.bytes);

    const [header, ...rows] = state.tables[url.pathname.replace("/api/", "")] ?? [];
    if (!header) return response.writeHead(404).end();

    const from = Number(url.searchParams.get("from"));
    const field = (value: string | null, index: number) =>
      `"${header[index]}": ${isNumber(header[index]!) ? value : JSON.stringify(value)}`;
    const items = rows.slice(from, from + 2).map((row) => `{${row.map(field).join()}}`);
    const next = from + 2 < rows.length ? `"?from=${from + 2}"` : null;
    return response.end(`{"data": {"items": [${items.join()}]}, "next": ${next}}`);
  });

  const settings = settingsSchema.parse({
    driver: "http",
    address: `${server.address}/api`,
    auth: { by: "bearer" },
    recordsAt: "data.items",
    paging: { by: "link", field: "next" },
    views: allowed,
  });
  const { requests, close: remove } = server;
  return Object.assign(state, { settings, secret, view: String, attachments: papers, requests, remove });
}

/** Each kind of source. A database server's is null unless the environment gives its address. */
export function everySource(): [name: string, open: (() => Promise<TestSource>) | null][] {
  const { TEST_DATABASE_URL: postgresql, TEST_MYSQL_URL: mysql } = process.env;

  return [
    ["a folder", folderSource],
    ["HTTP", httpSource],
    ["SQLite", sqliteSource],
    ["PostgreSQL (TEST_DATABASE_URL)", postgresql ? () => postgresqlSource(postgresql) : null],
    ["MySQL (TEST_MYSQL_URL)", mysql ? () => mysqlSource(mysql) : null],
  ];
}

const money = { unit: { value: 4 }, currency: { value: "CNY" } };

export function figuresCard(view = "figures", source = "books") {
  const items = { A100: "total_assets", L100: "total_liabilities", E100: "total_equity" };
  const columns = { periodColumn: "period", itemColumn: "code", valueColumn: "amount" };
  const mapping = { form: "long", ...columns, ...money, scope: { value: "unspecified" }, items };

  return dataCardSchema.parse({ source, view, keyColumn: "company", mapping });
}

export function machinesCard(view = "machines", source = "books") {
  const fields = { name: "name", serial: "serial", appraised_value: "worth" };
  const mapping = { form: "register", register: "assets", fields, ...money };

  return dataCardSchema.parse({ source, view, keyColumn: "company", mapping });
}

/** The manager drafts a source or a card, or its next version, and has it published. */
export async function publish(team: Team, id: string, title: string, body: object) {
  const [kind, dependencies] = "source" in body ? ["data_card", [body.source]] : ["data_source", []];
  const text = JSON.stringify({
    id,
    kind,
    version: 1,
    title: { zh: title, en: title },
    effectiveFrom: "2026-01-01",
    dependencies,
    body,
  });
  const { draftId } = await team.manager.api.components.import.mutate({ pack: "leasing", text });
  await publishDraft(team, draftId);
}

/** The outsider serves as the second rule owner. */
export async function publishDraft({ manager, outsider }: Team, draftId: string) {
  await manager.api.access.setRuleOwner.mutate({ userId: outsider.id, isRuleOwner: true });
  const { hash, replaces } = await outsider.api.components.review.query({ draftId });
  await outsider.api.components.publish.mutate({ draftId, hash, replaces, reason: "A new source" });
}
