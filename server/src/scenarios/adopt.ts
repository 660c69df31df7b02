import { canonical, Refusal, type Terms } from "@tieout/shared";
import { type Agent, record } from "../events/index.ts";
import { type Db, fromJson, type Tx } from "../platform/index.ts";

function inForce(tx: Db | Tx, projectId: string) {
  return tx.adoption.findFirst({ where: { projectId }, orderBy: { version: "desc" } });
}

export async function adoptedTerms(tx: Db | Tx, projectId: string): Promise<Terms> {
  const adoption = await inForce(tx, projectId);
  return adoption ? fromJson(adoption.terms) : {};
}

/** Freezes these terms as the next version. `seenVersion` is the one that they replace, or 0 for the first. */
export async function adoptTerms(
  tx: Tx,
  agent: Agent & { userId: string },
  terms: Terms,
  seenVersion: number,
) {
  const { projectId, userId } = agent;
  const before = await inForce(tx, projectId);

  if ((before?.version ?? 0) !== seenVersion) {
    throw new Refusal("conflict", "terms.changed", {
      zh: "有人刚刚修改了交易条件，请查看最新条件后再修改。",
      en: "Someone has just changed the terms. Look at them again before you change them.",
    });
  }
  if (before && canonical(before.terms) === canonical(terms)) return;

  const scenarioId = before?.scenarioId ?? (await tx.scenario.create({ data: { projectId } })).id;
  const version = seenVersion + 1;
  await tx.adoption.create({ data: { projectId, version, scenarioId, terms, adoptedById: userId } });
  await record(tx, agent, { type: "terms.adopted", subjectId: scenarioId, version });
}
