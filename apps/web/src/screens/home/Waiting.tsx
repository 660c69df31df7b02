import { Button } from "@mantine/core";
import { IconAt, IconClockHour4, IconEye, IconPencil, IconUser, type TablerIcon } from "@tabler/icons-react";
import { askedAgainLabel, type Localized, severityLabels, statusLabels } from "@tieout/shared";
import { type ReactNode, useId, useState } from "react";
import { Link } from "wouter";
import { type Translate, useLanguage } from "../../language/language.tsx";
import { paths } from "../../paths.ts";
import layout from "../../ui/layout.module.css";
import { Tag } from "../../ui/marks.tsx";
import { words } from "../../ui/strings.ts";
import type { WaitingForMe } from "./queries.ts";
import { strings } from "./strings.ts";
import classes from "./waiting.module.css";

const shownAtFirst = 4;

interface Row {
  href: string;
  title: string;
  tags?: ReactNode;
}

interface Kind {
  icon: TablerIcon;
  title: Localized;
  total: number;
  rows: (Row & { project: string })[];
}

function kind<Entry extends { project: string }>(
  icon: TablerIcon,
  title: Localized,
  { total, entries }: { total: number; entries: Entry[] },
  rowOf: (entry: Entry) => Row,
): Kind {
  return { icon, title, total, rows: entries.map((entry) => ({ ...rowOf(entry), project: entry.project })) };
}

function kindsIn({ mentions, toReview, owned, suggestions, runs }: WaitingForMe, t: Translate): Kind[] {
  const findingRow = ({
    id,
    projectId,
    title,
    severity,
    status,
    askedAgain,
  }: (typeof owned.entries)[number]) => ({
    href: paths.finding(projectId, id),
    title: t(title),
    tags: (
      <>
        {askedAgain && <Tag tone="warning">{t(askedAgainLabel)}</Tag>}
        {status === "awaiting_material" && <Tag>{t(statusLabels[status])}</Tag>}
        {severity === "high" && <Tag tone="danger">{t(severityLabels[severity])}</Tag>}
      </>
    ),
  });

  return [
    kind(IconAt, strings.mentions, mentions, ({ id, projectId, findingId, author, excerpt }) => ({
      href: findingId ? paths.comment(projectId, findingId, id) : paths.project(projectId),
      title: t(strings.said(author?.name ?? "", excerpt)),
    })),
    kind(IconEye, strings.toReview, toReview, findingRow),
    kind(IconUser, strings.owned, owned, findingRow),
    kind(IconPencil, strings.toDecide, suggestions, ({ id, projectId, title, count }) => ({
      href: paths.section(projectId, id),
      title,
      tags: <Tag>{t(strings.suggestions(count))}</Tag>,
    })),
    kind(IconClockHour4, strings.waitingRuns, runs, ({ id, projectId, number }) => ({
      href: paths.run(projectId, id),
      title: t(strings.runWaits(number)),
    })),
  ];
}

export function Waiting({ waiting }: { waiting: WaitingForMe }) {
  const { t } = useLanguage();
  const kinds = kindsIn(waiting, t).filter(({ total }) => total > 0);
  if (kinds.length === 0) return <p className={layout.nothing}>{t(strings.nothingWaits)}</p>;

  return kinds.map((each) => <Group key={each.title.en} {...each} />);
}

function Group({ icon: Icon, title, total, rows }: Kind) {
  const { t } = useLanguage();
  const id = useId();
  const [isUnfolded, setUnfolded] = useState(false);

  return (
    <div className={classes.group}>
      <h2>
        <Icon size={15} aria-hidden />
        <span id={id}>{t(title)}</span>
        <span className={layout.faint}>{total}</span>
      </h2>

      <div>
        <ul className={classes.rows} aria-labelledby={id}>
          {(isUnfolded ? rows : rows.slice(0, shownAtFirst)).map((row) => (
            <li key={row.href}>
              <Link href={row.href} className={layout.cover}>
                {row.title}
              </Link>
              {row.tags}
              <span className={classes.project}>{row.project}</span>
            </li>
          ))}
        </ul>

        {rows.length > shownAtFirst && (
          <p className={classes.more}>
            <Button
              size="compact-xs"
              variant="subtle"
              aria-expanded={isUnfolded}
              onClick={() => setUnfolded(!isUnfolded)}
            >
              {t(isUnfolded ? words.showLess : strings.more)}
            </Button>
            {isUnfolded && total > rows.length && t(strings.others(total - rows.length))}
          </p>
        )}
      </div>
    </div>
  );
}
