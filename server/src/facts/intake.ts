import type { Logger } from "pino";
import { decide, record } from "../events/index.ts";
import type { Db, FileStore } from "../platform/index.ts";
import { assignParties } from "./assign-parties.ts";
import type { Reader } from "./reader.ts";
import { type Reading, unreadable } from "./reading.ts";
import { inUse, storeReading } from "./stored.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** Turns uploaded versions into stored facts. Each is read once, however many ask. */
export interface Intake {
  read(versionId: string): Promise<void>;
  /** Returns once none of the project's materials is waiting to be read. */
  readProject(projectId: string): Promise<void>;
}

interface Dependencies {
  db: Db;
  files: FileStore;
  reader: Reader;
  log: Logger;
  vocabularyOf(pack: string): Vocabulary;
}

const unstorable = unreadable({
  zh: "文件已解析，但其中的内容无法保存。请另存为新文件后重新上传。",
  en: "The file was parsed, but what it holds could not be stored. Save it as a new file, and add it again.",
});

export function createIntake(dependencies: Dependencies): Intake {
  const { db, files, reader, log } = dependencies;
  const inHand = new Map<string, Promise<void>>();

  async function readNow(id: string): Promise<void> {
    const where = { id, status: "reading" } as const;
    const version = await db.materialVersion.findUnique({
      where,
      include: { material: { include: { project: true } } },
    });
    if (!version) return;

    const { file, hash } = version;
    const { projectId, project } = version.material;
    const vocabulary = dependencies.vocabularyOf(project.pack);

    const store = (reading: Reading, blocksHash: string | null) =>
      decide(db, projectId, async (tx) => {
        const waiting = await tx.materialVersion.findUnique({ where, include: { material: true } });
        if (!waiting) return;

        const { id: subjectId, audience } = waiting.material;
        await storeReading(tx, id, reading, blocksHash);
        await assignParties(tx, projectId, vocabulary);
        await record(tx, { projectId, userId: null }, { type: "material.read", subjectId, file, audience });
      });

    const { blocks, ...reading } = await reader.read({
      path: files.path(hash),
      file,
      vocabulary,
      keepBlocks: true,
    });
    const blocksHash = blocks && (await files.put(blocks)).hash;

    // A file whose content the database refuses must not hold up every later check of its project.
    await store(reading, blocksHash).catch((error: unknown) => {
      log.error({ err: error, versionId: id }, "A reading could not be stored");
      return store(unstorable, null);
    });
  }

  function read(versionId: string): Promise<void> {
    const reading = inHand.get(versionId) ?? readNow(versionId).finally(() => inHand.delete(versionId));
    inHand.set(versionId, reading);
    return reading;
  }

  return {
    read,

    async readProject(projectId) {
      const waiting = await db.materialVersion.findMany({
        where: { ...inUse(projectId), status: "reading" },
      });
      await Promise.all(waiting.map(({ id }) => read(id)));
    },
  };
}
