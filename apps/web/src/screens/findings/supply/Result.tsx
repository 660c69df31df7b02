import { Button, Stack } from "@mantine/core";
import { Link } from "wouter";
import { useLanguage } from "../../../language/language.tsx";
import { paths } from "../../../paths.ts";
import { useProject } from "../../../project/context.ts";
import { Notice } from "../../../ui/marks.tsx";
import { Loaded } from "../../../ui/states.tsx";
import { takeFocus } from "../../../ui/take-focus.ts";
import { useRecord } from "../../checks/queries.ts";
import classes from "../form.module.css";
import type { Finding } from "../queries.ts";
import { RunSummary } from "../RunSummary.tsx";
import { strings } from "./strings.ts";
import { Waiting } from "./Waiting.tsx";

interface Props {
  finding: Finding;
  runId: string;
  onClose: () => void;
}

/** What the check that followed a supplement made of its finding, and of all the others. */
export function Result({ finding, runId, onClose }: Props) {
  const { t } = useLanguage();
  const { projectId } = useProject();
  const { id, number, open, kind } = finding;
  const isPersons = kind === "written" || kind === "expert";

  return (
    <Loaded query={useRecord(runId)}>
      {({ finishedAt, summary }) => {
        if (!finishedAt) return <Waiting>{t(strings.checking)}</Waiting>;

        return (
          <Stack gap={12}>
            {!summary && <Notice tone="warning">{t(strings.noResult)}</Notice>}
            {summary?.resolved.includes(id) ? (
              <Notice tone="success">{t(strings.settled(number))}</Notice>
            ) : (
              summary &&
              open && <Notice>{t((isPersons ? strings.forReviewer : strings.unsettled)(number))}</Notice>
            )}
            {summary && <RunSummary summary={summary} detailed onFollow={onClose} />}

            <div className={classes.buttons} data-end>
              <Button component={Link} href={paths.run(projectId, runId)} variant="default">
                {t(strings.howChecked)}
              </Button>
              <Button ref={takeFocus} onClick={onClose}>
                {t(strings.done)}
              </Button>
            </div>
          </Stack>
        );
      }}
    </Loaded>
  );
}
