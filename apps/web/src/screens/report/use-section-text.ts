import { useDebouncedCallback } from "@mantine/hooks";
import { docFrom, locatorOf, stateFrom } from "@tieout/editor";
import { useEffect, useMemo, useState } from "react";
import type * as Y from "yjs";
import { useMe } from "../../api/me.ts";
import { useSharedDocument } from "../../collab/open-documents.ts";
import type { Provider } from "../../collab/socket.ts";
import { useProject } from "../../project/context.ts";
import { refreshReport } from "./commands.ts";
import type { Section, Suggestion } from "./report.ts";

const pauseInTypingMs = 400;

export interface SectionText {
  doc: Y.Doc;
  /** Null for a confirmed section, whose document is a private one made from its frozen content. */
  provider: Provider | null;
  editable: boolean;
}

export function useSectionText({ documentId, confirmation }: Section) {
  const { projectId, may } = useProject();
  const writes = may("document.write");
  const live = useSharedDocument(useMe().id, confirmation ? null : documentId, writes);
  const refusal = live?.refusal ?? null;

  const content = confirmation?.content;
  const frozen = useMemo(() => content && docFrom(stateFrom(content)), [content]);

  useEffect(() => {
    if (refusal === "closed" || refusal === "forbidden") void refreshReport(projectId);
  }, [refusal, projectId]);

  let text: SectionText | null = null;
  if (frozen) {
    text = { doc: frozen, provider: null, editable: false };
  } else if (live?.provider) {
    // An edit that was too large can only be put right by removing it.
    const editable = writes && (refusal === null || refusal === "too_large");
    text = { doc: live.document.doc, provider: live.provider, editable };
  }

  return { text, refusal, offline: live?.connected === false, retry: () => live?.document.rejoin() };
}

/** The suggestions as they stand against the text on screen, which is ahead of what the server last judged. */
export function useStanding(suggestions: Suggestion[], text: SectionText | null): Suggestion[] {
  const doc = text?.provider ? text.doc : null;
  const [outdated, setOutdated] = useState<ReadonlyMap<string, boolean>>(new Map());

  const judge = useDebouncedCallback(() => {
    const locate = doc && locatorOf(doc);
    if (locate) setOutdated(new Map(suggestions.map(({ id, edits }) => [id, locate(edits) === null])));
  }, pauseInTypingMs);

  useEffect(() => {
    if (!doc || suggestions.length === 0) return undefined;

    const changed = () => judge();
    doc.on("update", changed);
    judge();

    return () => doc.off("update", changed);
  }, [doc, suggestions, judge]);

  return useMemo(
    () => suggestions.map((each) => ({ ...each, outdated: (doc && outdated.get(each.id)) ?? each.outdated })),
    [suggestions, outdated, doc],
  );
}
