import { Button } from "@mantine/core";
import { Link } from "wouter";
import { useLanguage } from "../../language/language.tsx";
import { paths } from "../../paths.ts";
import { useProject } from "../../project/context.ts";
import { useRunStatus } from "../../project/queries.ts";
import { strings } from "../../project/run/strings.ts";

/** Leads to every result of the run behind the board, and not only the issues. */
export function AllChecks() {
  const { t } = useLanguage();
  const { projectId } = useProject();
  const runId = useRunStatus().data?.data?.runId;
  if (!runId) return null;

  return (
    <Button component={Link} href={paths.run(projectId, runId)} size="xs" variant="default">
      {t(strings.record)}
    </Button>
  );
}
