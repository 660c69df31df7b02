import type { Excerpt } from "@tieout/shared";
import { excerptOf, loadContents, readContents, serialiseContents, Unreadable } from "../materials/index.ts";
import { extract } from "./extraction/extract.ts";
import type { ExcerptRequest, KeptReading, ReadRequest, SentReading } from "./reader.ts";
import { unreadable } from "./reading.ts";

async function readFile({ path, file, vocabulary, keepBlocks }: ReadRequest): Promise<KeptReading> {
  try {
    const contents = await readContents(path, file);
    return {
      ...extract(contents, file, vocabulary),
      blocks: keepBlocks ? serialiseContents(contents) : null,
    };
  } catch (error) {
    if (error instanceof Unreadable) return { ...unreadable(error.reason), blocks: null };
    throw error;
  }
}

export async function read(request: ReadRequest): Promise<SentReading> {
  const { blocks, ...reading } = await readFile(request);
  return { json: JSON.stringify(reading), blocks };
}

export async function excerpt({ blocksPath, sheet, row }: ExcerptRequest): Promise<Excerpt> {
  return excerptOf(await loadContents(blocksPath), sheet, row);
}
