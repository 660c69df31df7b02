import { Button, Stack } from "@mantine/core";
import { useEffect, useEffectEvent, useState } from "react";
import { useLanguage } from "../../../language/language.tsx";
import { type Material, useMaterials } from "../../../project/queries.ts";
import { Notice } from "../../../ui/marks.tsx";
import { takeFocus } from "../../../ui/take-focus.ts";
import { useReplacement } from "../../materials/queries.ts";
import type { Earlier } from "../../materials/resemblance.ts";
import classes from "../form.module.css";
import { strings } from "./strings.ts";
import type { Delivery } from "./supplying.ts";
import { Waiting } from "./Waiting.tsx";

interface VettingProps {
  delivery: Delivery;
  onReplaced: (id: string, earlierId: string) => void;
  onVetted: () => void;
}

/** Only a file that has been read can be told to be a corrected copy, and that must be settled before the check. */
export function Vetting({ delivery: { materialIds, sentAt }, onReplaced, onVetted }: VettingProps) {
  const { t } = useLanguage();
  const { data: all = [], dataUpdatedAt } = useMaterials();
  const [asked, setAsked] = useState<Material>();
  const [answered, setAnswered] = useState<string[]>([]);

  const supplied = all.filter(({ id }) => materialIds.includes(id));
  const doubtful = supplied.find(
    ({ id, view, mayReplace }) =>
      !answered.includes(id) && all.some((earlier) => earlier.id === mayReplace?.id && earlier.view === view),
  );
  if (doubtful && !asked) setAsked(doubtful);

  const isRead = dataUpdatedAt >= sentAt && supplied.every(({ status }) => status !== "reading");
  const isVetted = isRead && !asked && !doubtful;
  const proceed = useEffectEvent(onVetted);
  useEffect(() => {
    if (isVetted) proceed();
  }, [isVetted]);

  if (!asked?.mayReplace) return <Waiting>{t(strings.reading)}</Waiting>;

  function settle(id: string, earlierId: string | null): void {
    if (earlierId) onReplaced(id, earlierId);
    setAnswered([...answered, id]);
    setAsked(undefined);
  }

  return <Question key={asked.id} material={asked} earlier={asked.mayReplace} onAnswered={settle} />;
}

interface QuestionProps {
  material: Material;
  earlier: Earlier;
  /** With no `earlierId`, both were kept. */
  onAnswered: (id: string, earlierId: string | null) => void;
}

function Question({ material, earlier, onAnswered }: QuestionProps) {
  const { t } = useLanguage();
  const { mutate, isPending } = useReplacement(material);

  const answer = (earlierId: string | null) => () =>
    mutate(earlierId, { onSuccess: () => onAnswered(material.id, earlierId) });

  return (
    <Stack gap={12}>
      <Notice tone="warning">{t(strings.resembles(material.file, earlier.file))}</Notice>
      <div className={classes.buttons} data-end>
        <Button variant="default" disabled={isPending} onClick={answer(null)}>
          {t(strings.keepBoth)}
        </Button>
        <Button ref={takeFocus} disabled={isPending} onClick={answer(earlier.id)}>
          {t(strings.replaceIt)}
        </Button>
      </div>
    </Stack>
  );
}
