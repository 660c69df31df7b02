import { contentOf, docFrom, hashContent } from "@tieout/editor";
import { expect, test } from "vitest";
import * as Y from "yjs";
import { typeInto, updateTyping } from "../../server/src/collab/testing.ts";
import { sectionsOf, until } from "../../server/src/testing.ts";
import { draftedReport, textIn } from "./testing.ts";

test("a confirmed section takes no update by any path, and text that missed the lock comes back", async () => {
  const { manager, reviewer, projectId, sections, connect, kill, restart } = await draftedReport();
  const { id: sectionId, epoch, documentId } = sections[0]!;
  const seen = { projectId, sectionId, epoch };
  const current = async () => (await sectionsOf(reviewer, projectId))[0]!;

  const existing = await connect(manager, documentId).whenSaved();
  existing.type(" Saved in time.");
  await existing.whenSaved();

  const frozen = Y.encodeStateAsUpdate(existing.doc);
  const contentHash = hashContent(contentOf(existing.doc));
  const offline = docFrom(frozen);
  typeInto(offline, " Typed too late.");

  await reviewer.api.reports.confirm.mutate({ ...seen, contentHash });

  async function sendRawUpdates(client: typeof existing) {
    await until(() => client.socket.status === "connected");

    for (const kind of ["Update", "SyncStep2"] as const)
      client.sendRaw(kind, updateTyping(docFrom(frozen), kind));
    expect(await client.refusal()).toBe("closed");

    // Asking again makes the server take up whatever it had set aside for this document.
    const refusals = client.refusals.length;
    await client.provider.sendToken();
    await until(() => client.refusals.length > refusals);
    client.close();
  }

  await sendRawUpdates(existing);
  await sendRawUpdates(connect(manager, documentId, offline));
  await kill();
  await restart();
  await sendRawUpdates(connect(reviewer, documentId));
  expect(hashContent((await current()).confirmation!.content)).toBe(contentHash);

  // The next epoch starts from the old one's log, and so shows anything that got into it.
  await reviewer.api.reports.unlock.mutate({ ...seen, reason: "To take in late text" });
  await sendRawUpdates(connect(manager, documentId, offline));
  const reopened = await connect(reviewer, (await current()).documentId).whenSaved();
  expect(hashContent(contentOf(reopened.doc))).toBe(contentHash);

  const recover = (state: Uint8Array) =>
    manager.api.reports.recover.mutate({ ...seen, state: Buffer.from(state).toString("base64") });
  expect(await recover(frozen)).toEqual({ recovered: false });
  expect(await recover(Y.encodeStateAsUpdate(offline))).toEqual({ recovered: true });
  await recover(Y.encodeStateAsUpdate(offline));

  const { suggestions } = await current();
  expect(suggestions).toMatchObject([{ origin: "recovery", author: { id: manager.id }, outdated: false }]);

  const suggestionIds = suggestions.map(({ id }) => id);
  await reviewer.api.reports.decide.mutate({ projectId, sectionId, suggestionIds, decision: "accept" });
  await until(() => hashContent(contentOf(reopened.doc)) !== contentHash);
  expect(textIn(reopened.doc)).toBe(textIn(offline));
}, 120_000);
