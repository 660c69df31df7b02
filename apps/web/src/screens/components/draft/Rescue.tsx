import { Button } from "@mantine/core";
import type { Localized } from "@tieout/shared";
import { useLanguage } from "../../../language/language.tsx";
import { SendingFailure } from "../../../ui/dialogs.tsx";
import layout from "../../../ui/layout.module.css";
import { Notice } from "../../../ui/marks.tsx";
import { useRescue } from "../queries.ts";
import { strings } from "./strings.ts";
import type { Typing } from "./typing.ts";

interface Props {
  draftId: string;
  why: Localized;
  typing: Typing;
  storageKey: string;
}

/** Typing that its draft can no longer take becomes a draft of its own, so that nobody's work is overwritten. */
export function Rescue({ draftId, why, typing: { pack, content, note }, storageKey }: Props) {
  const { t } = useLanguage();
  const rescue = useRescue(() => localStorage.removeItem(storageKey));

  function drop() {
    localStorage.removeItem(storageKey);
    location.reload();
  }

  const actions = (
    <div className={layout.cluster}>
      <Button size="xs" variant="default" onClick={drop}>
        {t(strings.dropMine)}
      </Button>
      <Button
        size="xs"
        loading={rescue.isPending}
        onClick={() => rescue.mutate({ draftId, pack, content, note })}
      >
        {t(strings.keepApart)}
      </Button>
    </div>
  );

  return (
    <>
      <Notice tone="warning" action={actions}>
        {t(why)}
      </Notice>
      <SendingFailure sending={rescue} />
    </>
  );
}
