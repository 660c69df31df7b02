import { Button } from "@mantine/core";
import { useRef, useState } from "react";
import { useLanguage } from "../../language/language.tsx";
import { useProject } from "../../project/context.ts";
import { type Decision, useDecide } from "./commands.ts";
import { AcceptLockedDialog } from "./confirmation.tsx";
import classes from "./margin.module.css";
import type { Section, Suggestion } from "./report.ts";
import { SuggestionCard } from "./SuggestionCard.tsx";
import { strings } from "./strings.ts";

interface Props {
  section: Section;
  suggestions: Suggestion[];
  activeId: string | null;
  onActivate: (suggestionId: string) => void;
}

export function Margin({ section, suggestions, activeId, onActivate }: Props) {
  const { t } = useLanguage();
  const decides = useProject().may("suggestion.decide");
  const deciding = useDecide(section);
  const [needingReason, setNeedingReason] = useState<Decision | null>(null);
  const margin = useRef<HTMLElement>(null);
  const applicable = suggestions.filter(({ outdated }) => !outdated);

  function decide(decision: Decision["decision"], chosen: Suggestion[]) {
    const wanted = { decision, suggestionIds: chosen.map(({ id }) => id) };
    if (deciding.isPending) return;

    // The pressed button is about to go, and would take the keyboard's place on the page with it.
    const staying = chosen.length < suggestions.length ? margin.current : margin.current?.closest("section");
    staying?.focus({ preventScroll: true });

    if (decision === "accept" && section.confirmation) setNeedingReason(wanted);
    else deciding.mutate(wanted);
  }

  return (
    <aside ref={margin} className={classes.margin} aria-label={t(strings.suggestionList)} tabIndex={-1}>
      <div className={classes.rail}>
        {suggestions.length > 1 && (
          <div className={classes.summary}>
            {t(strings.suggestions(suggestions.length))}
            {decides && applicable.length > 0 && (
              <Button variant="subtle" size="compact-xs" onClick={() => decide("accept", applicable)}>
                {t(strings.acceptAll)}
              </Button>
            )}
          </div>
        )}

        <ul className={classes.cards} aria-busy={deciding.isPending}>
          {suggestions.map((suggestion) => (
            <SuggestionCard
              key={suggestion.id}
              suggestion={suggestion}
              active={suggestion.id === activeId}
              onActivate={() => onActivate(suggestion.id)}
              onDecide={decides ? (decision) => decide(decision, [suggestion]) : null}
            />
          ))}
        </ul>
      </div>

      {needingReason && (
        <AcceptLockedDialog
          section={section}
          decision={needingReason}
          onClose={() => setNeedingReason(null)}
        />
      )}
    </aside>
  );
}
