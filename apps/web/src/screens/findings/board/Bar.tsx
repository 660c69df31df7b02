import { ActionIcon, Button, Tooltip } from "@mantine/core";
import { IconDownload, IconLayoutKanban, IconList, IconPlus } from "@tabler/icons-react";
import { useLanguage } from "../../../language/language.tsx";
import { paths } from "../../../paths.ts";
import { useProject } from "../../../project/context.ts";
import layout from "../../../ui/layout.module.css";
import { AllChecks } from "../AllChecks.tsx";
import { LetterButton } from "../missing/LetterButton.tsx";
import { type Finding, useMissing } from "../queries.ts";
import { startRaising } from "../raise/Raising.tsx";
import { strings as findingWords } from "../strings.ts";
import { useAddress } from "./address.ts";
import classes from "./bar.module.css";
import { Filters } from "./Filters.tsx";
import { strings } from "./strings.ts";

const layouts = [
  { value: "", name: strings.asBoard, Icon: IconLayoutKanban },
  { value: "list", name: strings.asList, Icon: IconList },
];

export function Bar({ all, shownCount }: { all: Finding[]; shownCount: number }) {
  const { t } = useLanguage();
  const { may } = useProject();
  const { chosen, choose } = useAddress();
  const missingCount = useMissing().data?.materials.length;

  return (
    <div className={classes.bar}>
      {all.length > 0 && <Filters />}
      <output className={classes.tally}>
        {shownCount < all.length && t(strings.shownOf(shownCount, all.length))}
      </output>

      <div className={classes.actions}>
        <AllChecks />
        <LetterButton rightSection={<span className={layout.faint}>{missingCount}</span>}>
          {t(strings.missing)}
        </LetterButton>
        {may("finding.work") && (
          <Button
            size="xs"
            variant="default"
            leftSection={<IconPlus size={14} />}
            onClick={() => startRaising([])}
          >
            {t(findingWords.raise)}
          </Button>
        )}
        {may("report.export") && all.length > 0 && <Export />}
        {layouts.map(({ value, name, Icon }) => (
          <Tooltip key={value} label={t(name)}>
            <ActionIcon
              className={classes.toggle}
              aria-label={t(name)}
              aria-pressed={chosen("layout") === value}
              onClick={() => choose("layout", value)}
            >
              <Icon size={16} />
            </ActionIcon>
          </Tooltip>
        ))}
      </div>
    </div>
  );
}

function Export() {
  const { t, language } = useLanguage();
  const { projectId } = useProject();
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  const url = `/api${paths.findings(projectId)}.xlsx?${new URLSearchParams({ language, timeZone })}`;

  return (
    <Tooltip label={t(strings.export)}>
      <ActionIcon component="a" href={url} download aria-label={t(strings.export)}>
        <IconDownload size={16} />
      </ActionIcon>
    </Tooltip>
  );
}
