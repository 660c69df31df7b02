import { inspect } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { until } from "../testing.ts";
import { isolatedSource } from "./isolated.ts";
import { layoutOf } from "./layout.ts";
import { sheetOf } from "./sheet.ts";
import { openSource } from "./source.ts";
import { attachment, awkward, company, everySource, figuresCard, listen, machinesCard } from "./testing.ts";

const never = new AbortController().signal;
const failsAs = (reason) => expect.objectContaining({ reason });

const skipped = everySource().flatMap(([name, open]) => (open ? [] : name));
if (skipped.length > 0)
  process.stderr.write(`Skipped for want of a server: sources on ${skipped.join(" and ")}\n`);

for (const [name, open] of everySource()) {
  describe.skipIf(!open)(`the contract, on ${name}`, () => {
    let made;
    beforeAll(async () => void (made = await open()));
    afterAll(() => made.remove());

    const access = (changes = {}) => ({ ...made.settings, secret: made.secret, ...changes });
    const source = (changes = {}) => openSource(access(changes), never);
    const query = (table, columns, key = company) => ({
      view: made.view(table),
      keyColumn: "company",
      key,
      columns,
    });
    const read = async (...asked) => (await source().read(query(...asked))).rows;

    test("tests each allowed view, and describes its columns", async () => {
      const tested = await source().test();

      expect(tested[0]).toEqual({
        view: made.view("figures"),
        columns: ["company", "period", "code", "amount"],
      });
      expect(tested.filter((each) => "text" in each)).toMatchObject([
        { view: made.view("absent"), text: { en: expect.stringContaining("lacks the table") } },
      ]);
    });

    test("gives a card the same sheet as every other source does", async () => {
      const figures = await read("figures", ["company", "period", "code", "amount"]);
      const machines = await read("machines", ["company", "name", "serial", "worth"]);

      expect(sheetOf(layoutOf(figuresCard(), []), figures).slice(1)).toEqual([
        [company, "2025-12-31", "A100", "10000.50"],
        [company, "2025-12-31", "E100", "3000.25"],
        [company, "2025-12-31", "L100", "6000.00"],
        [company, "2025-12-31", "X999", null],
      ]);
      expect(sheetOf(layoutOf(machinesCard(), ["appraised_value"]), machines).slice(1)).toEqual([
        [company, "=1+1", "SN-2", "2700.10"],
        [company, "数控车床", "SN-1", "2700.00"],
        [company, "数控车床", "sn 1", "2700.00"],
      ]);
    });

    test("keeps every digit, and the day of a date", async () => {
      expect(await read("exact", ["period", "amount"])).toEqual([
        ["2024-02-29", "12345678901234567890.1234"],
      ]);
    });

    test("takes a key as text, and matches it exactly", async () => {
      const counts = [];
      for (const key of ["acme", awkward, "Acme", "' OR ''='", "%", "0"])
        counts.push((await read("figures", ["code"], key)).length);

      expect(counts).toEqual([1, 1, 0, 0, 0, 0]);
    });

    test("reads no view that is not allowed, and no column that is not there", async () => {
      await expect(read("salaries", ["company"])).rejects.toEqual(failsAs("notAllowed"));
      await expect(source().describe({ view: made.view("salaries") })).rejects.toEqual(failsAs("notAllowed"));
      await expect(read("figures", ['code" FROM salaries --'])).rejects.toEqual(failsAs("column"));
    });

    test("reads up to the row limit, and past it nothing", async () => {
      const machines = query("machines", ["name"]);

      expect((await source({ maxRows: 3 }).read(machines)).rows).toHaveLength(3);
      await expect(source({ maxRows: 2 }).read(machines)).rejects.toEqual(failsAs("rows"));
    });

    test("has one version for the same records, and another for others", async () => {
      const versionOf = async (key) => (await source().read(query("figures", ["amount"], key))).version;

      expect(await versionOf("acme")).toBe(await versionOf("acme"));
      expect(await versionOf("acme")).not.toBe(await versionOf("ACME"));
    });

    test("lists and gives a company's attachments alone", async () => {
      const [ours, theirs] = [company, "acme"].map((key) => ({
        ...made.attachments,
        key,
        name: attachment.name,
      }));

      expect(await source().listAttachments(ours)).toEqual([attachment.name]);
      expect(await source().listAttachments(theirs)).toEqual([]);
      expect(await source().readAttachments(theirs)).toEqual([]);

      const files = await source().readAttachments(ours);
      expect(files.map((bytes) => Buffer.from(bytes))).toEqual([attachment.bytes]);
    });

    test.runIf(!/folder|SQLite/.test(name))("repeats no secret when it is refused", async () => {
      const failure = await source({ secret: "wrong-secret" })
        .read(query("figures", ["code"]))
        .catch((error) => error);

      expect(failure.reason).toBe("denied");
      expect(inspect(failure)).not.toContain("wrong-secret");
    });

    if (name === "SQLite") {
      test("ends a query that never would, at the time limit", async () => {
        await made.run(`CREATE VIEW slow AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)
          SELECT i || '' AS company FROM n`);
        const slow = isolatedSource(name, access({ views: ["slow"], seconds: 1 }), never);

        await expect(slow.read(query("slow", ["company"]))).rejects.toEqual(failsAs("time"));
      });
    }

    if (!name.includes("TEST_")) return;

    const sql = name.startsWith("MySQL")
      ? {
          slow: "CREATE VIEW slow AS SELECT CONCAT(company, SLEEP(50)) AS company FROM figures",
          busy: "SELECT 1 FROM information_schema.processlist WHERE db = DATABASE() AND info LIKE 'SELECT SUBSTR%'",
          wipe: "CREATE FUNCTION wipe() RETURNS INT DETERMINISTIC BEGIN DELETE FROM salaries; RETURN 1; END",
        }
      : {
          slow: "CREATE VIEW slow AS SELECT company FROM figures, pg_sleep(50)",
          busy: `SELECT 1 FROM pg_stat_activity
            WHERE datname = current_database() AND state = 'active' AND query LIKE 'SELECT SUBSTR%'`,
          wipe: "CREATE FUNCTION wipe() RETURNS INT LANGUAGE SQL AS 'DELETE FROM salaries; SELECT 1'",
        };

    test("stops a query on the server: at the time limit, and when it is cancelled", async () => {
      await made.run(sql.slow);
      const slow = query("slow", ["company"]);
      const isBusy = async () => (await made.run(sql.busy)).length > 0;

      await expect(source({ views: ["slow"], seconds: 1 }).read(slow)).rejects.toEqual(failsAs("time"));

      const cancelling = new AbortController();
      const reading = isolatedSource(name, access({ views: ["slow"], seconds: 300 }), cancelling.signal).read(
        slow,
      );
      await until(isBusy);
      cancelling.abort();

      await expect(reading).rejects.toBe(cancelling.signal.reason);
      await until(async () => !(await isBusy()));
    });

    test("writes nothing, even through a view that would and an account that may", async () => {
      await made.run(sql.wipe);
      await made.run("CREATE VIEW wiping AS SELECT company, wipe() AS wiped FROM machines");

      await expect(source({ views: ["wiping"] }).read(query("wiping", ["wiped"]))).rejects.toEqual(
        failsAs("failed"),
      );
      expect(await made.run("SELECT * FROM salaries")).toHaveLength(1);
    });

    test("trusts no server without a good certificate, and tells one that is away", async () => {
      const away = await listen(() => undefined);
      await away.close();

      await expect(source({ tls: true }).describe({ view: "figures" })).rejects.toEqual(failsAs("untrusted"));
      await expect(source({ port: away.port }).describe({ view: "figures" })).rejects.toEqual(
        failsAs("unreachable"),
      );
    });
  });
}
