import { viewOf } from "@tieout/shared";
import { found, type Member } from "../access/index.ts";
import { decide } from "../events/index.ts";
import { declareParty, readQueue, shelve } from "../materials/index.ts";
import { cardNamed } from "./cards.ts";
import { Failure } from "./failures.ts";
import { findLink, type Link } from "./links.ts";
import { fileNameOf, originOf, type Setting, type Supply } from "./records.ts";

async function attachedTo(
  { connections }: Supply,
  { project, cards, signal }: Setting,
  { card: name, key }: Link,
) {
  const card = cardNamed(cards, name);
  const query = { ...found(card.source.attachments), key };

  return { card, query, source: await connections.open(project.domain, card.source.connection, signal) };
}

/** The names of the files that a link's source holds for its company. */
export async function listAttachments(supply: Supply, setting: Setting, link: Link): Promise<string[]> {
  const { source, query } = await attachedTo(supply, setting, link);
  return source.listAttachments(query);
}

/** Adds the files of one name as materials, with the link's party and audience. Gives how many were new. */
export async function importAttachment(
  supply: Supply,
  setting: Setting,
  member: Member,
  link: Link,
  name: string,
): Promise<number> {
  const { db, files, queue } = supply.shelf;
  const { card, source, query } = await attachedTo(supply, setting, link);
  const origin = { ...originOf({ card, key: link.key, readAt: new Date() }), linked: false };

  const contents = await source.readAttachments({ ...query, name });
  if (contents.length === 0) throw new Failure("missing");
  const stored = await Promise.all(contents.map((bytes) => files.put(bytes)));

  const added = await decide(db, member.projectId, async (tx) => {
    // Its audience may have narrowed while the source was read.
    const { partyId, material } = (await findLink(tx, member, link.version.material.id)).version;
    const versionIds: string[] = [];

    for (const each of stored) {
      const upload = { file: fileNameOf(name), ...each };
      const { versionId, unchanged } = await shelve(tx, member, upload, { view: viewOf(material) });
      if (unchanged) continue;

      await tx.origin.create({ data: { versionId, ...origin } });
      if (partyId) await declareParty(tx, versionId, partyId);
      versionIds.push(versionId);
    }
    return versionIds;
  });

  for (const versionId of added) await queue.enqueue(readQueue, versionId);
  return added.length;
}
