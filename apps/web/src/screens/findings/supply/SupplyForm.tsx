import { Button, Checkbox, Stack } from "@mantine/core";
import { isClutter, joinList, uniqueBy } from "@tieout/shared";
import { useState } from "react";
import { useLanguage } from "../../../language/language.tsx";
import { useProject } from "../../../project/context.ts";
import { type Material, useMaterials } from "../../../project/queries.ts";
import { chooseFiles } from "../../../project/uploads/choose-files.ts";
import { useDroppedFiles } from "../../../project/uploads/drops.ts";
import { pathOf } from "../../../project/uploads/uploads.ts";
import { ActionButton } from "../../../ui/ActionButton.tsx";
import { type Sending, SendingFailure } from "../../../ui/dialogs.tsx";
import { FileIcon } from "../../../ui/FileIcon.tsx";
import { words } from "../../../ui/strings.ts";
import classes from "../form.module.css";
import type { FindingDetails } from "../queries.ts";
import { OfferList } from "./OfferList.tsx";
import { OtherFindings } from "./OtherFindings.tsx";
import { namesakeOf, type Offer, replacesTwice } from "./offers.ts";
import { strings } from "./strings.ts";
import type { Order } from "./supplying.ts";

interface Props {
  finding: FindingDetails;
  sending: Sending;
  onSubmit: (order: Order) => void;
  onCancel: () => void;
}

export function SupplyForm({ finding, sending, onSubmit, onCancel }: Props) {
  const { t, language } = useLanguage();
  const { may } = useProject();
  const [offers, setOffers] = useState<Offer[]>([]);
  const [otherIds, setOtherIds] = useState<string[]>([]);
  const [forReviewers, setForReviewers] = useState(finding.view === "reviewers");

  const materials = useMaterials().data?.filter(({ withdrawn }) => !withdrawn) ?? [];
  const citedIds = new Set(finding.evidence.map(({ versionId }) => versionId));
  const cited = materials.filter(({ versions }) => versions.some(({ id }) => citedIds.has(id)));

  function offer(files: File[], replacesId?: string): void {
    const added = files
      .map((file) => ({ file, name: pathOf(file) }))
      .filter(({ name }) => !isClutter(name))
      .map((each) => ({ ...each, replacesId: replacesId ?? namesakeOf(each.name, cited, materials) }));

    // Two parties' files can share a name, and each replace its own.
    setOffers((earlier) => uniqueBy([...earlier, ...added], (each) => `${each.name} ${each.replacesId}`));
  }

  useDroppedFiles(offer);

  const barred =
    (offers.length === 0 && strings.nothingChosen) || (replacesTwice(offers) && strings.replacedTwice);

  return (
    <Stack gap={16}>
      <div>
        <p>{t(finding.title)}</p>
        {finding.asks.length > 0 && (
          <p className={classes.hint}>{t(strings.needs(joinList(finding.asks.map(t), language)))}</p>
        )}
      </div>

      {cited.length > 0 && <Cited materials={cited} onChosen={offer} />}
      <OfferList
        offers={offers}
        materials={[...new Set([...cited, ...materials])]}
        forReviewers={forReviewers}
        onChange={setOffers}
        onChosen={offer}
      />
      <OtherFindings finding={finding} ticked={otherIds} onChange={setOtherIds} />

      {may("audience.set") && (
        <Checkbox
          size="xs"
          label={t(words.reviewersOnly)}
          description={forReviewers && t(strings.hiddenMeans)}
          checked={forReviewers}
          onChange={(event) => setForReviewers(event.currentTarget.checked)}
        />
      )}

      <SendingFailure sending={sending} />
      <div className={classes.buttons} data-end>
        <Button variant="default" onClick={onCancel}>
          {t(sending.isPending ? words.close : words.cancel)}
        </Button>
        <ActionButton
          barred={barred}
          loading={sending.isPending}
          onClick={() => onSubmit({ offers, findingIds: [finding.id, ...otherIds], forReviewers })}
        >
          {t(strings.submit)}
        </ActionButton>
      </div>
    </Stack>
  );
}

interface CitedProps {
  materials: Material[];
  onChosen: (files: File[], replacesId: string) => void;
}

/** The materials that the finding rests on come first, since correcting one is what most often settles it. */
function Cited({ materials, onChosen }: CitedProps) {
  const { t } = useLanguage();

  return (
    <fieldset className={classes.group}>
      <legend>{t(strings.corrected)}</legend>
      <ul className={classes.rows}>
        {materials.map(({ id, file }) => (
          <li key={id}>
            <FileIcon file={file} />
            <div>{file}</div>
            <Button
              size="xs"
              variant="default"
              aria-label={t(strings.replaceFile(file))}
              onClick={() => chooseFiles("file", (files) => onChosen(files, id))}
            >
              {t(strings.replace)}
            </Button>
          </li>
        ))}
      </ul>
      <p className={classes.hint}>{t(strings.correctedWhy)}</p>
    </fieldset>
  );
}
