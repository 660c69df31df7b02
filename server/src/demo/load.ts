import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { typeTerms } from "@tieout/shared";
import { found } from "../access/index.ts";
import { addMaterial, type Shelf } from "../materials/index.ts";
import { type Packs, packNamed, termFieldsOf } from "../packs/index.ts";
import { createProject, type Furnisher, setMember } from "../projects/index.ts";
import { demoProjects } from "./manifest.ts";
import { demoPeople, demoUserId } from "./people.ts";

interface Dependencies {
  shelf: Shelf;
  furnisher: Furnisher;
  packs: Packs;
  folder: string;
}

/** Uses the commands that people use. It adds only what is not there, so it finishes a load that was cut short. */
async function loadDemo({ shelf, furnisher, packs, folder }: Dependencies): Promise<void> {
  const { db } = shelf;
  const [manager, ...others] = demoPeople;
  const userId = demoUserId(manager.persona);

  for (const { persona, name, roles } of demoPeople) {
    const id = demoUserId(persona);
    const create = { id, name, roles, email: `${persona}@demo.invalid`, domain: "demo" as const };
    await db.user.upsert({ where: { id }, create, update: { roles } });
  }

  for (const { files, supplements: _supplements, ...project } of await demoProjects(folder)) {
    const member = { projectId: project.id, userId, ...manager.rights };

    if (!(await db.project.findUnique({ where: { id: project.id } }))) {
      const terms = typeTerms(termFieldsOf(packNamed(packs, project.pack)), project.terms);
      await createProject(db, furnisher, { id: userId, domain: "demo" }, { ...project, terms });
    }

    // Whoever a visitor has removed stays out.
    for (const { persona, rights } of others) {
      const joined = { projectId: project.id, subjectId: demoUserId(persona) };
      if ((await db.event.count({ where: joined })) === 0)
        await setMember(db, member, { userId: joined.subjectId, ...rights });
    }

    const uploaded = await db.event.count({ where: { projectId: project.id, type: "material.added" } });
    if (uploaded >= files.length) continue;

    for (const path of files)
      await addMaterial(shelf, member, { file: basename(path), bytes: await readFile(path) });
  }
}

/** Gives the id of a persona's account. The demo is loaded when someone first enters it, and not before. */
export function demoEntrance(dependencies: Dependencies): (persona: string) => Promise<string> {
  let loading: Promise<void> | undefined;

  return async (persona) => {
    found(demoPeople.find((person) => person.persona === persona));

    loading ??= loadDemo(dependencies).finally(() => {
      loading = undefined;
    });
    await loading;
    return demoUserId(persona);
  };
}
