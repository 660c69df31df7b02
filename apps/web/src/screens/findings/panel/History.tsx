import { type Localized, outcomeLabels, severityLabels, statusLabels } from "@tieout/shared";
import { useLanguage } from "../../../language/language.tsx";
import { showTime } from "../../../language/time.ts";
import { useProject } from "../../../project/context.ts";
import type { FindingDetails } from "../queries.ts";
import classes from "./panel.module.css";
import { happenings } from "./strings.ts";

type Event = FindingDetails["history"][number];

export function History({ events }: { events: Event[] }) {
  const { t, language } = useLanguage();
  const { members } = useProject().project;

  function tell(event: Event): Localized | null {
    const who = event.actor?.name ?? "";

    switch (event.type) {
      case "finding.raised":
        return happenings.raised(event.run);
      case "finding.resolved":
        return happenings.resolved(event.run);
      case "finding.reopened":
        return happenings.reopened(event.run);
      case "finding.changed":
        return happenings.changed(event.run);
      case "finding.askedAgain":
        return happenings.askedAgain(event.run);
      case "finding.written":
        return happenings.written(who);
      case "finding.edited":
        return happenings.edited(who);
      case "finding.answered":
        return happenings.answered(who);
      case "finding.supplied":
        return happenings.supplied(who, event.file);
      case "finding.rated":
        return happenings.rated(who, t(severityLabels[event.severity]));
      case "finding.shared":
        return event.view === "members" ? happenings.shared(who) : happenings.kept(who);
      case "finding.moved":
        return event.outcome
          ? happenings.closed(who, t(outcomeLabels[event.outcome]))
          : happenings.moved(who, t(statusLabels[event.to]));
      case "finding.assigned": {
        const owner =
          members.find(({ userId }) => userId === event.ownerId)?.name ?? t(happenings.formerMember);
        return event.ownerId ? happenings.assigned(who, owner) : happenings.unassigned(who);
      }
      default:
        return null;
    }
  }

  return (
    <ol className={classes.history}>
      {events.map((event) => {
        const told = tell(event);

        return (
          told && (
            <li key={event.number}>
              {t(told)} <time dateTime={event.at}>{showTime(event.at, language)}</time>
              {event.type === "finding.answered" && <p>{event.answer}</p>}
              {event.type === "finding.moved" && event.reason && <p>{event.reason}</p>}
            </li>
          )
        );
      })}
    </ol>
  );
}
