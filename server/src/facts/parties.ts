import { anyWord } from "@tieout/shared";
import { nameKey, shortens } from "./extraction/words/company-name.ts";
import { bare, fold, isChinese } from "./extraction/words/text.ts";
import type { NamedParty, Names } from "./reading.ts";
import { outranks, type Vocabulary } from "./vocabulary.ts";

interface NamingMaterial {
  file: string;
  names: Names;
  facts: { about: string | null }[];
  /** Whose it is, where a person has said so: a declared party's name, or null for the company under review. */
  declared?: string | null | undefined;
}

/** What people have said of a project's parties. */
export interface Declared {
  /** Other names for the company under review. */
  aliases: string[];
  parties: NamedParty[];
}

export interface Attribution {
  underReview: string | null;
  /** Every party but the one under review. */
  parties: NamedParty[];
  /** Null for the company under review. `about: null` gives the material's own party. */
  partyOf(materialIndex: number, about: string | null): string | null;
  /** True when nothing says whose the material is, and it was given to the company under review. */
  isAssumed(materialIndex: number): boolean;
}

/** Every company that the materials name, each once. */
class Directory {
  readonly parties: NamedParty[] = [];
  readonly #byKey = new Map<string, NamedParty>();
  readonly #declared = new Set<NamedParty>();
  readonly #vocabulary: Vocabulary;

  /** A declared party keeps its name and role, whatever the materials call it. */
  constructor(declared: NamedParty[], vocabulary: Vocabulary) {
    this.#vocabulary = vocabulary;
    for (const party of declared) this.#declared.add(this.add(party));
  }

  isDeclared(party: NamedParty): boolean {
    return this.#declared.has(party);
  }

  find(name: string): NamedParty | undefined {
    return this.#byKey.get(nameKey(name));
  }

  add({ name, role, aliases }: NamedParty): NamedParty {
    let party = this.find(name);
    if (!party) {
      party = { name, role, aliases: [] };
      this.parties.push(party);
      this.#byKey.set(nameKey(name), party);
    }

    if (outranks(role, party.role, this.#vocabulary) && !this.#declared.has(party)) party.role = role;
    for (const alias of aliases.filter((each) => !this.find(each))) {
      party.aliases.push(alias);
      this.#byKey.set(nameKey(alias), party);
    }
    return party;
  }

  withRole(role: string): NamedParty[] {
    return this.parties.filter((party) => party.role === role);
  }

  shortenedBy(name: string): NamedParty[] {
    return this.parties.filter((party) => shortens(nameKey(name), nameKey(party.name)));
  }

  /** The party whose name, or whose name alone when shortened, a file's name holds. */
  mentionedIn(file: string): NamedParty | undefined {
    const text = bare(fold(file));
    const keys = [...this.#byKey.keys()].filter((key) => key.length > 1 && text.includes(key));
    const [longest = ""] = keys.toSorted((a, b) => b.length - a.length);

    return this.#byKey.get(longest) ?? only(this.shortenedBy(/^[一-鿿]{4}/.exec(text)?.[0] ?? ""));
  }
}

function only<T>(candidates: T[]): T | undefined {
  return candidates.length === 1 ? candidates[0] : undefined;
}

/** A file's own name, then those of its folders from the inside out. */
function namesIn(path: string): string[] {
  return path.split("/").toReversed();
}

/** Finds the one role that a file's or folder's name holds. */
function roleFinder({ roles }: Vocabulary): (name: string) => string | undefined {
  const patterns = Object.entries(roles).map(([role, { names }]) => ({
    role,
    pattern: new RegExp(anyWord(names.map(fold))),
  }));

  return (name) => only(patterns.filter(({ pattern }) => pattern.test(fold(name))))?.role;
}

/**
 * Settles whose figures each material states. `underReview` is the name as a person typed it, or null to
 * infer it. A company that the typed name does not fit stays another party, even when it is the only one.
 */
export function attributeParties(
  materials: NamingMaterial[],
  underReview: string | null,
  vocabulary: Vocabulary,
  declared: Declared = { aliases: [], parties: [] },
): Attribution {
  const { underReviewRole } = vocabulary;
  const directory = new Directory(declared.parties, vocabulary);
  const roleIn = roleFinder(vocabulary);
  const named = materials.flatMap(({ names }) => names.parties);
  for (const party of named.toSorted((a, b) => b.name.length - a.name.length)) directory.add(party);

  /** The one holder of a role, else a party that goes by the role's label. */
  const holderOf = (role: string, file: string): NamedParty | null => {
    if (role === underReviewRole) return null;

    const name = vocabulary.roles[role]?.label[isChinese(file) ? "zh" : "en"] ?? role;
    return (
      only(directory.withRole(role)) ?? directory.find(name) ?? directory.add({ name, role, aliases: [] })
    );
  };

  const companies = materials.map(({ file, names: { company }, declared: party }) => {
    if (company === null || party !== undefined) return null;
    return directory.add({
      name: company,
      role: namesIn(file).map(roleIn).find(Boolean) ?? "other",
      aliases: [],
    });
  });

  const ownKeys = [underReview ?? [], declared.aliases].flat().map(nameKey);
  const couldBeSubject = ({ name, role }: NamedParty) =>
    role === underReviewRole || (role === "other" && ownKeys.some((key) => shortens(key, nameKey(name))));

  /** Undefined where its names say nothing. */
  const ownerByName = (file: string): { party: NamedParty | null; isByFolder: boolean } | undefined => {
    for (const [depth, name] of namesIn(file).entries()) {
      const [party, role] = [directory.mentionedIn(name), roleIn(name)];

      // A deal is named for its lessee, so beside another role that name leaves open whose the file is.
      if (party && role && role !== underReviewRole && couldBeSubject(party)) return undefined;
      if (party) return { party, isByFolder: depth > 0 && !role };
      if (role) return { party: holderOf(role, file), isByFolder: false };
      if (ownKeys.some((key) => bare(fold(name)).includes(key)))
        return { party: null, isByFolder: depth > 0 };
    }
    return undefined;
  };

  const owners = materials.map(({ file, declared: name }, index) => {
    if (name !== undefined) return { party: name === null ? null : directory.find(name), isByFolder: false };
    return companies[index] ? { party: companies[index], isByFolder: false } : ownerByName(file);
  });

  const resolve = (index: number, about: string | null): NamedParty | null => {
    if (about === null) return owners[index]?.party ?? null;
    if (!Object.hasOwn(vocabulary.roles, about))
      return directory.add({ name: about, role: "other", aliases: [] });

    const material = materials[index];
    const local = only(material?.names.parties.filter((party) => party.role === about) ?? []);
    return local && about !== underReviewRole ? directory.add(local) : holderOf(about, material?.file ?? "");
  };

  const weights = new Map<NamedParty | null, number>();
  for (const [index, { facts, names }] of materials.entries()) {
    for (const about of names.listed ?? []) resolve(index, about);

    const owner = resolve(index, null);
    const ownFacts = facts.filter(({ about }) => resolve(index, about) === owner).length;
    // A file counts for more than any number of facts, since a guarantor's filing is often the longest.
    weights.set(owner, (weights.get(owner) ?? 0) + 1 + ownFacts / (ownFacts + 100));
  }

  const subject =
    underReview === null
      ? inferSubject(directory, weights, underReviewRole)
      : matchSubject(directory, underReview, underReviewRole);

  /** A name with no legal form stands for the one full name that it shortens. */
  const inFull = (party: NamedParty): NamedParty => {
    const isShort = !directory.isDeclared(party) && nameKey(party.name) === bare(fold(party.name));
    return (isShort && only(directory.shortenedBy(party.name).filter((other) => other !== party))) || party;
  };
  const fullForms = new Map(directory.parties.map((party) => [party, inFull(party)]));
  const subjects = [subject, ...declared.aliases.map((alias) => directory.find(alias))];
  const isSubject = (party: NamedParty) =>
    subjects.some((each) => each !== undefined && fullForms.get(party) === fullForms.get(each));

  return {
    underReview: underReview ?? subject?.name ?? null,
    parties: directory.parties
      .filter((party) => !isSubject(party) && fullForms.get(party) === party)
      .map((party) => (party.role === underReviewRole ? { ...party, role: "other" } : party)),
    partyOf(materialIndex, about) {
      const party = resolve(materialIndex, about);
      return party && !isSubject(party) ? (fullForms.get(party) ?? party).name : null;
    },
    // A deal's folder is often named for its lessee, and holds everyone's files.
    isAssumed(materialIndex) {
      const owner = owners[materialIndex];
      return !owner || (owner.isByFolder && (!owner.party || isSubject(owner.party)));
    },
  };
}

function matchSubject(directory: Directory, typed: string, role: string): NamedParty | undefined {
  const fitting = directory
    .shortenedBy(typed)
    .filter((party) => !directory.isDeclared(party) && [role, "other"].includes(party.role));
  const closest = fitting.toSorted(
    (a, b) => Number(b.role === role) - Number(a.role === role) || a.name.length - b.name.length,
  );

  return directory.find(typed) ?? closest[0];
}

function inferSubject(
  directory: Directory,
  weights: Map<NamedParty | null, number>,
  role: string,
): NamedParty | undefined {
  const heaviest = (parties: NamedParty[]) =>
    parties.toSorted((a, b) => (weights.get(b) ?? 0) - (weights.get(a) ?? 0))[0];
  const owners = directory.parties.filter((party) => weights.has(party));

  return (
    heaviest(directory.withRole(role)) ??
    heaviest(owners.filter((party) => party.role === "other")) ??
    (weights.size === 1 ? owners[0] : undefined)
  );
}
