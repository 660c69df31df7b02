import { Button } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { trpc } from "../../api/trpc.ts";
import { useLanguage } from "../../language/language.tsx";
import { useProject } from "../context.ts";
import type { Run } from "../queries.ts";
import { strings } from "./strings.ts";

export function CancelRun({ run }: { run: Pick<Run, "id" | "finishedAt"> }) {
  const { t } = useLanguage();
  const { projectId, may } = useProject();
  const cancel = useMutation(trpc.runs.cancel.mutationOptions());
  if (run.finishedAt || !may("run.start")) return null;

  return (
    <Button
      size="xs"
      variant="default"
      loading={cancel.isPending}
      onClick={() => cancel.mutate({ projectId, runId: run.id })}
    >
      {t(strings.stop)}
    </Button>
  );
}
