import { Button, Skeleton } from "@mantine/core";
import { IconAlertTriangle, IconLock, type TablerIcon } from "@tabler/icons-react";
import { Component, type ReactNode, Suspense } from "react";
import { isPassing, refusalOf } from "../api/refusal.ts";
import { Say, useLanguage } from "../language/language.tsx";
import classes from "./states.module.css";
import { words } from "./strings.ts";

interface EmptyProps {
  icon: TablerIcon;
  title: ReactNode;
  children?: ReactNode;
  action?: ReactNode;
}

/** Says what is not here, and what to do about it. */
export function Empty({ icon: Icon, title, children, action }: EmptyProps) {
  return (
    <div className={classes.empty}>
      <span className={classes.emblem}>
        <Icon size={20} aria-hidden />
      </span>
      <p className={classes.title}>{title}</p>
      {children && <p className={classes.explanation}>{children}</p>}
      {action && <div className={classes.action}>{action}</div>}
    </div>
  );
}

export function Loading() {
  const { t } = useLanguage();

  return (
    <output className={classes.loading} aria-label={t(words.loading)}>
      <Skeleton height={12} width="35%" />
      <Skeleton height={12} width="80%" />
      <Skeleton height={12} width="60%" />
    </output>
  );
}

/** Offers a retry only when one could help. */
export function Failure({ error, retry }: { error: unknown; retry: () => unknown }) {
  const { t } = useLanguage();
  const passing = isPassing(error);

  return (
    <div role="alert">
      <Empty
        icon={passing ? IconAlertTriangle : IconLock}
        title={t(passing ? words.failed : words.unavailable)}
        action={
          passing && (
            <Button variant="default" onClick={() => void retry()}>
              {t(words.retry)}
            </Button>
          )
        }
      >
        {t(refusalOf(error).text)}
      </Empty>
    </div>
  );
}

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: unknown; refetch: () => unknown };
  children: (data: Data) => ReactNode;
}

/** Draws a query's data, or its loading or failed state. What was loaded stays while the server is away. */
export function Loaded<Data>({ query: { data, error, refetch }, children }: LoadedProps<Data>) {
  if (error && (data === undefined || !isPassing(error))) return <Failure error={error} retry={refetch} />;

  return data === undefined ? <Loading /> : children(data);
}

/** Holds a part whose code is fetched on demand, and keeps its failure from taking the page with it. */
export class Deferred extends Component<{ children: ReactNode; quiet?: boolean }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override render() {
    const { children, quiet } = this.props;
    if (!this.state.failed) return <Suspense fallback={!quiet && <Loading />}>{children}</Suspense>;
    if (quiet) return null;

    const reload = (
      <Button variant="default" onClick={() => location.reload()}>
        <Say text={words.reload} />
      </Button>
    );

    return (
      <Empty icon={IconAlertTriangle} title={<Say text={words.failed} />} action={reload}>
        <Say text={words.crashed} />
      </Empty>
    );
  }
}
