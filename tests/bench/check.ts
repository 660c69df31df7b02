import { EventEmitter, once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import type { ProjectEvent } from "@tieout/shared";
import { createTRPCClient, createWSClient, wsLink } from "@trpc/client";
import { WebSocket } from "ws";
import { dealA } from "../../fixtures/src/deals.ts";
import { auditReport } from "../../fixtures/src/documents/audit-report.ts";
import { pdf as typeset } from "../../fixtures/src/formats/pdf.ts";
import type { AppRouter } from "../../server/src/app.ts";
import { pdf } from "../../server/src/facts/extraction/testing.ts";
import { embeddedStorage } from "../../server/src/platform/testing.ts";
import { type Client, projectOf, spawnServer, type Team, teamOn } from "../../server/src/testing.ts";
import { median, type Row } from "./measure.ts";

const ROUNDS = 9;
/** The page gathers the events of this long into one request. */
const BURST_MS = 40;

type Files = [name: string, bytes: Uint8Array][];

/** Five pages, each of prose over a table. */
function paper(title: string, header: string, row: (index: number) => string): Uint8Array {
  const prose =
    "本公司按照企业会计准则的规定确认和计量各项资产与负债，并在每个资产负债表日复核相关的会计估计。";
  const pages = Array.from({ length: 5 }, (_, page) => [
    title,
    ...Array.from({ length: 15 }, () => prose),
    "单位：元",
    header,
    ...Array.from({ length: 25 }, (_row, line) => row(page * 25 + line)),
  ]);

  return pdf(pages).bytes;
}

/**
 * Ten PDFs of five pages: three years of a lessee and of its guarantor, a list of machines, and notes. No two seeds
 * share a file, so nothing is read from an earlier round. `changed` is another version of the first.
 */
async function dossier(seed: number) {
  const { company, books, guarantor } = dealA(seed);
  const audit = (name: string, years: typeof books, from: 0 | 1) =>
    typeset(auditReport(name, from === 0 ? [years[0], years[1]] : [years[1], years[2]]));
  const money = (index: number) => `${seed * 1000 + index * 7919}.00`;
  const notes = (part: number) =>
    paper(
      `${company}附注（${part}）`,
      "项目|期末余额|期初余额",
      (index) => `第${index + 1}类往来款项|${money(index)}|${money(index + part)}`,
    );

  const files: Files = [
    ["审计报告2025.pdf", await audit(company, books, 0)],
    ["审计报告2024.pdf", await audit(company, books, 1)],
    ["担保人审计报告2025.pdf", await audit(guarantor.name, guarantor.books, 0)],
    ["担保人审计报告2024.pdf", await audit(guarantor.name, guarantor.books, 1)],
    [
      "设备清单.pdf",
      paper(
        "租赁物清单",
        "设备名称|出厂编号|评估价值",
        (index) => `数控车床|SN-${index % 124}|${money(index)}`,
      ),
    ],
    ...[1, 2, 3, 4, 5].map((part): Files[number] => [`附注${part}.pdf`, notes(part)]),
  ];
  const corrected: typeof books = [dealA(seed + 10_000).books[0], books[1], books[2]];

  return { company, files, changed: await audit(company, corrected, 0) };
}

async function followEvents({ url, cookie }: Client, projectId: string, lastEvent: number) {
  class Socket extends WebSocket {
    constructor(address: string) {
      super(address, { headers: { cookie } });
    }
  }
  const socket = createWSClient({ url: `${url.replace("http", "ws")}/events`, WebSocket: Socket as never });
  const news = new EventEmitter();
  const events: ProjectEvent[] = [];

  createTRPCClient<AppRouter>({ links: [wsLink({ client: socket })] }).events.follow.subscribe(
    { projectId, lastEventId: String(lastEvent) },
    {
      onStarted: () => news.emit("started"),
      onData({ data }) {
        events.push(data);
        news.emit("event");
        news.emit(data.type);
      },
    },
  );
  await once(news, "started");

  return {
    events,
    finished: once(news, "run.finished"),
    beyond: async (count: number) => events.length > count || once(news, "event"),
    close: () => socket.close(),
  };
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/**
 * From the first byte of an upload until the findings are in hand. As a page does, it follows the project's events, and
 * asks for the status after each, one request at a time.
 */
async function review(client: Client, projectId: string, upload: () => Promise<unknown>) {
  const { api } = client;
  const { lastEvent } = await api.projects.get.query({ projectId });
  const feed = await followEvents(client, projectId, lastEvent);
  const statuses: number[] = [];
  let accepted = 0;

  const whole = await timed(async () => {
    await upload();
    accepted = await timed(() => api.runs.start.mutate({ projectId }));

    for (let seen = 0; !feed.events.some(({ type }) => type === "run.finished"); await feed.beyond(seen)) {
      seen = feed.events.length;
      statuses.push(await timed(() => api.runs.status.query({ projectId })));
      await Promise.race([pause(BURST_MS), feed.finished]);
    }

    if ((await api.findings.list.query({ projectId })).length === 0)
      throw new Error("The duplicate was not found");
  });

  await feed.close();
  const { run } = await api.runs.status.query({ projectId });
  if (run?.status !== "completed") throw new Error(`The run ended as ${run?.status}`);

  return { whole, accepted, statuses };
}

async function prepare(team: Team, seed: number) {
  const { company, files, changed } = await dossier(seed);
  const { manager } = team;
  const projectId = await projectOf(team, { company });
  const ids: string[] = [];

  async function uploadAll() {
    for (const [name, bytes] of files) ids.push((await manager.upload(projectId, name, bytes)).materialId);
  }

  return {
    first: () => review(manager, projectId, uploadAll),
    again: () =>
      review(manager, projectId, () => manager.upload(projectId, "审计报告2025.pdf", changed, ids[0])),
  };
}

type Timing = Awaited<ReturnType<typeof review>>;

function medianTime(reviews: Timing[]): number {
  return median(reviews.map(({ whole }) => whole));
}

function rowsOf(name: string, reviews: Timing[]): Row[] {
  const statuses = reviews.flatMap((each) => each.statuses).toSorted((a, b) => a - b);

  return [
    { name: `accepted, ${name}`, ours: median(reviews.map(({ accepted }) => accepted)), baseline: 100 },
    {
      name: `status p95, ${name}`,
      ours: statuses[Math.floor(statuses.length * 0.95)] ?? Number.NaN,
      baseline: 50,
    },
    { name: `upload to findings, ${name}`, ours: medianTime(reviews), baseline: 2000 },
  ].map((row) => ({ ...row, unit: "ms" }));
}

/** Over HTTP, on a warm server. The baseline of `recheck` is the first check; any other row's is its target. */
export default async function checkBenchmark(): Promise<Row[]> {
  const storage = await embeddedStorage();
  const server = await spawnServer(storage);

  try {
    const team = await teamOn(server);
    const alone: Timing[] = [];
    const rechecks: Timing[] = [];
    const together: Timing[] = [];
    let seed = 1;
    const cold = await (await prepare(team, seed++)).first();

    for (let round = -2; round < ROUNDS; round++) {
      const one = await prepare(team, seed++);
      const three = [await prepare(team, seed++), await prepare(team, seed++), await prepare(team, seed++)];
      const [first, again] = [await one.first(), await one.again()];
      const atOnce = await Promise.all(three.map((each) => each.first()));
      if (round < 0) continue;

      alone.push(first);
      rechecks.push(again);
      together.push(...atOnce);
    }

    return [
      ...rowsOf("one run", alone),
      ...rowsOf("three at once", together),
      { name: "upload to findings, just after a start", unit: "ms", ours: cold.whole, baseline: 2000 },
      { name: "recheck", unit: "ms", ours: medianTime(rechecks), baseline: medianTime(alone) },
    ];
  } finally {
    await server.stop();
    await storage.remove();
  }
}
