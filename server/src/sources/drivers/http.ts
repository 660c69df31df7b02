import { parse } from "lossless-json";
import { Failure, type Reason } from "../failures.ts";
import type { Access } from "../settings.ts";
import {
  type Driver,
  demandColumns,
  demandFew,
  maxBytes,
  type Row,
  type Selection,
  select,
} from "./driver.ts";

const maxRedirects = 5;
const refusals: Record<number, Reason> = { 401: "denied", 403: "denied", 404: "missing" };

function headersOf({ auth, secret }: Access<"http">): Record<string, string> {
  switch (auth.by) {
    case "none":
      return {};
    case "bearer":
      return { authorization: `Bearer ${secret}` };
    case "basic":
      return { authorization: `Basic ${Buffer.from(`${auth.user}:${secret}`).toString("base64")}` };
    case "header":
      return { [auth.header]: secret };
  }
}

/** Each number stays the text that it was written as. */
function parseJson(bytes: Uint8Array): unknown {
  try {
    return parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes), null, (digits) => digits);
  } catch {
    throw new Failure("malformed");
  }
}

function fieldsOf(value: unknown): Map<string, unknown> {
  return new Map(typeof value === "object" && value !== null ? Object.entries(value) : []);
}

function fieldAt(answer: unknown, path: string): unknown {
  return path ? path.split(".").reduce((value, name) => fieldsOf(value).get(name), answer) : answer;
}

/** A list or an object in a record is no column. */
function recordOf(entry: unknown): Map<string, string | null> {
  const record = new Map<string, string | null>();

  for (const [name, value] of fieldsOf(entry)) {
    if (value === null) record.set(name, null);
    else if (typeof value === "string" || typeof value === "boolean") record.set(name, String(value));
  }
  return record;
}

/** A view is a path under the address. The company's key is sent as the parameter that is named for its column. */
export function openHttp(access: Access<"http">, signal: AbortSignal): Driver {
  const { recordsAt, paging } = access;
  const base = new URL(access.address.replace(/\/*$/, "/"));
  let bytesLeft = maxBytes;

  /** Every address comes through here, so the secret goes to one scheme, host and port alone. */
  function resolve(address: string, from: URL): URL {
    const url = URL.parse(address, from.href);
    if (url?.origin !== base.origin) throw new Failure("outside");
    return url;
  }

  async function get(url: URL, accept: string, redirects = 0): Promise<Uint8Array> {
    const response = await fetch(url, {
      headers: { accept, ...headersOf(access) },
      redirect: "manual",
      signal,
    });
    const { ok, status, body } = response;

    if (!ok) {
      await body?.cancel();
      const location = status < 400 && redirects < maxRedirects && response.headers.get("location");
      if (location) return get(resolve(location, url), accept, redirects + 1);

      throw new Failure(refusals[status] ?? "failed", `HTTP ${status}`);
    }

    const chunks: Uint8Array[] = [];
    for await (const chunk of body ?? []) {
      bytesLeft -= chunk.byteLength;
      if (bytesLeft < 0) throw new Failure("size");
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  }

  async function page(url: URL) {
    const bytes = await get(url, "application/json");
    const answer = parseJson(bytes);
    const listed = fieldAt(answer, recordsAt);
    if (!Array.isArray(listed)) throw new Failure("malformed");

    return { answer, records: listed.map(recordOf) };
  }

  function numbered(url: URL, number: number): URL {
    const copy = new URL(url);
    if (paging.by === "number") copy.searchParams.set(paging.parameter, String(number));
    return copy;
  }

  async function* pages(first: URL) {
    const seen = new Set<string>();

    for (let url = numbered(first, 1), number = 2; ; number++) {
      const { answer, records } = await page(url);

      // A server that ignores its paging would give the same records for ever.
      const content = JSON.stringify(records.length > 0 ? records.map((record) => [...record]) : url);
      if (seen.has(content)) throw new Failure("malformed");
      seen.add(content);
      yield records;

      const link = paging.by === "link" ? fieldAt(answer, paging.field) : null;
      if (typeof link === "string" && link) url = resolve(link, url);
      else if (link) throw new Failure("malformed");
      else if (paging.by === "number" && records.length > 0) url = numbered(first, number);
      else return;
    }
  }

  const urlOf = (view: string) => resolve(view.replace(/^\//, ""), base);
  const columnsIn = (records: Map<string, unknown>[]) => records.flatMap((record) => [...record.keys()]);

  async function rows(selection: Selection): Promise<Row[]> {
    const url = urlOf(selection.view);
    const [[keyColumn, key]] = selection.where;

    // A parameter that the admin wrote into the view is part of what was allowed.
    if (url.searchParams.has(keyColumn)) throw new Failure("notAllowed");
    url.searchParams.set(keyColumn, key);

    const known = new Set<string>();
    const chosen: Row[] = [];
    for await (const records of pages(url)) {
      for (const column of columnsIn(records)) known.add(column);
      for (const row of select(records, selection)) chosen.push(row);
      demandFew(chosen, selection);
    }

    if (known.size > 0) demandColumns(selection, [...known]);
    return chosen;
  }

  return {
    rows,
    columns: async (view) => [...new Set(columnsIn((await page(numbered(urlOf(view), 1))).records))],

    async files(selection) {
      // A service may repeat the key that it was sent, and so whoever types it would choose the address.
      if (selection.columns.includes(selection.where[0][0])) throw new Failure("notAllowed");

      const files: Uint8Array[] = [];
      for (const [address] of await rows(selection)) {
        if (!address) throw new Failure("malformed");
        files.push(await get(resolve(address, base), "*/*"));
      }
      return files;
    },
  };
}
