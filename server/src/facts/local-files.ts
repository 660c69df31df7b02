import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type Evidence, groupBy } from "@tieout/shared";
import { loadRows } from "./kept-rows.ts";
import { createReader, type KeptReading, type Reader } from "./reader.ts";
import { doubted, type Reading, type StatedFact } from "./reading.ts";
import type { Vocabulary } from "./vocabulary.ts";

export interface LocalFile {
  path: string;
  /** What results call it. */
  file: string;
}

interface Photo {
  file: string;
  pagesBefore: number;
}

export interface LocalMaterial extends Reading, LocalFile {
  isArchive: boolean;
  /** Empty unless several were read as one. */
  photos: Photo[];
}

type ReadFile = KeptReading & LocalFile & { photos: Photo[] };

interface Job {
  reader: Reader;
  vocabulary: Vocabulary;
  scratch: string;
  /** The user says that photos which carry on from each other are of one statement. */
  isJoinSure: boolean;
}

const naturally = new Intl.Collator("zh", { numeric: true });

async function readWithEntries(local: LocalFile, job: Job): Promise<ReadFile[]> {
  const { reader, vocabulary, scratch } = job;
  const reading = await reader.read({
    ...local,
    vocabulary,
    keep: true,
    scratch: join(scratch, randomUUID()),
  });
  const entries = reading.entries.map(({ file, path }) =>
    readWithEntries({ file: `${local.file}/${file}`, path }, job),
  );

  return [{ ...reading, ...local, photos: [] }, ...(await Promise.all(entries)).flat()];
}

/** Each picture with those that carry on from it: the next in its folder by name, for as long as they have no title. */
function seriesIn(files: ReadFile[]): [ReadFile, ...ReadFile[]][] {
  const pictures = files.filter(({ format }) => format === "pictures");
  const series: [ReadFile, ...ReadFile[]][] = [];

  for (const folder of groupBy(pictures, ({ file, path }) => `${dirname(file)} ${dirname(path)}`).values()) {
    for (const [index, picture] of folder.toSorted((a, b) => naturally.compare(a.file, b.file)).entries()) {
      if (index > 0 && picture.continues) series.at(-1)?.push(picture);
      else series.push([picture]);
    }
  }
  return series.filter(({ length }) => length > 1);
}

/** A later photo may belong to another year's statement. */
function onLaterPhoto(fact: StatedFact, firstPages: number): StatedFact {
  const { place } = fact.quotation;
  if (place.kind !== "page" || place.page <= firstPages) return fact;

  return { ...fact, ...doubted([...fact.doubts, "period"]) };
}

async function readJointly(series: [ReadFile, ...ReadFile[]], job: Job): Promise<ReadFile> {
  const { reader, vocabulary, scratch, isJoinSure } = job;
  const [{ file, path }] = series;
  const contentsPaths: string[] = [];
  const photos: Photo[] = [];
  let pagesBefore = 0;

  for (const photo of series) {
    const contentsPath = join(scratch, randomUUID());
    await writeFile(contentsPath, photo.contents ?? "");
    contentsPaths.push(contentsPath);
    photos.push({ file: photo.file, pagesBefore });

    const excerpt = await reader.excerpt({ contentsPath });
    if (excerpt.kind === "pictures") pagesBefore += excerpt.turns.length;
  }

  const reading = await reader.reread({ file, vocabulary, contentsPaths });
  const facts = isJoinSure
    ? reading.facts
    : reading.facts.map((fact) => onLaterPhoto(fact, photos[1]?.pagesBefore ?? 0));
  return { ...reading, facts, file, path, photos };
}

async function withPhotosJoined(files: ReadFile[], job: Job): Promise<ReadFile[]> {
  const replacements = new Map<ReadFile, ReadFile[]>();

  for (const series of seriesIn(files)) {
    for (const photo of series) replacements.set(photo, []);
    replacements.set(series[0], [await readJointly(series, job)]);
  }
  return files.flatMap((file) => replacements.get(file) ?? file);
}

/** Reads files on disk and those in their archives, and leaves nothing behind. Only rows that checks use are loaded. */
export async function readLocalFiles(
  files: LocalFile[],
  vocabulary: Vocabulary,
  isJoinSure: boolean,
): Promise<LocalMaterial[]> {
  const scratch = await mkdtemp(join(tmpdir(), "tieout-"));
  const job = { reader: createReader(), vocabulary, scratch, isJoinSure };
  const registers = Object.entries(vocabulary.registers).flatMap(([id, { identity }]) =>
    identity ? [id] : [],
  );
  if (vocabulary.inflows) registers.push(vocabulary.inflows.register);

  const leave = (signal: NodeJS.Signals) => {
    rmSync(scratch, { recursive: true, force: true });
    process.kill(process.pid, signal);
  };
  process.once("SIGINT", leave).once("SIGTERM", leave);

  try {
    const read = await Promise.all(files.map((file) => readWithEntries(file, job)));

    return (await withPhotosJoined(read.flat(), job)).map(({ rows, format, ...material }) => ({
      ...material,
      isArchive: format === "archive",
      rows: rows ? registers.flatMap((register) => loadRows(rows, register)) : [],
    }));
  } finally {
    process.off("SIGINT", leave).off("SIGTERM", leave);
    await job.reader.close();
    await rm(scratch, { recursive: true, force: true });
  }
}

/** Evidence in photos that were read as one, as its own photo and the page in that. */
export function inOwnPhoto(evidence: Evidence, { photos }: LocalMaterial): Evidence {
  const { place } = evidence;
  if (place.kind !== "page") return evidence;

  const photo = photos.findLast(({ pagesBefore }) => pagesBefore < place.page);
  return photo
    ? { ...evidence, file: photo.file, place: { ...place, page: place.page - photo.pagesBefore } }
    : evidence;
}
