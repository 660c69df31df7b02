import {
  type Basis,
  chooseFacts,
  type Fact,
  type Language,
  latestSubject,
  mapValues,
  parseAmount,
  type Terms,
  valueOfReference,
} from "@tieout/shared";
import { type Gathered, gather } from "./facts/gather.ts";
import { inOwnPhoto, type LocalFile, type LocalMaterial, readLocalFiles } from "./facts/local-files.ts";
import { loadInstalledPacks } from "./installed-packs.ts";
import { demandTerms, filledProfile, packNamed, termFieldsOf } from "./packs/index.ts";
import { shippedParts } from "./runs/line-up.ts";
import { review } from "./runs/review.ts";

// The review of files on disk: the server's own steps, with no database, leaving nothing behind.

export type { LocalFile };

type Typed = Partial<Record<string, string>>;

function withOwnPhotos(gathered: Gathered, materials: LocalMaterial[]): Gathered {
  const joined = new Map(
    materials.filter(({ photos }) => photos.length > 0).map((each) => [each.path, each]),
  );
  const sources = [...gathered.facts, ...gathered.rows.flatMap(({ fields }) => Object.values(fields))];

  for (const source of sources) {
    const material = joined.get(source.evidence.versionId);
    if (material) source.evidence = inOwnPhoto(source.evidence, material);
  }
  return gathered;
}

/** `isJoinSure` says that photos which carry on from each other are of one statement. */
export async function readFiles(files: LocalFile[], packId: string, isJoinSure = false) {
  const pack = packNamed(await loadInstalledPacks(), packId);
  const materials = await readLocalFiles(files, pack.vocabulary, isJoinSure);

  const stating = materials
    .filter(({ isArchive, status }) => !isArchive || status !== "read")
    .map((each) => ({ ...each, versionId: each.path }));
  const gathered = withOwnPhotos(gather(stating, null, pack.vocabulary), materials);

  return {
    pack,
    gathered,
    materials: materials.flatMap(({ file, photos, status, reason }) =>
      (photos.length > 0 ? photos : [{ file }]).map((each) => ({ file: each.file, status, reason })),
    ),
    /** The one value that Tieout would use for each party, item, period and scope. */
    facts: [...chooseFacts(gathered.facts).values()].map(({ fact }): Fact => fact),
  };
}

export type ReadFiles = Awaited<ReturnType<typeof readFiles>>;

/** An amount that names no currency is in that of the assets, or else of the statements. */
function termsOf({ pack, gathered }: ReadFiles, typed: Typed): Terms {
  const { currency: _choice, ...fields } = termFieldsOf(pack);
  const optional = mapValues(fields, (field) => ({ ...field, required: false }));
  const terms = demandTerms(optional, typed);
  if (typed.amount === undefined) return terms;

  const listed = gathered.rows
    .flatMap(({ fields: cells }) => Object.values(cells))
    .find((field) => field.kind === "amount");
  const currency = parseAmount(typed.amount)?.currency ?? listed?.currency ?? gathered.facts[0]?.currency;

  return { ...terms, ...(currency && { currency }) };
}

/** A metric in the format `text` names some rows for its rules, and is no figure. */
function metricsOf(basis: Basis) {
  const figures = Object.entries(basis.glossary.metrics).filter(([, { format }]) => format !== "text");

  return figures.map(([id, { label, format }]) => ({
    id,
    label,
    format,
    value: valueOfReference({ ...latestSubject(basis), formula: id, format }, basis),
  }));
}

/** `typed` holds the terms and the profile, by name, as they were typed. */
export function checkFiles(read: ReadFiles, typed: Typed) {
  const { pack, gathered } = read;
  const stated = demandTerms(termFieldsOf(pack, "profile"), typed);
  const terms = { ...filledProfile(pack, stated, new Date()), ...termsOf(read, typed) };
  const parts = shippedParts(pack);
  const { basis, checks } = review({ ...gathered, terms }, pack, parts);

  async function writeReport(language: Language): Promise<Uint8Array> {
    const { firstDraftAsWord } = await import("./reports/first-draft.ts");
    const issues = checks.filter(({ raises }) => raises);

    const template = parts.find(({ kind }) => kind === "template");

    return firstDraftAsWord(template?.body, basis, issues, gathered.materials, language);
  }

  return { checks, metrics: metricsOf(basis), writeReport };
}

export type CheckedFiles = ReturnType<typeof checkFiles>;
