import { Button, type ButtonProps } from "@mantine/core";
import { IconPaperclip } from "@tabler/icons-react";
import { useState } from "react";
import { useLanguage } from "../../language/language.tsx";
import { useProject } from "../../project/context.ts";
import { type Material, useMaterials } from "../../project/queries.ts";
import { Dialog } from "../../ui/dialogs.tsx";
import { FileIcon } from "../../ui/FileIcon.tsx";
import { Tag } from "../../ui/marks.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { useAttachments, useCards, useImportAttachment, useRefresh, useUnlink } from "./queries.ts";
import type { Origin } from "./ReadFrom.tsx";
import classes from "./sources.module.css";
import { strings } from "./strings.ts";

interface Props {
  material: Material;
  origin: Origin;
}

const quiet = { size: "compact-xs", variant: "subtle" } satisfies ButtonProps;

/** What can be done with a material that is still linked to its source. */
export function LinkActions({ material, origin }: Props) {
  const { t } = useLanguage();
  const { projectId, may } = useProject();
  const [isListing, setListing] = useState(false);
  const refresh = useRefresh();
  const unlink = useUnlink();
  const card = useCards().find(({ key }) => key === origin.card);
  if (!origin.linked || material.withdrawn || !may("material.change")) return null;

  const link = { projectId, materialId: material.id };

  return (
    <div>
      <Button {...quiet} loading={refresh.isPending} onClick={() => refresh.mutate(link)}>
        {t(strings.refresh)}
      </Button>
      {card?.hasAttachments && (
        <Button {...quiet} onClick={() => setListing(true)}>
          {t(strings.attachments)}
        </Button>
      )}
      <Button {...quiet} loading={unlink.isPending} onClick={() => unlink.mutate(link)}>
        {t(strings.unlink)}
      </Button>
      {isListing && (
        <Dialog
          glance
          title={t(strings.attachmentsOf(origin.key))}
          size={520}
          onClose={() => setListing(false)}
        >
          <Attachments material={material} origin={origin} />
        </Dialog>
      )}
    </div>
  );
}

function Attachments({ material, origin }: Props) {
  const { t } = useLanguage();
  const present = new Set(
    useMaterials().data?.flatMap((each) =>
      each.origin?.key === origin.key && !each.withdrawn ? each.file : [],
    ),
  );

  return (
    <Loaded query={useAttachments(material.id)}>
      {(names) =>
        names.length === 0 ? (
          <Empty icon={IconPaperclip} title={t(strings.noAttachments)} />
        ) : (
          <ul className={classes.attachments}>
            {names.map((name) => (
              <Attachment key={name} materialId={material.id} name={name} isPresent={present.has(name)} />
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}

/** One that is present can be imported again, since the source's copy may have changed. */
function Attachment({
  materialId,
  name,
  isPresent,
}: {
  materialId: string;
  name: string;
  isPresent: boolean;
}) {
  const { t } = useLanguage();
  const { projectId } = useProject();
  const importing = useImportAttachment();

  return (
    <li>
      <FileIcon file={name} />
      <p>{name}</p>
      {isPresent && <Tag tone="success">{t(strings.imported)}</Tag>}
      <Button
        size="xs"
        variant="default"
        aria-label={t(strings.importNamed(name))}
        loading={importing.isPending}
        onClick={() => importing.mutate({ projectId, materialId, name })}
      >
        {t(strings.import)}
      </Button>
    </li>
  );
}
