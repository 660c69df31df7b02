import { Button } from "@mantine/core";
import { useState } from "react";
import { useLanguage } from "../../language/language.tsx";
import { Dialog } from "../../ui/dialogs.tsx";
import { Folded } from "../../ui/Folded.tsx";
import layout from "../../ui/layout.module.css";
import { ResultTag } from "./marks.tsx";
import classes from "./panel.module.css";
import { useChecks } from "./queries.ts";
import { resultNames, strings } from "./strings.ts";

const gravestFirst = Object.keys(resultNames);

/** A button that opens every result of the latest check, and not only the issues. */
export function AllChecks() {
  const { t } = useLanguage();
  const [open, setOpen] = useState(false);
  const checks = useChecks().data?.checks ?? [];
  if (checks.length === 0) return null;

  const sorted = checks.toSorted((a, b) => gravestFirst.indexOf(a.result) - gravestFirst.indexOf(b.result));

  return (
    <>
      <Button
        size="xs"
        variant="default"
        onClick={() => setOpen(true)}
        rightSection={<span className={layout.faint}>{checks.length}</span>}
      >
        {t(strings.allChecks)}
      </Button>

      {open && (
        <Dialog title={t(strings.allChecks)} size={760} glance onClose={() => setOpen(false)}>
          <ul className={classes.checks}>
            {sorted.map(({ id, result, title, detail }) => (
              <li key={id}>
                <ResultTag result={result} />
                <div>
                  {t(title)}
                  {detail && (
                    <Folded>
                      <p className={layout.faint}>{t(detail)}</p>
                    </Folded>
                  )}
                </div>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
