import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { parseSync, Visitor } from "vite";

/** Which workspaces each may import. */
const WORKSPACES: Record<string, string[]> = {
  shared: [],
  editor: ["shared"],
  ai: ["shared"],
  fixtures: ["shared"],
  server: ["shared", "editor", "ai"],
  "apps/cli": ["shared", "server"],
  "apps/web": ["shared", "editor", "server"],
};

/** The server's features, from low to high. Each may import those before it. */
const FEATURES = [
  "platform",
  "access",
  "events",
  "projects",
  "components",
  "collab",
  "readers",
  "materials",
  "facts",
  "packs",
  "sources",
  "runs",
  "findings",
  "scenarios",
  "reports",
  "publishing",
  "experience",
  "demo",
];

const RUNS_IN_BROWSERS = /^(shared|editor|apps\/web)\/src\//;
const TEST_FILE = /(\.test|\/testing)\.tsx?$/;

interface Import {
  specifier: string;
  typeOnly: boolean;
}

/** What is wrong with the imports of the file at `path`, which is relative to the repository's root. */
export function violations(path: string, source: string): string[] {
  if (TEST_FILE.test(path)) {
    return [];
  }

  return importsOf(path, source).flatMap((imported) => {
    const reason = objection(path, imported);
    return reason ? `${path} imports ${imported.specifier}: ${reason}` : [];
  });
}

function importsOf(path: string, source: string): Import[] {
  const imports: Import[] = [];

  function add(from: { type: string; value?: unknown } | null, kind?: string): void {
    if (typeof from?.value === "string") {
      imports.push({ specifier: from.value, typeOnly: kind === "type" });
    }
  }

  new Visitor({
    ImportDeclaration: (node) => add(node.source, node.importKind),
    ExportNamedDeclaration: (node) => add(node.source, node.exportKind),
    ExportAllDeclaration: (node) => add(node.source, node.exportKind),
    ImportExpression: (node) => add(node.source),
    TSImportType: (node) => add(node.source, "type"),
  }).visit(parseSync(path, source).program);

  return imports;
}

function objection(path: string, { specifier, typeOnly }: Import): string | undefined {
  const workspace = workspaceOf(path);

  if (isBuiltin(specifier)) {
    return RUNS_IN_BROWSERS.test(path) ? "this code runs in browsers" : undefined;
  }

  if (specifier.startsWith("@tieout/")) {
    return packageObjection(workspace, specifier, typeOnly);
  }

  if (!/^(\.|#packs\/)/.test(specifier)) {
    return undefined;
  }

  const target = specifier.startsWith("#")
    ? `server/${specifier.slice(1)}`
    : posix.join(path, "..", specifier);

  if (workspaceOf(target) !== workspace) {
    return "another workspace is imported by its package name";
  }

  if (TEST_FILE.test(target)) {
    return "only tests may import test code";
  }

  return workspace === "server" ? serverObjection(path, target) : undefined;
}

function workspaceOf(path: string): string {
  return /^(apps\/)?[^/]*/.exec(path)?.[0] ?? "";
}

function packageObjection(workspace: string, specifier: string, typeOnly: boolean): string | undefined {
  const [, name = "", entry] = specifier.split("/");

  if (name === "fixtures" && entry === "expected") {
    return "only tests may read expected results";
  }

  if (!WORKSPACES[workspace]?.includes(name)) {
    return `${workspace} may not depend on ${name}`;
  }

  return workspace === "apps/web" && name === "server" && !typeOnly
    ? "the web app takes only types from the server, with `import type`"
    : undefined;
}

type Part = { kind: "root" } | { kind: "feature" | "pack"; name: string };

function partOf(path: string): Part {
  const [, folder, name] = /^server\/(src|packs)\/([^/]+)\//.exec(path) ?? [];

  if (name === undefined || (folder === "src" && name === "http")) {
    return { kind: "root" };
  }

  return { kind: folder === "src" ? "feature" : "pack", name };
}

function serverObjection(path: string, target: string): string | undefined {
  const [from, to] = [partOf(path), partOf(target)];

  if (from.kind === "root" || (from.kind === to.kind && from.name === to.name)) {
    return undefined;
  }

  if (to.kind !== "feature") {
    return `only the composition root may import ${to.kind === "pack" ? "a pack" : "the composition root"}`;
  }

  if (from.kind === "feature") {
    const unlisted = [from.name, to.name].find((name) => !FEATURES.includes(name));

    if (unlisted) {
      return `give ${unlisted} its place among the features in scripts/import-rules.ts`;
    }

    if (FEATURES.indexOf(to.name) > FEATURES.indexOf(from.name)) {
      return `${to.name} comes after ${from.name}; declare an interface, and wire it in app.ts`;
    }
  }

  return target === `server/src/${to.name}/index.ts` ? undefined : `import ${to.name} through its index.ts`;
}
