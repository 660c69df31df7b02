import { createReadStream } from "node:fs";
import { rm } from "node:fs/promises";
import { posix } from "node:path";
import { type Guidance, viewOf } from "@tieout/shared";
import pLimit from "p-limit";
import type { Logger } from "pino";
import { decide, record } from "../events/index.ts";
import { type Added, partsOf, readQueue, type Shelf, shelve, summaryOf } from "../materials/index.ts";
import { fromJson, type MaterialVersion, type StoredFile } from "../platform/index.ts";
import { assignParties, type CarryOver, inheritParty, inUse } from "./assign-parties.ts";
import type { VocabularyOf } from "./item-names.ts";
import type { KeptReading, Reader } from "./reader.ts";
import { nothingKept } from "./reading.ts";
import { followCells } from "./rulings/follow.ts";
import type { Readings } from "./stored.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** Turns uploaded versions into stored facts. Each is read once, however many ask. */
export interface Intake {
  read(versionId: string): Promise<void>;
  /** Returns once none of the project's materials is waiting to be read. */
  readProject(projectId: string): Promise<void>;
}

interface Dependencies {
  shelf: Shelf;
  reader: Reader;
  readings: Readings;
  log: Logger;
  vocabularyOf: VocabularyOf;
  carryOver: CarryOver;
}

const unstorable: KeptReading = nothingKept({
  zh: "文件已解析，但其中的内容无法保存。请另存为新文件后重新上传。",
  en: "The file was parsed, but what it holds could not be stored. Save it as a new file, and add it again.",
});

export function createIntake({
  shelf,
  reader,
  readings,
  log,
  vocabularyOf,
  carryOver,
}: Dependencies): Intake {
  const { db, files, queue } = shelf;
  // A folder's readings end together, and a person's command must not queue behind them all.
  const inTurn = pLimit(1);
  const inHand = new Map<string, Promise<void>>();

  /** The contents that this version can be read from without parsing: its own, its photos', or its twin's. */
  async function parsedBefore(version: MaterialVersion): Promise<string[]> {
    if (version.contentsHash) return [version.contentsHash];

    const ids = partsOf(version).map(({ versionId }) => versionId);
    if (ids.length > 0) {
      const photos = await db.materialVersion.findMany({ where: { id: { in: ids } } });
      return ids.flatMap((id) => photos.find((photo) => photo.id === id)?.contentsHash ?? []);
    }

    // Plain text is parsed by its extension.
    const twin = await db.materialVersion.findFirst({
      where: {
        hash: version.hash,
        contentsHash: { not: null },
        file: { endsWith: posix.extname(version.file) },
      },
    });
    return twin?.contentsHash ? [twin.contentsHash] : [];
  }

  async function interpret(version: MaterialVersion, vocabulary: Vocabulary) {
    const request = { file: version.file, vocabulary, guidance: fromJson<Guidance>(version.guidance) };
    const parsed = await parsedBefore(version);
    if (parsed.length > 0) {
      const reading = await reader.reread({ ...request, contentsPaths: parsed.map(files.path) });
      return { reading, contentsHash: parsed.length === 1 ? parsed[0] : undefined, unpacked: [] };
    }

    const scratch = files.scratch();
    try {
      const reading = await reader.read({ ...request, path: files.path(version.hash), keep: true, scratch });
      const unpacked: (StoredFile & { file: string })[] = [];
      for (const { file, path } of reading.entries)
        unpacked.push({ file, ...(await files.put(createReadStream(path))) });

      return { reading, unpacked };
    } finally {
      await rm(scratch, { recursive: true, force: true });
    }
  }

  async function readNow(id: string): Promise<void> {
    const where = { id, status: "reading" } as const;
    const version = await db.materialVersion.findUnique({ where, include: { material: true } });
    if (!version) return;

    const { file, uploadedById: userId } = version;
    const { projectId } = version.material;
    const vocabulary = await vocabularyOf(db, projectId);

    async function store({ reading, contentsHash, unpacked }: Awaited<ReturnType<typeof interpret>>) {
      const kept = await readings.keep(reading);

      return inTurn(decide<Added[]>, db, projectId, async (tx) => {
        const waiting = await tx.materialVersion.findUnique({ where, include: { material: true } });
        if (!waiting) return [];

        const { material, current } = waiting;
        const { id: subjectId, audience } = material;
        const placing = { view: viewOf(material), archive: material };

        // Unpacking it a second time would bring back the files that people have since withdrawn or replaced.
        const isNew = current && summaryOf(waiting).format !== "archive";
        const added = [];
        for (const entry of isNew ? unpacked : [])
          added.push(await shelve(tx, { projectId, userId }, entry, placing));

        const updated = await tx.materialVersion.update({
          where: { id },
          data: { ...kept, ...(contentsHash && { contentsHash }) },
        });
        await followCells(tx, updated, readings, vocabulary);

        if (waiting.number > 1 && waiting.summary === null) await inheritParty(tx, projectId, id, vocabulary);
        await assignParties(tx, projectId, vocabulary, carryOver);

        await record(tx, { projectId, userId: null }, { type: "material.read", subjectId, file, audience });
        return added.filter(({ unchanged }) => !unchanged);
      });
    }

    // A file whose content the database refuses must not hold up every later check of its project.
    const interpreted = await interpret(version, vocabulary);
    const added = await store(interpreted).catch((error: unknown) => {
      log.error({ err: error, versionId: id }, "A reading could not be stored");
      return store({ reading: unstorable, unpacked: [] });
    });

    for (const { versionId } of added) await queue.enqueue(readQueue, versionId);
  }

  /** Each call takes its turn, since a version can come to need reading again just as one reading ends. */
  function read(versionId: string): Promise<void> {
    const next = () => readNow(versionId);
    const reading = (inHand.get(versionId)?.then(next, next) ?? next()).finally(() => {
      if (inHand.get(versionId) === reading) inHand.delete(versionId);
    });

    inHand.set(versionId, reading);
    return reading;
  }

  async function readProject(projectId: string): Promise<void> {
    const waiting = await db.materialVersion.findMany({
      where: { ...inUse(projectId, "reviewers"), status: "reading" },
      select: { id: true },
    });
    await Promise.all(waiting.map(({ id }) => read(id)));

    // An archive leaves its files waiting.
    if (waiting.length > 0) await readProject(projectId);
  }

  return { read, readProject };
}
