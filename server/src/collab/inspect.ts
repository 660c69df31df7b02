import * as Y from "yjs";

export const maxUpdateBytes = 4 * 1024 * 1024;

export type DecodedUpdate = ReturnType<typeof Y.decodeUpdate>;

function isRange(clock: number, length: number): boolean {
  return length > 0 && Number.isSafeInteger(clock + length);
}

function isSound(struct: DecodedUpdate["structs"][number]): boolean {
  const { client, clock } = struct.id;
  if (!isRange(clock, struct.length)) return false;
  if (!(struct instanceof Y.Item)) return true;

  // Yjs waits for what another client has yet to send, but assumes that a client's own past is there.
  const pointsAhead = [struct.origin, struct.rightOrigin, struct.parent].some(
    (id) => id instanceof Y.ID && id.client === client && id.clock >= clock,
  );

  return !pointsAhead && !(struct.content instanceof Y.ContentDoc);
}

/** Null for bytes that are no update, and for an update that no Yjs client could have written. */
export function inspect(update: Uint8Array): DecodedUpdate | null {
  try {
    const decoded = Y.decodeUpdate(update);
    const deletions = [...decoded.ds.clients.values()].flat();
    const sound = decoded.structs.every(isSound) && deletions.every(({ clock, len }) => isRange(clock, len));

    return sound ? decoded : null;
  } catch {
    return null;
  }
}
