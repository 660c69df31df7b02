import { Button, Checkbox, Textarea } from "@mantine/core";
import { useClipboard, useSet } from "@mantine/hooks";
import { IconCheck, IconCopy, IconDownload } from "@tabler/icons-react";
import { useEffect, useRef, useState } from "react";
import { useMe } from "../../../api/me.ts";
import { locales, useLanguage } from "../../../language/language.tsx";
import { useProject } from "../../../project/context.ts";
import { Dialog } from "../../../ui/dialogs.tsx";
import { Loaded } from "../../../ui/states.tsx";
import { words } from "../../../ui/strings.ts";
import form from "../form.module.css";
import { type Missing, useMissing } from "../queries.ts";
import { letterOf, letterTitle } from "./letter.ts";
import classes from "./missing.module.css";
import { strings } from "./strings.ts";
import { Gaps, HeldUp, NothingMissing } from "./wants.tsx";

export default function LetterDialog({ onClose }: { onClose: () => void }) {
  const { t } = useLanguage();
  const missing = useMissing();

  return (
    <Dialog
      title={t(strings.missing)}
      size={missing.data?.materials.length ? 900 : 480}
      glance
      onClose={onClose}
    >
      <Loaded query={missing}>
        {({ materials, gaps }) => (
          <>
            {materials.length > 0 ? <Request materials={materials} /> : <NothingMissing />}
            <Gaps gaps={gaps} />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

function Request({ materials }: Pick<Missing, "materials">) {
  const { t } = useLanguage();
  const unticked = useSet<string>();

  return (
    <div className={classes.request}>
      <fieldset className={form.group}>
        <legend>{t(strings.toAskFor)}</legend>
        <div className={classes.ticks}>
          {materials.map((want) => (
            <Checkbox
              key={want.what.en}
              size="xs"
              label={t(want.what)}
              description={<HeldUp want={want} />}
              checked={!unticked.has(want.what.en)}
              onChange={() => unticked.delete(want.what.en) || unticked.add(want.what.en)}
            />
          ))}
        </div>
      </fieldset>
      <Letter materials={materials.filter(({ what }) => !unticked.has(what.en))} />
    </div>
  );
}

function Letter({ materials }: Pick<Missing, "materials">) {
  const { t } = useLanguage();
  const { company, language } = useProject().project;
  const sender = useMe().name;
  const [date] = useState(() => new Date());
  const { copy, copied, error } = useClipboard();
  const field = useRef<HTMLTextAreaElement>(null);
  const letter = letterOf({ company, sender, date, materials: materials.map(({ what }) => what) }, language);

  // A page that is served without HTTPS has no clipboard.
  useEffect(() => {
    if (error) field.current?.select();
  }, [error]);

  return (
    <div className={form.group}>
      <Textarea
        ref={field}
        label={t(strings.letter)}
        description={t(error ? strings.copyByHand : strings.sendsNothing)}
        lang={locales[language]}
        rows={18}
        readOnly
        value={letter}
      />
      <div className={form.buttons} data-end>
        <Button
          component="a"
          variant="default"
          href={`data:text/plain;charset=utf-8,${encodeURIComponent(letter)}`}
          download={`${company} ${letterTitle[language]}.txt`}
          leftSection={<IconDownload size={15} />}
        >
          {t(words.download)}
        </Button>
        <Button
          leftSection={copied ? <IconCheck size={15} /> : <IconCopy size={15} />}
          onClick={() => copy(letter)}
        >
          {t(copied ? strings.copied : strings.copy)}
        </Button>
      </div>
    </div>
  );
}
