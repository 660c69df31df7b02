import { Button, Menu } from "@mantine/core";
import { IconChevronDown, IconUser } from "@tabler/icons-react";
import { findingStatuses, severities, severityLabels, statusLabels } from "@tieout/shared";
import type { ReactElement, ReactNode } from "react";
import { useLanguage } from "../../language/language.tsx";
import { useProject } from "../../project/context.ts";
import { Choice } from "../../ui/Choice.tsx";
import layout from "../../ui/layout.module.css";
import { Avatar } from "../../ui/marks.tsx";
import { seen, useAssign, useRate } from "./commands.ts";
import { useHandling } from "./handling.ts";
import { SeverityTag, StatusIcon } from "./marks.tsx";
import type { Finding } from "./queries.ts";
import { strings } from "./strings.ts";

interface Props {
  finding: Finding;
}

/** Its choices are drawn only while it is open, so a board of many cards pays nothing for them. */
export function FindingMenu({ button, children }: { button: ReactElement; children: ReactNode }) {
  return (
    <Menu width={230} position="bottom-start">
      <Menu.Target>{button}</Menu.Target>
      <Menu.Dropdown>{children}</Menu.Dropdown>
    </Menu>
  );
}

/** The way to move a finding without dragging. */
export function StatusChoices({ finding }: Props) {
  const { t } = useLanguage();
  const { may } = useProject();
  const { allows, move } = useHandling();

  return (
    <>
      {findingStatuses.map((status) => (
        <Choice
          key={status}
          icon={<StatusIcon status={status} />}
          chosen={status === finding.status}
          disabled={!allows(finding, status)}
          onChoose={() => move(finding, status)}
        >
          {t(statusLabels[status])}
        </Choice>
      ))}
      {!may("finding.close") && <Menu.Label fw={400}>{t(strings.reviewersClose)}</Menu.Label>}
    </>
  );
}

export function StatusMenu({ finding }: Props) {
  const { t } = useLanguage();
  const { may } = useProject();
  const status = useHandling().statusOf(finding);
  const icon = <StatusIcon status={status} />;
  if (!may("finding.work"))
    return (
      <span className={layout.cluster}>
        {icon}
        {t(statusLabels[status])}
      </span>
    );

  const button = (
    <Button
      size="xs"
      variant="default"
      aria-label={t(strings.statusIs(t(statusLabels[status])))}
      leftSection={icon}
    >
      {t(statusLabels[status])}
    </Button>
  );

  return (
    <FindingMenu button={button}>
      <StatusChoices finding={finding} />
    </FindingMenu>
  );
}

const nobody = <IconUser size={15} aria-hidden />;

export function OwnerChoices({ finding }: Props) {
  const { t } = useLanguage();
  const { projectId, project } = useProject();
  const assign = useAssign();
  const roles = finding.view === "reviewers" ? ["reviewer"] : ["manager", "reviewer"];

  const giveTo = (ownerId: string | null) => () => assign.mutate({ ...seen(projectId, finding), ownerId });

  return (
    <>
      {project.members
        .filter(({ role }) => roles.includes(role))
        .map(({ userId, name }) => (
          <Choice
            key={userId}
            icon={<Avatar person={{ id: userId, name }} size={16} />}
            chosen={userId === finding.owner?.id}
            onChoose={giveTo(userId)}
          >
            {name}
          </Choice>
        ))}
      <Choice icon={nobody} chosen={!finding.owner} onChoose={giveTo(null)}>
        {t(strings.noOwner)}
      </Choice>
    </>
  );
}

export function OwnerMenu({ finding }: Props) {
  const { t } = useLanguage();
  const { may } = useProject();
  const { owner } = finding;
  const name = owner?.name ?? t(strings.noOwner);
  const icon = owner ? <Avatar person={owner} size={16} /> : nobody;
  if (!may("finding.work"))
    return (
      <span className={layout.cluster}>
        {icon}
        {name}
      </span>
    );

  const button = (
    <Button size="xs" variant="default" aria-label={t(strings.ownerIs(name))} leftSection={icon}>
      {name}
    </Button>
  );

  return (
    <FindingMenu button={button}>
      <OwnerChoices finding={finding} />
    </FindingMenu>
  );
}

export function SeverityMenu({ finding }: Props) {
  const { t } = useLanguage();
  const { projectId, may } = useProject();
  const rate = useRate();
  if (!may("finding.close")) return <SeverityTag finding={finding} />;

  const button = (
    <Button
      size="xs"
      px={4}
      variant="default"
      aria-label={t(strings.severityIs(t(severityLabels[finding.severity])))}
      rightSection={<IconChevronDown size={13} aria-hidden />}
    >
      <SeverityTag finding={finding} />
    </Button>
  );

  return (
    <FindingMenu button={button}>
      <Menu.Label>{t(strings.severity)}</Menu.Label>
      {severities.map((severity) => (
        <Choice
          key={severity}
          chosen={severity === finding.severity}
          onChoose={() => rate.mutate({ ...seen(projectId, finding), severity })}
        >
          {t(severityLabels[severity])}
        </Choice>
      ))}
    </FindingMenu>
  );
}
