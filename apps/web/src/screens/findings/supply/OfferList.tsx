import { ActionIcon, Button, NativeSelect } from "@mantine/core";
import { IconPlus, IconUpload, IconX } from "@tabler/icons-react";
import { useMutation } from "@tanstack/react-query";
import { useLanguage } from "../../../language/language.tsx";
import type { Material } from "../../../project/queries.ts";
import { chooseFiles } from "../../../project/uploads/choose-files.ts";
import { FileIcon } from "../../../ui/FileIcon.tsx";
import { fetchSupplement, useSupplements } from "../../materials/queries.ts";
import classes from "../form.module.css";
import type { Offer } from "./offers.ts";
import { strings } from "./strings.ts";

interface Props {
  offers: Offer[];
  /** Those that can be picked or replaced, the likeliest first. */
  materials: Material[];
  forReviewers: boolean;
  onChange: (offers: Offer[]) => void;
  onChosen: (files: File[]) => void;
}

/** What is about to be supplied, each file with what it replaces, and the ways to add more. */
export function OfferList({ offers, materials, forReviewers, onChange, onChosen }: Props) {
  const { t } = useLanguage();
  const unpicked = materials.filter(
    ({ id }) => !offers.some((offer) => !offer.file && offer.materialId === id),
  );
  const roles = [
    { value: "", label: t(strings.beside) },
    ...materials.map(({ id, file }) => ({ value: id, label: t(strings.replaces(file)) })),
  ];

  function pick(materialId: string): void {
    const material = materials.find(({ id }) => id === materialId);
    if (material) onChange([...offers, { name: material.file, materialId }]);
  }

  const standsBeside = ({ replacesId }: Offer) =>
    forReviewers && materials.some(({ id, view }) => id === replacesId && view === "members");

  return (
    <fieldset className={classes.group}>
      <legend>{t(strings.toSupply)}</legend>
      <ul className={classes.rows}>
        {offers.map((offer, index) => (
          <li key={index}>
            <FileIcon file={offer.name} />
            <div>
              {offer.name}
              {standsBeside(offer) && (
                <p className={classes.hint} data-warning>
                  {t(strings.cannotReplace)}
                </p>
              )}
            </div>
            {offer.file ? (
              <NativeSelect
                size="xs"
                w={270}
                aria-label={t(strings.roleOf(offer.name))}
                data={roles}
                value={offer.replacesId ?? ""}
                onChange={({ currentTarget }) =>
                  onChange(offers.with(index, { ...offer, replacesId: currentTarget.value || undefined }))
                }
              />
            ) : (
              <span className={classes.hint}>{t(strings.alreadyHere)}</span>
            )}
            <ActionIcon
              aria-label={t(strings.remove(offer.name))}
              onClick={() => onChange(offers.toSpliced(index, 1))}
            >
              <IconX size={14} />
            </ActionIcon>
          </li>
        ))}
      </ul>

      <div className={classes.buttons}>
        <Button
          size="xs"
          variant="default"
          leftSection={<IconUpload size={14} />}
          onClick={() => chooseFiles("files", onChosen)}
        >
          {t(strings.chooseFiles)}
        </Button>
        <NativeSelect
          size="xs"
          w={240}
          aria-label={t(strings.pick)}
          data={[
            { value: "", label: t(strings.pick) },
            ...unpicked.map(({ id, file }) => ({ value: id, label: file })),
          ]}
          value=""
          onChange={(event) => pick(event.currentTarget.value)}
        />
      </div>
      <DemoFiles onChosen={onChosen} />
    </fieldset>
  );
}

/** In a demo project, the files that its story goes on with. */
function DemoFiles({ onChosen }: Pick<Props, "onChosen">) {
  const { t } = useLanguage();
  const supplements = useSupplements().data ?? [];
  const fetching = useMutation({ mutationFn: fetchSupplement, onSuccess: (file) => onChosen([file]) });
  if (supplements.length === 0) return null;

  return (
    <div className={classes.buttons}>
      <span className={classes.hint}>{t(strings.demoFiles)}</span>
      {supplements.map((supplement) => (
        <Button
          key={supplement.url}
          size="xs"
          variant="subtle"
          leftSection={<IconPlus size={13} />}
          onClick={() => fetching.mutate(supplement)}
        >
          {supplement.file}
        </Button>
      ))}
    </div>
  );
}
