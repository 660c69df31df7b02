import { boardDocumentId } from "@tieout/shared";
import { useEffect, useState } from "react";
import * as Y from "yjs";
import { z } from "zod";
import { provide } from "./socket.ts";

const stateSchema = z.object({ user: z.object({ id: z.string(), name: z.string().max(200) }) });
export type Present = z.infer<typeof stateSchema>["user"];

/** The other people who have this project open, each once however many tabs they have. */
export function usePresence(projectId: string, { id, name }: Present): Present[] {
  const [others, setOthers] = useState<Present[]>([]);

  useEffect(() => {
    const board = new Y.Doc();
    const provider = provide(id, boardDocumentId(projectId, "members"), board);

    provider.setAwarenessField("user", { id, name });
    provider.on("awarenessChange", ({ states }: { states: unknown[] }) => {
      const people = states.flatMap((state) => stateSchema.safeParse(state).data?.user ?? []);
      const byId = new Map(people.map((person) => [person.id, person]));
      byId.delete(id);

      setOthers([...byId.values()].sort((a, b) => a.name.localeCompare(b.name)));
    });

    return () => {
      provider.destroy();
      board.destroy();
    };
  }, [projectId, id, name]);

  return others;
}
