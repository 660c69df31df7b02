import { ActionIcon, Menu } from "@mantine/core";
import { IconDots, IconUpload } from "@tabler/icons-react";
import { useLanguage } from "../../../language/language.tsx";
import { useProject } from "../../../project/context.ts";
import { useHandling } from "../handling.ts";
import { FindingMenu, OwnerChoices, StatusChoices } from "../menus.tsx";
import type { Finding } from "../queries.ts";
import { strings as findingWords } from "../strings.ts";
import { strings } from "./strings.ts";

export function CardMenu({ finding }: { finding: Finding }) {
  const { t } = useLanguage();
  const { may } = useProject();
  const { setTask } = useHandling();
  if (!may("finding.work")) return null;

  const button = (
    <ActionIcon size={24} aria-label={t(strings.actionsOn(finding.number))}>
      <IconDots size={15} />
    </ActionIcon>
  );

  return (
    <FindingMenu button={button}>
      <Menu.Item
        leftSection={<IconUpload size={15} aria-hidden />}
        onClick={() => setTask({ kind: "supply", findingId: finding.id })}
      >
        {t(findingWords.supply)}
      </Menu.Item>
      <Menu.Divider />
      <StatusChoices finding={finding} />
      <Menu.Divider />
      <OwnerChoices finding={finding} />
    </FindingMenu>
  );
}
