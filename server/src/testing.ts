import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { createTRPCClient, httpLink } from "@trpc/client";
import type { AppRouter } from "./app.ts";
import type { TestStorage } from "./platform/testing.ts";

export const checkout = join(import.meta.dirname, "../..");
export const command = join(checkout, "apps/cli/dist/main.js");
export const password = "correct horse battery";

/** Starts the built `tieout serve` in a process of its own. Pass the same storage and port to restart it. */
export async function spawnServer(storage: TestStorage, port = 0) {
  const child = spawn(
    process.execPath,
    [command, "serve", "--port", String(port), "--data", storage.folder],
    {
      env: { ...process.env, DATABASE_URL: storage.url ?? "", HOST: "", TIEOUT_URL: "" },
    },
  );
  const exited = once(child, "close");

  let output = "";
  const link = await new Promise<URL>((resolve, reject) => {
    const read = (chunk: Buffer) => {
      output += chunk.toString();
      const [printed] = /http:\S+key=\w+(?=\s)/.exec(output) ?? [];
      if (printed) resolve(new URL(printed));
    };
    child.stdout.on("data", read);
    child.stderr.on("data", read);
    void exited.then(() => reject(new Error(output.trim())));
  });

  return {
    url: link.origin,
    port: Number(link.port),
    link: link.href,
    key: link.searchParams.get("key")!,
    output: () => output,
    async stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      await exited;
    },
  };
}

/** Calls the server over HTTP, as the holder of this cookie. */
export function clientOf(url: string, cookie = "") {
  const api = createTRPCClient<AppRouter>({ links: [httpLink({ url: `${url}/trpc`, headers: { cookie } })] });
  const request = (path: string, init: RequestInit = {}) =>
    fetch(url + path, { ...init, headers: { cookie, origin: url, ...(init.headers as object) } });

  async function upload(
    projectId: string,
    name: string,
    body: Uint8Array | string,
    replaces?: string,
    view?: string,
  ) {
    const query = new URLSearchParams({ name, ...(replaces && { replaces }), ...(view && { view }) });
    const response = await request(`/api/projects/${projectId}/materials?${query}`, {
      method: "POST",
      body: body as BodyInit,
    });
    const answer = await response.json();
    if (!response.ok) throw new Error(answer.refusal.text.en);

    return answer as { materialId: string; versionId: string; unchanged: boolean };
  }

  return { url, cookie, api, request, upload };
}

export type Client = ReturnType<typeof clientOf>;

export async function signIn(url: string, method: "email" | "demo", credentials: object) {
  const response = await clientOf(url).request(`/api/auth/sign-in/${method}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(credentials),
  });
  if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);

  const client = clientOf(
    url,
    response.headers
      .getSetCookie()
      .map((cookie) => cookie.split(";")[0])
      .join("; "),
  );
  return { ...client, ...(await client.api.access.me.query())! };
}

export type Person = Awaited<ReturnType<typeof signIn>>;

async function createTeam({ url, key }: { url: string; key: string }) {
  const account = (name: string) => ({ name, email: `${name.toLowerCase()}@example.com`, password });

  await clientOf(url).api.access.createFirstAccount.mutate({ key, ...account("Manager") });
  const manager = await signIn(url, "email", account("Manager"));

  const colleague = async (name: string) => {
    await manager.api.access.createAccount.mutate(account(name));
    return signIn(url, "email", account(name));
  };
  const [reviewer, viewer, outsider] = await Promise.all([
    colleague("Reviewer"),
    colleague("Viewer"),
    colleague("Outsider"),
  ]);

  return { manager, reviewer, viewer, outsider };
}

export type Team = Awaited<ReturnType<typeof createTeam>>;

const teams = new WeakMap<object, Promise<Team>>();

/** A server's four real accounts, signed in, made when first asked for. The manager is the admin. */
export function teamOn(server: { url: string; key: string }): Promise<Team> {
  const team = teams.get(server) ?? createTeam(server);
  teams.set(server, team);
  return team;
}

/** A project of the manager's, with the reviewer and the viewer as members. */
export async function projectOf({ manager, reviewer, viewer }: Team, details: object = {}) {
  const { id: projectId } = await manager.api.projects.create.mutate({
    name: "Lease",
    company: "示例机械有限公司",
    pack: "leasing",
    language: "en",
    terms: { amount: "5000万" },
    ...details,
  });

  await manager.api.projects.setMember.mutate({ projectId, userId: reviewer.id, role: "reviewer" });
  await manager.api.projects.setMember.mutate({ projectId, userId: viewer.id, role: "viewer" });
  return projectId;
}

/** Asks again until the answer is truthy. */
export async function until<Answer>(
  ask: () => Promise<Answer> | Answer,
): Promise<NonNullable<Exclude<Answer, false>>> {
  const start = Date.now();

  for (let waited = 0; waited < 45_000; waited = Date.now() - start) {
    const answer = await ask();
    if (answer) return answer as NonNullable<Exclude<Answer, false>>;

    // Each question takes time from the work that it waits for.
    await pause(Math.min(25 + waited / 8, 250));
  }

  throw new Error(`Never came true: ${ask.toString()}`);
}

/** Presses Check, and gives the finished run. */
export async function check({ api }: Client, projectId: string) {
  const { number } = await api.runs.start.mutate({ projectId });

  return until(async () => {
    const { run } = await api.runs.status.query({ projectId });
    return run && run.number >= number && run.finishedAt !== null && run;
  });
}

export async function sectionsOf({ api }: Client, projectId: string) {
  const report = await api.reports.get.query({ projectId });
  return report?.chapters.flatMap(({ sections }) => sections) ?? [];
}

/** Presses Draft report, and gives the sections once they are written. */
export async function draft(client: Client, projectId: string) {
  await client.api.reports.draft.mutate({ projectId });

  return until(async () => {
    const sections = await sectionsOf(client, projectId);
    return sections.length > 0 && sections;
  });
}

/** One of the demo's projects, as the build generated it. */
export async function demoFiles(key: "A" | "B") {
  const folder = join(checkout, "fixtures/dist/demo");
  const { projects } = JSON.parse(await readFile(join(folder, "manifest.json"), "utf8"));
  const project = projects.find((candidate: { key: string }) => candidate.key === key);
  const paths = (files: string[] = []) => files.map((file) => join(folder, file));

  return {
    company: project.company as string,
    files: paths(project.files),
    supplements: paths(project.supplements),
  };
}

export async function uploadAll(client: Client, projectId: string, paths: string[]) {
  for (const path of paths) await client.upload(projectId, basename(path), await readFile(path));
}
