import { Button } from "@mantine/core";
import { useLanguage } from "../../language/language.tsx";
import { useProject } from "../../project/context.ts";
import { Notice } from "../../ui/marks.tsx";
import { useReconsider } from "./commands.ts";
import type { Section } from "./report.ts";
import classes from "./section.module.css";
import { strings } from "./strings.ts";

/** Text that a reviewer kept against the data stays marked for as long as the two differ. */
export function KeptNotice({ section }: { section: Section }) {
  const { t } = useLanguage();
  const { may } = useProject();
  const reconsider = useReconsider(section);
  if (section.rejectedUpdates.length === 0) return null;

  const action = may("suggestion.decide") && (
    <Button variant="default" size="xs" loading={reconsider.isPending} onClick={() => reconsider.mutate()}>
      {t(strings.offerAgain)}
    </Button>
  );

  return (
    <Notice action={action}>
      <p className={classes.staleTitle}>{t(strings.kept)}</p>
      <ul className={classes.changes}>
        {section.rejectedUpdates.map(({ id, reason }) => (
          <li key={id}>{t(reason)}</li>
        ))}
      </ul>
    </Notice>
  );
}
