import { useLanguage } from "../../../language/language.tsx";
import { FormDialog } from "../../../ui/dialogs.tsx";
import { words } from "../../../ui/strings.ts";
import { useRewrite, useSeen } from "../commands.ts";
import type { Finding } from "../queries.ts";
import { WordFields } from "./WordFields.tsx";

interface Props {
  title: string;
  finding: Finding;
  onClose: () => void;
}

export function RewordDialog({ title, finding, onClose }: Props) {
  const { t } = useLanguage();
  const rewrite = useRewrite();
  const asSeen = useSeen(finding, rewrite);

  return (
    <FormDialog
      title={title}
      size={560}
      submitLabel={t(words.save)}
      sending={rewrite}
      onSubmit={(entered) =>
        rewrite.mutate(
          { ...asSeen, title: entered("title"), detail: entered("detail") },
          { onSuccess: onClose },
        )
      }
      onClose={onClose}
    >
      <WordFields finding={finding} />
    </FormDialog>
  );
}
