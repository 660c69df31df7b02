import { boardDocumentId, maxFileBytes, viewSchema } from "@tieout/shared";
import type { Logger } from "pino";
import { router } from "./access/index.ts";
import { createStartKey } from "./access/key.ts";
import { accessRouter } from "./access/router.ts";
import { createCollab, createDocument } from "./collab/index.ts";
import { demoEntrance, demoPeople } from "./demo/index.ts";
import { demoRouter } from "./demo/router.ts";
import { openFeed } from "./events/feed.ts";
import { react } from "./events/reactions.ts";
import { eventsRouter } from "./events/router.ts";
import { registersRouter } from "./facts/entries/router.ts";
import { createIntake } from "./facts/intake.ts";
import { interpreterOf } from "./facts/interpreter.ts";
import { itemNamesRouter, vocabularies } from "./facts/item-names.ts";
import { partiesRouter } from "./facts/party-list.ts";
import { createReader } from "./facts/reader.ts";
import { factsRouter } from "./facts/router.ts";
import { createReadings } from "./facts/stored.ts";
import { commentsRouter } from "./findings/comments-router.ts";
import { shuttingOut } from "./findings/notes.ts";
import { notesRouter } from "./findings/notes-router.ts";
import { publishFindings, subjectsOfFindings } from "./findings/publish.ts";
import { carryFindingsOver } from "./findings/rename.ts";
import { findingsRouter } from "./findings/router.ts";
import { narrowFindings } from "./findings/share.ts";
import { homeRouter } from "./home.ts";
import { loadInstalledPacks } from "./installed-packs.ts";
import { readQueue, type Shelf } from "./materials/index.ts";
import { materialsRouter } from "./materials/router.ts";
import { demandTerms, packNamed, termFieldsOf } from "./packs/index.ts";
import { packsRouter } from "./packs/router.ts";
import { type Database, openFileStore, openQueue } from "./platform/index.ts";
import type { Furnisher } from "./projects/index.ts";
import { projectsRouter } from "./projects/router.ts";
import { receivePack } from "./publishing/release.ts";
import { componentsRouter } from "./publishing/router.ts";
import { refreshing, rescueOrphanedText } from "./reports/index.ts";
import { reportsRouter } from "./reports/router.ts";
import { createEngine } from "./runs/execute.ts";
import type { Adviser } from "./runs/executors/executor.ts";
import { figuresRouter } from "./runs/figures.ts";
import { narrowRuns } from "./runs/narrow.ts";
import { lineUpFor, planningRouter } from "./runs/planning.ts";
import { runsRouter } from "./runs/router.ts";
import { createSnapshots } from "./runs/snapshots.ts";
import { resuming, runQueue, runStarter, unfinished } from "./runs/start.ts";
import { adoptedTerms, adoptTerms } from "./scenarios/index.ts";
import { scenariosRouter } from "./scenarios/router.ts";
import { openConnections } from "./sources/connections.ts";
import { connectionsRouter } from "./sources/connections-router.ts";
import { sourcesRouter } from "./sources/router.ts";

const sweepEveryMs = 60_000;
/** Far more than there are workers, so that a spreadsheet does not queue behind a folder of scans. */
const readsInHand = 64;
/** A run spends most of its time waiting for files, sources and models, and must not hold up others meanwhile. */
const runsInHand = 32;

export interface AppOptions {
  database: Database;
  dataFolder: string;
  demoFolder: string;
  log: Logger;
  /** Answers semantic rules. With none, they are not run. */
  adviser?: Adviser | null;
}

/** Wires the features together, and starts the worker. What an earlier feature needs of a later one is given here. */
export async function openApp({ database, dataFolder, demoFolder, log, adviser = null }: AppOptions) {
  const { db } = database;
  const packs = await loadInstalledPacks();
  for (const pack of Object.values(packs)) await receivePack(db, pack);

  const files = openFileStore(dataFolder);
  const queue = await openQueue(database, log);
  const feed = await openFeed(database);
  const reader = createReader();
  const snapshots = createSnapshots(files);
  const collab = createCollab({ db, log, onOrphanedText: (orphan) => rescueOrphanedText(db, orphan) });
  const key = createStartKey();

  const shelf: Shelf = {
    db,
    files,
    queue,
    maxBytes: maxFileBytes,
    // Its job tries again, and reports what went wrong.
    beginReading: (id) => void intake.read(id).catch(() => {}),
  };
  const readings = createReadings(files);
  const shippedVocabulary = (pack: string) => packNamed(packs, pack).vocabulary;
  const vocabularyOf = vocabularies(shippedVocabulary);
  const intake = createIntake({ shelf, reader, readings, log, vocabularyOf, carryOver: carryFindingsOver });
  const interpreter = interpreterOf({ files, reader, intake, vocabularyOf, carryOver: carryFindingsOver });
  const closing = new AbortController();
  const downstream = { adoptedTerms, subjectsOfFindings, publishFindings };
  const supply = { shelf, connections: await openConnections(db, dataFolder) };
  const engine = createEngine(
    { db, log, intake, readings, snapshots, supply, downstream, adviser },
    packs,
    closing.signal,
  );
  const planner = { packs, downstream };
  const startRun = runStarter(db, queue, planner);
  const office = { db, collab, snapshots };

  const furnisher: Furnisher = {
    underReviewRole: (pack) => shippedVocabulary(pack).underReviewRole,
    async reattribute(tx, { id }, company) {
      await interpreter.reattribute(tx, id);
      await carryFindingsOver(tx, id, company, null);
    },
    async furnish(tx, { id: projectId, pack: packId }, userId, { terms, profile = {} }) {
      const pack = packNamed(packs, packId);
      const data = { profile: demandTerms(termFieldsOf(pack, "profile"), profile) };

      await tx.project.update({ where: { id: projectId }, data });
      await adoptTerms(tx, { projectId, userId }, demandTerms(termFieldsOf(pack), terms), 0);
      for (const view of viewSchema.options)
        await createDocument(tx, { id: boardDocumentId(projectId, view), projectId, audience: [view] });
    },
  };

  // A long scan can take an hour, so shutting down breaks reading off. The next start's sweep takes it up again.
  function unlessClosing(error: unknown): void {
    if (!closing.signal.aborted) throw error;
  }

  queue.work(readQueue, (id) => intake.read(id).catch(unlessClosing), { concurrency: readsInHand });
  queue.work(runQueue, (id) => engine.execute(id), { concurrency: runsInHand });
  const reactions = [refreshing(office), resuming(db, startRun), shuttingOut(db, collab)].map((reaction) =>
    react(db, feed, log, reaction),
  );

  /** A row is committed before its job is queued, so a crash between the two leaves work that this finds. */
  async function sweep(): Promise<void> {
    const ids = { select: { id: true } };
    for (const { id } of await db.materialVersion.findMany({ where: { status: "reading" }, ...ids }))
      await queue.enqueue(readQueue, id);
    for (const { id } of await db.run.findMany({ where: unfinished, ...ids }))
      await queue.enqueue(runQueue, id);
    for (const reacting of reactions) await reacting.sweep();
  }

  await sweep();
  const sweeper = setInterval(() => {
    sweep().catch((error: unknown) => log.error({ err: error }, "A sweep failed"));
  }, sweepEveryMs);

  return {
    db,
    key,
    shelf,
    reader,
    collab,
    demoFolder,
    enterDemo: demoEntrance({ shelf, furnisher, packs, folder: demoFolder }),

    router: router({
      access: accessRouter(
        key,
        demoPeople.map(({ persona, name, title, does }) => ({ persona, name, title, does })),
      ),
      home: homeRouter(),
      packs: packsRouter(packs),
      projects: projectsRouter({
        furnisher,
        onAccessChanged: (projectId, userId) => collab.reauthorise(projectId, userId),
      }),
      events: eventsRouter(feed),
      materials: materialsRouter(interpreter, {
        async narrowDerived(tx, member, lostParties) {
          await narrowRuns(tx, member, lostParties);
          await narrowFindings(tx, member);
        },
        async checkAgain(member) {
          if (await db.run.count({ where: { projectId: member.projectId } })) await startRun(member);
        },
      }),
      facts: factsRouter({ files, reader, readings, vocabularyOf }),
      registers: registersRouter({ readings, vocabularyOf }),
      parties: partiesRouter({ vocabularyOf, carryOver: carryFindingsOver }),
      itemNames: itemNamesRouter(shippedVocabulary),
      connections: connectionsRouter(supply.connections, closing.signal),
      sources: sourcesRouter({
        supply,
        packs,
        partsFor: async ({ id }) => (await lineUpFor(db, planner, id)).parts,
        closing: closing.signal,
      }),
      runs: runsRouter(startRun, engine, snapshots),
      planning: planningRouter(planner),
      figures: figuresRouter(snapshots, packs),
      findings: findingsRouter(startRun),
      comments: commentsRouter(),
      notes: notesRouter(),
      scenarios: scenariosRouter(packs, startRun),
      reports: reportsRouter(office, startRun, files),
      components: componentsRouter({ db, packs, snapshots }),
      demo: demoRouter(demoFolder),
    }),

    async close(): Promise<void> {
      clearInterval(sweeper);
      await collab.close();
      closing.abort();
      await reader.close();
      await Promise.all(reactions.map((reacting) => reacting.close()));
      await queue.close();
      feed.close();
    },
  };
}

export type App = Awaited<ReturnType<typeof openApp>>;
export type AppRouter = App["router"];
