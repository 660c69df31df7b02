import { useMutation } from "@tanstack/react-query";
import type { View } from "@tieout/shared";
import { useState } from "react";
import { trpc } from "../../api/trpc.ts";
import { type Strings, useLanguage } from "../../language/language.tsx";
import { useProject } from "../../project/context.ts";
import { baseNameOf } from "../../project/file-names.ts";
import type { Material } from "../../project/queries.ts";
import { FormDialog } from "../../ui/dialogs.tsx";
import layout from "../../ui/layout.module.css";

/** By the view that the material will have. */
export const shareWords = {
  reviewers: { zh: "设为仅主审员可见", en: "Keep for reviewers only" },
  members: { zh: "设为全体成员可见", en: "Share with all members" },
} satisfies Strings;

const consequences = {
  reviewers: {
    zh: "其他成员将看不到这份材料、其中的数字和由它产生的问题，底稿也不再采用它。已写入底稿的文字和已导出的文件不会改变。",
    en: "Other members will no longer see this material, its figures or the findings that come from it, and the report will stop using it. Text already in the report, and files already exported, stay as they are.",
  },
  members: {
    zh: "全体成员都将看到这份材料及其各个版本、其中的数字和由它产生的问题。主审员之间的笔记和评论仍仅主审员可见。",
    en: "Every member will see this material with all its versions, its figures and the findings that come from it. Reviewers' own notes and comments stay theirs.",
  },
  archive: {
    zh: "同一压缩包及其中的其他文件会一并更改。",
    en: "Its archive, and every file in that archive, changes with it.",
  },
} satisfies Strings;

export function otherView({ view }: Material): View {
  return view === "members" ? "reviewers" : "members";
}

export function ShareDialog({ material, onClose }: { material: Material; onClose: () => void }) {
  const { t } = useLanguage();
  const { projectId } = useProject();
  const share = useMutation(trpc.materials.share.mutationOptions({ meta: { failsInPlace: true } }));
  const [view] = useState(() => otherView(material));

  return (
    <FormDialog
      title={baseNameOf(material.file)}
      submitLabel={t(shareWords[view])}
      sending={share}
      onSubmit={() => share.mutate({ projectId, materialId: material.id, view }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>{t(consequences[view])}</p>
      {(material.archiveId ?? material.format === "archive") && (
        <p className={layout.faint}>{t(consequences.archive)}</p>
      )}
    </FormDialog>
  );
}
