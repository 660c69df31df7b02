import { Button, Menu } from "@mantine/core";
import { IconUser } from "@tabler/icons-react";
import type { ReactElement } from "react";
import { useLanguage } from "../../language/language.tsx";
import { useProject } from "../../project/context.ts";
import { Choice } from "../../ui/Choice.tsx";
import { Avatar } from "../../ui/marks.tsx";
import { StatusIcon } from "./marks.tsx";
import { type Moves, statuses } from "./moves.ts";
import { type Finding, useAssign } from "./queries.ts";
import { statusNames, strings } from "./strings.ts";

/** The way to move a finding without dragging. Its child is the button that opens it. */
export function MoveMenu({
  finding,
  moves,
  children,
}: {
  finding: Finding;
  moves: Moves;
  children: ReactElement;
}) {
  const { t } = useLanguage();
  const { may } = useProject();

  return (
    <Menu width={220} position="bottom-start">
      <Menu.Target>{children}</Menu.Target>
      <Menu.Dropdown>
        {statuses.map((status) => (
          <Choice
            key={status}
            icon={<StatusIcon status={status} />}
            chosen={status === finding.status}
            disabled={!moves.allows(finding, status)}
            onChoose={() => moves.move(finding, status)}
          >
            {t(statusNames[status])}
          </Choice>
        ))}
        {!may("finding.close") && <Menu.Label fw={400}>{t(strings.reviewersClose)}</Menu.Label>}
      </Menu.Dropdown>
    </Menu>
  );
}

export function OwnerMenu({ finding: { id, revision, owner } }: { finding: Finding }) {
  const { t } = useLanguage();
  const { projectId, project, may } = useProject();
  const assign = useAssign();
  const name = owner?.name ?? t(strings.noOwner);
  const nobody = <IconUser size={15} aria-hidden />;

  const giveTo = (ownerId: string | null) => () =>
    assign.mutate({ projectId, findingId: id, revision, ownerId });

  return (
    <Menu width={220} position="bottom-start">
      <Menu.Target>
        <Button
          size="xs"
          variant="default"
          aria-label={t(strings.ownerIs(name))}
          disabled={!may("finding.work")}
          leftSection={owner ? <Avatar person={owner} size={16} /> : nobody}
        >
          {name}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {project.members
          .filter(({ role }) => role !== "viewer")
          .map((member) => (
            <Choice
              key={member.userId}
              icon={<Avatar person={{ id: member.userId, name: member.name }} size={16} />}
              chosen={member.userId === owner?.id}
              onChoose={giveTo(member.userId)}
            >
              {member.name}
            </Choice>
          ))}
        <Choice icon={nobody} chosen={!owner} onChoose={giveTo(null)}>
          {t(strings.noOwner)}
        </Choice>
      </Menu.Dropdown>
    </Menu>
  );
}
