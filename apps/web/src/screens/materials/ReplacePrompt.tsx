import { Button, Group, Stack } from "@mantine/core";
import { useState } from "react";
import { useLanguage } from "../../language/language.tsx";
import { useProject } from "../../project/context.ts";
import { type Material, useMaterials } from "../../project/queries.ts";
import { useUploads } from "../../project/uploads/uploads.ts";
import { Dialog } from "../../ui/dialogs.tsx";
import layout from "../../ui/layout.module.css";
import { Notice } from "../../ui/marks.tsx";
import { useReplacement } from "./queries.ts";
import { strings } from "./strings.ts";

/** Asks the uploader at once. If they put it off, the question stays in the list for everyone. */
export function ReplacePrompt() {
  const { t } = useLanguage();
  const { projectId } = useProject();
  const [putOff, setPutOff] = useState<string[]>([]);
  const mine = useUploads(projectId).flatMap(({ progress }) =>
    progress.state === "sent" ? progress.materialId : [],
  );
  const asked = useMaterials().data?.find(
    ({ id, mayReplace }) => mayReplace && mine.includes(id) && !putOff.includes(id),
  );
  if (!asked?.mayReplace) return null;

  return (
    <Dialog
      key={asked.id}
      title={t(strings.replaceTitle)}
      size={480}
      onClose={() => setPutOff([...putOff, asked.id])}
    >
      <Stack gap={8}>
        <p>{t(strings.resembles(asked.file, asked.mayReplace.file))}</p>
        <p className={layout.faint}>{t(strings.replaceMeans)}</p>
        <Group justify="flex-end" gap={8} mt={12}>
          <Answers material={asked} earlierId={asked.mayReplace.id} size="sm" />
        </Group>
      </Stack>
    </Dialog>
  );
}

export function ReplaceNotice({ material }: { material: Material }) {
  const { t } = useLanguage();
  const { may } = useProject();
  const { file, mayReplace } = material;
  if (!mayReplace) return null;

  return (
    <Notice
      tone="warning"
      action={may("material.change") && <Answers material={material} earlierId={mayReplace.id} size="xs" />}
    >
      {t(strings.resembles(file, mayReplace.file))}
    </Notice>
  );
}

function Answers({
  material,
  earlierId,
  size,
}: {
  material: Material;
  earlierId: string;
  size: "xs" | "sm";
}) {
  const { t } = useLanguage();
  const { mutate, isPending, isSuccess } = useReplacement(material);
  const disabled = isPending || isSuccess;

  return (
    <>
      <Button size={size} variant="default" disabled={disabled} onClick={() => mutate(null)}>
        {t(strings.keepBoth)}
      </Button>
      <Button size={size} disabled={disabled} onClick={() => mutate(earlierId)}>
        {t(strings.replace)}
      </Button>
    </>
  );
}
