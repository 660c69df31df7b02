import { Button, VisuallyHidden } from "@mantine/core";
import { IconListCheck } from "@tabler/icons-react";
import { Link, useParams } from "wouter";
import { useLanguage } from "../../language/language.tsx";
import { showTime } from "../../language/time.ts";
import { paths } from "../../paths.ts";
import { useProject } from "../../project/context.ts";
import { runIcons } from "../../project/run/icons.tsx";
import { runStates, strings as runWords } from "../../project/run/strings.ts";
import layout from "../../ui/layout.module.css";
import { Empty, Loaded } from "../../ui/states.tsx";
import classes from "./checks.module.css";
import { Planning } from "./Planning.tsx";
import { useRuns } from "./queries.ts";
import { RunRecordView } from "./RunRecord.tsx";
import { strings } from "./strings.ts";

/** Every run of the project, and the record of one: by default, the latest. */
export default function ChecksScreen() {
  const { t, language } = useLanguage();
  const { projectId } = useProject();
  const params = useParams<{ runId?: string }>();
  const query = useRuns();
  const runs = query.data?.pages.flatMap((page) => page.runs) ?? [];
  const runId = params.runId ?? runs[0]?.id;

  return (
    <div className={classes.screen}>
      <div className={classes.side}>
        <Planning />
        <nav aria-label={t(strings.runs)} className={classes.runs}>
          {runs.map(({ id, number, status, createdAt }) => (
            <Link key={id} href={paths.run(projectId, id)} aria-current={id === runId ? "page" : undefined}>
              {runIcons[status]}
              <VisuallyHidden>{t(runStates[status])}</VisuallyHidden>
              {t(runWords.run(number))}
              <time className={layout.faint} dateTime={createdAt}>
                {showTime(createdAt, language)}
              </time>
            </Link>
          ))}
          {query.hasNextPage && (
            <Button
              variant="subtle"
              loading={query.isFetchingNextPage}
              onClick={() => void query.fetchNextPage()}
            >
              {t(strings.earlier)}
            </Button>
          )}
        </nav>
      </div>

      <Loaded query={query}>
        {() =>
          runId ? (
            <RunRecordView key={runId} runId={runId} />
          ) : (
            <Empty icon={IconListCheck} title={t(strings.never)}>
              {t(strings.neverWhy)}
            </Empty>
          )
        }
      </Loaded>
    </div>
  );
}
