import { readFile } from "node:fs/promises";
import { constants, getPriority, setPriority } from "node:os";
import type { Localized } from "@tieout/shared";
import {
  archives,
  type Chunk,
  type Contents,
  contentsAround,
  excerptOf,
  joinPages,
  keepChunks,
  keepContents,
  type Outline,
  openContents,
  openFile,
  pdf,
  pictures,
  type ReadPage,
  reasons,
  Unreadable,
  wholeContents,
} from "../readers/index.ts";
import { extract } from "./extraction/extract.ts";
import { dailyInflows } from "./inflows/days.ts";
import { keepRows, loadRows } from "./kept-rows.ts";
import { gridOf } from "./mapping/grid.ts";
import { batchOf } from "./page-batches.ts";
import type { Format, Interpreting, KeptReading, Request } from "./reader.ts";
import { nothingKept } from "./reading.ts";
import { searchContents } from "./search.ts";

function formatOf({ blocks, pageCount, turns }: Contents): Format {
  if (pageCount !== null) return turns ? "pictures" : "pages";
  return blocks.some(({ origin }) => "sheet" in origin) ? "sheet" : "document";
}

async function interpret(
  contents: Contents,
  { file, vocabulary, guidance }: Interpreting,
  kept: Promise<Uint8Array> | Uint8Array | null,
): Promise<KeptReading> {
  const reading = extract(contents, file, vocabulary, guidance);
  const isUnseen = contents.isMostlyPictures && reading.facts.length + reading.rows.length === 0;

  return {
    ...reading,
    ...(isUnseen && { status: "partial", reason: reasons.pastedPictures }),
    ...(await keepRows(reading.rows, dailyInflows(reading, vocabulary))),
    contents: await kept,
    format: formatOf(contents),
    entries: [],
  };
}

async function unpack(archive: Buffer, scratch: string): Promise<KeptReading> {
  const { unpackArchive } = await archives();
  const { entries, reason } = await unpackArchive(archive, scratch);

  return {
    ...nothingKept(reasons.empty),
    status: reason ? "partial" : "read",
    reason,
    format: "archive",
    entries,
  };
}

const tasks = {
  /** Reads a file whole, unless it has pages, which are read in batches. */
  async open(request: Request<"read">) {
    const opened = await openFile(request.path, request.file);
    if (opened.kind === "archive") return unpack(opened.bytes, request.scratch);
    if (opened.kind !== "parsed") return opened;

    return interpret(opened.contents, request, request.keep ? keepContents(opened.contents) : null);
  },

  async readPages({ path, pages }: { path: string; pages: number[] }) {
    return batchOf(await (await pdf()).readPages(path, pages));
  },

  async recognise({ path, pages, kind }: { path: string; pages: number[]; kind: "pdf" | "picture" }) {
    // Recognition takes minutes, and everything else should go first.
    setPriority(constants.priority.PRIORITY_LOW);

    if (kind === "pdf") return batchOf(await (await pdf()).recognisePages(path, pages));

    const { readPicturePage } = await pictures();
    const bytes = await readFile(path);
    const read: ReadPage[] = [];
    for (const page of pages) read.push({ page, ...(await readPicturePage(bytes, page)) });
    return batchOf(read.map((each) => (each.blocks?.length ? each : { ...each, blocks: null })));
  },

  interpretPages(request: Request<"read"> & { outline: Outline; chunks: Chunk[] }) {
    if (request.chunks.length + request.outline.scannedPages.length === 0)
      throw new Unreadable(reasons.empty);

    const kept = keepChunks(request.outline, request.chunks);
    return interpret(wholeContents(openContents(kept)), request, request.keep ? kept : null);
  },

  reread(request: Request<"reread">) {
    const parts = request.contentsPaths.map((path) => wholeContents(openContents(path)));
    const [first, second] = parts;
    if (first && !second) return interpret(first, request, null);

    const whole = joinPages(parts);
    return interpret(whole, request, keepContents(whole));
  },

  excerpt: ({ contentsPath, sheet, row }: Request<"excerpt">) =>
    excerptOf(openContents(contentsPath), sheet, row),

  rows: ({ rowsPath, register, offset, limit }: Request<"rows">) =>
    loadRows(rowsPath, register, offset, limit),

  search: ({ contentsPaths, query, limit }: Request<"search">) =>
    contentsPaths.map((path) => searchContents(openContents(path), query, limit)),

  grid: ({ contentsPath, vocabulary, table, row }: Request<"grid">) =>
    gridOf(contentsAround(openContents(contentsPath), row ?? 1), vocabulary, table, row),

  async picture({ path, page }: Request<"picture">) {
    return (await pictures()).renderPicture(await readFile(path), page);
  },
};

export type Tasks = typeof tasks;

/** An error loses its class on the way between processes, so a bad file is a value. */
export type Outcome = { result: unknown } | { reason: Localized };

let last: { text: string; vocabulary: unknown } | undefined;

/** The very same object while the text is the same, so that its lexicon is built once. */
function vocabularyIn(text: string): unknown {
  if (last?.text !== text) last = { text, vocabulary: JSON.parse(text) };
  return last.vocabulary;
}

interface Task {
  name: keyof Tasks;
  request: object;
  vocabulary?: string;
}

export default async function perform({ name, request, vocabulary }: Task): Promise<Outcome> {
  // People are waiting for the server's own answers. A process may lower its priority, but not raise it.
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

  try {
    const whole = { ...request, vocabulary: vocabulary && vocabularyIn(vocabulary) };
    return { result: await tasks[name](whole as never) };
  } catch (error) {
    if (error instanceof Unreadable) return { reason: error.reason };
    throw error;
  }
}
