import { VisuallyHidden } from "@mantine/core";
import { IconMessage } from "@tabler/icons-react";
import { useLanguage } from "../../../language/language.tsx";
import classes from "./discussion.module.css";
import { useCommentCount } from "./queries.ts";
import { strings } from "./strings.ts";

export function CommentCount({ finding }: { finding: { id: string } }) {
  const { t } = useLanguage();
  const count = useCommentCount(finding.id);
  if (count === 0) return null;

  return (
    <span className={classes.count}>
      <IconMessage size={13} aria-hidden />
      <span aria-hidden>{count}</span>
      <VisuallyHidden>{t(strings.count(count))}</VisuallyHidden>
    </span>
  );
}
