import { IconFileText, IconHourglass } from "@tabler/icons-react";
import { useQuery } from "@tanstack/react-query";
import { trpc } from "../../api/trpc.ts";
import { useLanguage } from "../../language/language.tsx";
import { useProject } from "../../project/context.ts";
import { useMainActions } from "../../project/main-actions.ts";
import { useRunStatus } from "../../project/queries.ts";
import { ActionButton } from "../../ui/ActionButton.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { Desk } from "./Desk.tsx";
import type { Report } from "./report.ts";
import { strings } from "./strings.ts";

export default function ReportScreen() {
  const { projectId } = useProject();
  const query = useQuery(trpc.reports.get.queryOptions({ projectId }));

  return (
    <Loaded<Report | null> query={query}>
      {(report) =>
        report && report.chapters.length > 0 ? (
          <Desk key={report.id} report={report} />
        ) : (
          <Unwritten requested={report !== null} />
        )
      }
    </Loaded>
  );
}

function Unwritten({ requested }: { requested: boolean }) {
  const { t } = useLanguage();
  const { draft } = useMainActions();
  const status = useRunStatus().data?.run?.status;

  if (requested && status !== "failed" && status !== "cancelled") {
    return (
      <Empty icon={IconHourglass} title={t(strings.drafting)}>
        {t(strings.draftingHow)}
      </Empty>
    );
  }

  const action = <ActionButton {...draft}>{t(strings.draftReport)}</ActionButton>;

  return (
    <Empty icon={IconFileText} title={t(strings.noReport)} action={action}>
      {t(requested ? strings.notDrafted : strings.noReportHow)}
    </Empty>
  );
}
