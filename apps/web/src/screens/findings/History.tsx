import type { Localized } from "@tieout/shared";
import { useLanguage } from "../../language/language.tsx";
import { showTime } from "../../language/time.ts";
import { useProject } from "../../project/context.ts";
import classes from "./panel.module.css";
import type { FindingDetails } from "./queries.ts";
import { statusNames, strings } from "./strings.ts";

type Event = FindingDetails["history"][number];

export function History({ events }: { events: Event[] }) {
  const { t, language } = useLanguage();
  const { members } = useProject().project;

  function tell(event: Event): Localized | null {
    const who = event.actor?.name ?? "";

    switch (event.type) {
      case "finding.raised":
        return strings.raised(event.run);
      case "finding.resolved":
        return strings.resolved(event.run);
      case "finding.reopened":
        return strings.reopened(event.run);
      case "finding.changed":
        return strings.changed(event.run);
      case "finding.moved":
        return strings.moved(who, t(statusNames[event.to]));
      case "finding.assigned": {
        const owner = members.find(({ userId }) => userId === event.ownerId)?.name ?? t(strings.formerMember);
        return event.ownerId ? strings.assigned(who, owner) : strings.unassigned(who);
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
              {event.type === "finding.moved" && event.reason && <p>{event.reason}</p>}
            </li>
          )
        );
      })}
    </ol>
  );
}
