import { read, utils, write } from "@e965/xlsx";
import { embeddedStorage } from "../../server/src/platform/testing.ts";
import { check, draft, projectOf, spawnServer, type Team, teamOn } from "../../server/src/testing.ts";
import { compare, type Row } from "./measure.ts";

/** Its last machine repeats its first. */
function equipmentList(length: number): Uint8Array {
  const machines = Array.from({ length }, (_, index) => [
    "数控车床",
    `CK${6100 + (index % 90)}`,
    `SN-${100_000 + (index % (length - 1))}`,
    900_000 + index,
    600_000 + index,
  ]);
  const book = utils.book_new(
    utils.aoa_to_sheet([["设备名称", "规格型号", "出厂编号", "原值（元）", "评估价值（元）"], ...machines]),
  );

  return write(book, { type: "buffer", bookType: "xlsx" }) as Uint8Array;
}

async function checked(team: Team, file: Uint8Array): Promise<string> {
  const projectId = await projectOf(team);
  await team.manager.upload(projectId, "设备清单.xlsx", file);

  const { status } = await check(team.manager, projectId);
  if (status !== "completed") throw new Error(`The run ended as ${status}`);

  return projectId;
}

/** The whole way over HTTP, in a new project each time, beside SheetJS only parsing the same file. */
export default async function assetsBenchmark(): Promise<Row[]> {
  const storage = await embeddedStorage();
  const server = await spawnServer(storage);
  const rows: Row[] = [];

  try {
    const team = await teamOn(server);

    for (const length of [100, 1000, 10_000]) {
      const file = equipmentList(length);
      const baseline = () => read(file);

      async function exported() {
        const projectId = await checked(team, file);
        await draft(team.manager, projectId);
        await team.manager.api.reports.export.mutate({ projectId });
      }

      rows.push(
        await compare(
          `upload to findings, ${length} assets`,
          { ours: () => checked(team, file), baseline },
          3,
        ),
      );
      rows.push(await compare(`upload to Word file, ${length} assets`, { ours: exported, baseline }, 3));
    }

    return rows;
  } finally {
    await server.stop();
    await storage.remove();
  }
}
