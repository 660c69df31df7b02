import { TextInput } from "@mantine/core";
import { IconSearch } from "@tabler/icons-react";
import { describePlace, groupBy, scopeLabels, showDate, showMoney } from "@tieout/shared";
import { useState } from "react";
import { Link } from "wouter";
import { evidencePath, type Source } from "../../evidence/address.ts";
import { useLanguage } from "../../language/language.tsx";
import { useProject } from "../../project/context.ts";
import layout from "../../ui/layout.module.css";
import { Tag } from "../../ui/marks.tsx";
import classes from "./materials.module.css";
import type { Fact } from "./queries.ts";
import { strings } from "./strings.ts";

function keepInView(link: HTMLElement | null): void {
  link?.scrollIntoView({ block: "nearest" });
}

interface Props {
  facts: Fact[];
  source: Source;
  rowCount: number;
}

/** Grouped by party, period and scope, which are never mixed. Each figure is a link to its own place. */
export function Facts({ facts, source, rowCount }: Props) {
  const { t, language } = useLanguage();
  const { projectId, pack } = useProject();
  const [sought, setSought] = useState("");

  if (facts.length === 0) {
    return <p className={layout.faint}>{t(rowCount > 0 ? strings.onlyRows(rowCount) : strings.noFigures)}</p>;
  }

  const shownAt = evidencePath(projectId, source);
  const nameOf = ({ item }: Fact) => pack.items[item]?.label[language] ?? "";
  const subjectOf = ({ party, period, scope }: Fact) =>
    [party, showDate(period, language), scope !== "unspecified" && t(scopeLabels[scope])]
      .filter(Boolean)
      .join(" · ");

  const matching = facts.filter((fact) => nameOf(fact).toLowerCase().includes(sought.trim().toLowerCase()));
  const latestFirst = matching.toSorted((a, b) => b.period.localeCompare(a.period));

  return (
    <>
      <TextInput
        type="search"
        aria-label={t(strings.find)}
        placeholder={t(strings.find)}
        leftSection={<IconSearch size={14} />}
        value={sought}
        onChange={(event) => setSought(event.currentTarget.value)}
      />

      <nav className={classes.facts} aria-label={t(strings.figuresRead)}>
        {matching.length === 0 && <p className={layout.faint}>{t(strings.noMatch)}</p>}
        {[...groupBy(latestFirst, subjectOf)].map(([subject, group]) => (
          <div key={subject}>
            <h2>{subject}</h2>
            {group.map((fact) => {
              const address = evidencePath(projectId, fact.evidence);

              return (
                <Link
                  key={fact.id}
                  href={address}
                  replace
                  ref={address === shownAt ? keepInView : undefined}
                  aria-current={address === shownAt || undefined}
                >
                  <span>
                    {nameOf(fact)} <small>{describePlace(fact.evidence.place, language)}</small>
                  </span>
                  {fact.status === "needs_confirmation" && <Tag tone="warning">{t(strings.unconfirmed)}</Tag>}
                  <b>{showMoney(fact.value, fact.currency, language, true)}</b>
                </Link>
              );
            })}
          </div>
        ))}
      </nav>
    </>
  );
}
