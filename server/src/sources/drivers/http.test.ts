import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { until } from "../../testing.ts";
import { settingsSchema } from "../settings.ts";
import { openSource } from "../source.ts";
import { listen } from "../testing.ts";
import { maxBytes } from "./driver.ts";

const query = { view: "list", keyColumn: "id", key: "a&b=c", columns: ["n"] };
const papers = { ...query, nameColumn: "n", name: "1", contentColumn: "url" };
const record = (n, more = {}) => ({ id: query.key, n, ...more });
const json = (value) => (_url, response) => response.end(JSON.stringify(value));
const reasonOf = (reading) => reading.catch(({ reason }) => reason);

async function serve(handle, changes = {}, signal = new AbortController().signal) {
  const server = await listen(handle);
  onTestFinished(() => server.close());

  const usual = {
    auth: { by: "header", header: "X-Key" },
    recordsAt: "",
    paging: { by: "none" },
    views: ["list"],
  };
  const settings = settingsSchema.parse({ driver: "http", address: server.address, ...usual, ...changes });
  return { ...server, source: openSource({ ...settings, secret: "s3cret" }, signal) };
}

const byNumber = { paging: { by: "number", parameter: "page" } };
const byLink = { recordsAt: "items", paging: { by: "link", field: "next" } };

test("counts pages until one is empty, and sends the key as one parameter", async () => {
  const pages = { 1: [record(1)], 2: [record(2)] };
  const { source, requests } = await serve(
    (url, response) => response.end(JSON.stringify(pages[url.searchParams.get("page")] ?? [])),
    { ...byNumber, auth: { by: "basic", user: "me" } },
  );

  expect((await source.read(query)).rows).toEqual([["1"], ["2"]]);
  expect(requests.map(({ url }) => url)).toEqual([1, 2, 3].map((page) => `/list?id=a%26b%3Dc&page=${page}`));
  expect(requests[0].headers.authorization).toBe(`Basic ${btoa("me:s3cret")}`);
});

test.each([
  ["paging that is ignored", json([record(1)]), byNumber],
  ["pages that go round", json({ items: [], next: "list" }), byLink],
  ["a link that is no address", json({ items: [record(1)], next: 2 }), byLink, "missing"],
  ["a link that is an object", json({ items: [record(1)], next: { href: "more" } }), byLink],
  ["a page for signing in", (_url, response) => response.end("<html>"), {}],
  ["an answer with no list", json({ error: "busy" }), {}],
])("refuses %s", async (_name, handle, changes, reason = "malformed") => {
  const onlyList = (url, response) =>
    url.pathname === "/list" ? handle(url, response) : response.writeHead(404).end();
  const { source } = await serve(onlyList, changes);

  expect(await reasonOf(source.read(query))).toBe(reason);
});

test("follows a redirect at home, and no redirect, page or file to another origin", async () => {
  const other = await serve(json([]));
  const redirect = (location) => (url, response) =>
    url.pathname === "/list" ? response.writeHead(307, { location }).end() : json([record(1)])(url, response);

  const moved = await serve(redirect("/moved"));
  expect((await moved.source.read(query)).rows).toEqual([["1"]]);
  expect(moved.requests[1].headers["x-key"]).toBe("s3cret");

  const reasons = await Promise.all(
    [
      (await serve(redirect(other.address))).source.read(query),
      (await serve(json({ items: [], next: other.address }), byLink)).source.read(query),
      (await serve(json([record(1, { url: other.address })]))).source.readAttachments(papers),
    ].map(reasonOf),
  );
  expect([reasons, other.requests]).toEqual([["outside", "outside", "outside"], []]);
});

test("lets no key replace a parameter that the admin fixed, or serve as an address", async () => {
  const echo = (url, response) => response.end(JSON.stringify([Object.fromEntries(url.searchParams)]));
  const view = "list?n=1";
  const { source, requests } = await serve(echo, { views: [view] });

  expect(await reasonOf(source.read({ ...query, view, keyColumn: "n", key: "2" }))).toBe("notAllowed");
  expect(
    await reasonOf(source.readAttachments({ ...papers, view, key: "salaries", contentColumn: "id" })),
  ).toBe("notAllowed");
  expect(requests).toEqual([]);
  expect((await source.read({ ...query, view })).rows).toEqual([["1"]]);
});

test("measures an answer once it is unpacked, and refuses a value too long to quote", async () => {
  const packed = gzipSync(Buffer.alloc(maxBytes + 1, " "), { level: 1 });
  const large = await serve((_url, response) =>
    response.writeHead(200, { "content-encoding": "gzip" }).end(packed),
  );
  const wordy = await serve(json([record("x".repeat(2001))]));

  expect(await reasonOf(large.source.read(query))).toBe("size");
  expect(await reasonOf(wordy.source.read(query))).toBe("size");
});

test("hangs up on a server that never finishes, when it is told to stop", async () => {
  const stopping = new AbortController();
  const { source, requests } = await serve((_url, response) => response.write("["), {}, stopping.signal);
  const reading = source.read(query);
  await until(() => requests[0]);
  stopping.abort();

  await expect(reading).rejects.toBe(stopping.signal.reason);
  await until(() => requests[0].socket.destroyed);
});

test("takes no address that could hold a credential", () => {
  const settings = {
    driver: "http",
    auth: { by: "none" },
    recordsAt: "",
    paging: { by: "none" },
    views: ["a"],
  };
  const isTaken = (address) => settingsSchema.safeParse({ ...settings, address }).success;

  expect(
    ["https://erp.example/api", "https://me:pw@erp.example", "https://erp.example?key=1", "file:///a"].map(
      isTaken,
    ),
  ).toEqual([true, false, false, false]);
});
