import { ActionIcon, Button } from "@mantine/core";
import { IconDownload } from "@tabler/icons-react";
import { useLanguage } from "../../language/language.tsx";
import { useProject } from "../../project/context.ts";
import { FileIcon } from "../../ui/FileIcon.tsx";
import { Section } from "../../ui/Section.tsx";
import classes from "./materials.module.css";
import { useAddSupplement, useSupplements } from "./queries.ts";
import { strings } from "./strings.ts";

/** In a demo project, the files that its story goes on with. */
export function Supplements() {
  const { t } = useLanguage();
  const { may } = useProject();
  const supplements = useSupplements().data ?? [];
  const add = useAddSupplement();
  if (supplements.length === 0) return null;

  return (
    <Section title={t(strings.supplements)}>
      <p className={classes.hint}>{t(strings.supplementsHow)}</p>
      <ul className={classes.supplements}>
        {supplements.map(({ file, url }) => (
          <li key={url}>
            <FileIcon file={file} />
            <span>{file}</span>
            <ActionIcon component="a" href={url} download aria-label={t(strings.downloadFile(file))}>
              <IconDownload size={15} />
            </ActionIcon>
            {may("material.change") && (
              <Button
                size="xs"
                variant="default"
                aria-label={t(strings.addFile(file))}
                onClick={() => add.mutate({ file, url })}
              >
                {t(strings.add)}
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
