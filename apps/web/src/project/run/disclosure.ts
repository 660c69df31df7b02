import { useState } from "react";
import { useMe } from "../../api/me.ts";
import type { RunStatus } from "../queries.ts";

/**
 * Whether the run's steps are shown. Those of a run that I start open by themselves, and stay until I close them.
 * A colleague's run must not shift the page under my hands.
 */
export function useStepsDisclosure(status: RunStatus | undefined) {
  const me = useMe();
  const run = status?.run;
  const number = run?.number ?? 0;
  const [open, setOpen] = useState(false);
  const [seen, setSeen] = useState<number>();

  if (status && seen !== number) {
    const isNew = seen !== undefined || !run?.finishedAt;

    setSeen(number);
    if (isNew && run?.startedBy?.id === me.id) setOpen(true);
  }

  return { open, toggle: () => setOpen(!open) };
}
