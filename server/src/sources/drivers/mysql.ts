import { type Connection, createConnection, type RowDataPacket } from "mysql2/promise";
import type { Access } from "../settings.ts";
import type { Driver } from "./driver.ts";
import { killOnAbort, sqlDriver } from "./sql.ts";

async function connect({
  host,
  port,
  database,
  user,
  secret,
  tls,
  seconds,
}: Access<"mysql">): Promise<Connection> {
  const connection = await createConnection({
    host,
    port,
    database,
    user,
    password: secret,
    ssl: tls ? { rejectUnauthorized: true, verifyIdentity: true } : undefined,
    // Without TLS, which only the admin can turn off, MySQL takes a password under a key that it sends unsigned.
    allowPublicKeyRetrieval: !tls,
    charset: "utf8mb4",
    flags: ["-LOCAL_FILES"],
    rowsAsArray: true,
    connectTimeout: seconds * 1000,
  });

  // A lost connection also fails the query in hand, which reports it.
  return connection.on("error", () => undefined);
}

const asText = (expression: string) => `CAST(${expression} AS CHAR)`;
const asBytes = (expression: string) => `CAST(${asText(expression)} AS BINARY)`;

export async function openMysql(access: Access<"mysql">, signal: AbortSignal): Promise<Driver> {
  const connection = await connect(access);
  await connection.query(`SET SESSION max_execution_time = ${access.seconds * 1000}`);
  await connection.query("START TRANSACTION READ ONLY");

  const unwatch = killOnAbort(signal, async () => {
    const other = await connect(access);
    await other.query("KILL QUERY ?", [connection.threadId]).finally(() => other.end());
  });

  return sqlDriver({
    quote: "`",
    asText,
    // The first comparison can use an index, but it ignores case and accents, and takes any word for the number 0.
    equals: (expression, bind) => `${expression} = ${bind()} AND ${asBytes(expression)} = ${asBytes(bind())}`,
    placeholder: () => "?",

    async query(sql, values) {
      signal.throwIfAborted();
      const [rows, fields] = await connection.execute<RowDataPacket[][]>(sql, values);
      return { columns: fields.map(({ name }) => name), rows };
    },

    async close() {
      await unwatch();
      connection.destroy();
    },
  });
}
