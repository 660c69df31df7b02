import { describePlace, showCell, statedLabel } from "@tieout/shared";
import { useLanguage } from "../../language/language.tsx";
import { showTime } from "../../language/time.ts";
import { Dialog } from "../../ui/dialogs.tsx";
import layout from "../../ui/layout.module.css";
import { Tag } from "../../ui/marks.tsx";
import { Loaded } from "../../ui/states.tsx";
import { type Entry, type Place, type Register, useHistory } from "./queries.ts";
import classes from "./registers.module.css";
import { strings } from "./strings.ts";

interface Props {
  place: Place;
  register: Register;
  /** The one entry whose history it is. */
  number?: number | undefined;
  onClose: () => void;
}

export function HistoryDialog({ place, register, number, onClose }: Props) {
  const { t, language } = useLanguage();
  const history = useHistory(place, number);

  function drawRevision({ number: entry, revision, removed, cells, cited, note, author, at }: Entry) {
    const values = Object.entries(register.fields).flatMap(([id, field]) =>
      cells[id] ? showCell(field, cells[id], language) : [],
    );
    const grounds = cited ? `${cited.file}, ${describePlace(cited.place, language)}` : t(statedLabel);

    return (
      <li key={`${entry} ${revision}`}>
        <Tag tone={removed ? "danger" : "neutral"}>
          {t(removed ? strings.removed : revision > 1 ? strings.changed : strings.added)}
        </Tag>
        <p>{values.join(" · ") || t(strings.isEmpty)}</p>
        <small>{[author.name, showTime(at, language), grounds, note].filter(Boolean).join(" · ")}</small>
      </li>
    );
  }

  return (
    <Dialog title={t(strings.historyOf(t(register.label)))} size={680} glance onClose={onClose}>
      <Loaded query={history}>
        {(revisions) =>
          revisions.length > 0 ? (
            <ol className={classes.history}>{revisions.map(drawRevision)}</ol>
          ) : (
            <p className={layout.faint}>{t(strings.noHistory)}</p>
          )
        }
      </Loaded>
    </Dialog>
  );
}
