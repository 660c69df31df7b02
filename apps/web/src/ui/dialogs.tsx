import { Button, Group, Modal, Stack, Textarea } from "@mantine/core";
import { type ReactNode, useEffect, useState } from "react";
import { refusalOf } from "../api/refusal.ts";
import { useLanguage } from "../language/language.tsx";
import { type Entered, submitting } from "./form-text.ts";
import { Notice } from "./marks.tsx";
import { words } from "./strings.ts";

interface DialogProps {
  title: string;
  onClose: () => void;
  size?: number;
  /** It holds nothing that could be lost, so a click outside closes it. */
  glance?: boolean;
  children: ReactNode;
}

/** A menu's item goes with its menu, so the focus returns to the menu's button instead. */
function findOpener(): Element | null {
  const buttonId = document.activeElement?.closest("[role=menu]")?.getAttribute("aria-labelledby");

  return buttonId ? document.getElementById(buttonId) : document.activeElement;
}

/** Open for as long as it is mounted, so a form in it always starts afresh. */
export function Dialog({ title, onClose, size = 440, glance = false, children }: DialogProps) {
  const { t } = useLanguage();
  const [opener] = useState(findOpener);

  useEffect(
    () => () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    },
    [opener],
  );

  return (
    <Modal
      opened
      title={title}
      size={size}
      onClose={onClose}
      closeOnClickOutside={glance}
      closeButtonProps={{ "aria-label": t(words.close) }}
    >
      {children}
    </Modal>
  );
}

/** The part of a mutation that a form shows. Give the mutation `meta: { failsInPlace: true }`. */
export interface Sending {
  isPending: boolean;
  error: unknown;
}

export function SendingFailure({ sending: { error } }: { sending: Sending }) {
  const { t } = useLanguage();

  return error ? <Notice tone="danger">{t(refusalOf(error).text)}</Notice> : null;
}

interface FormDialogProps extends DialogProps {
  submitLabel: string;
  onSubmit: (entered: Entered) => void;
  sending: Sending;
}

export function FormDialog({ submitLabel, onSubmit, sending, children, ...dialog }: FormDialogProps) {
  const { t } = useLanguage();

  return (
    <Dialog {...dialog}>
      <form onSubmit={submitting(onSubmit)}>
        <Stack gap={14}>
          {children}
          <SendingFailure sending={sending} />
          <Group justify="flex-end" gap={8} mt={6}>
            <Button variant="default" onClick={dialog.onClose}>
              {t(words.cancel)}
            </Button>
            <Button type="submit" loading={sending.isPending}>
              {submitLabel}
            </Button>
          </Group>
        </Stack>
      </form>
    </Dialog>
  );
}

interface ReasonDialogProps extends Omit<FormDialogProps, "onSubmit" | "children"> {
  onSubmit: (reason: string) => void;
  initialReason?: string;
  children?: ReactNode;
}

/** Asks why, for a decision that goes on the record. */
export function ReasonDialog({ onSubmit, initialReason = "", children, ...form }: ReasonDialogProps) {
  const { t } = useLanguage();
  const [reason, setReason] = useState(initialReason);
  const [tried, setTried] = useState(false);
  const given = reason.trim();

  return (
    <FormDialog {...form} onSubmit={() => (given ? onSubmit(given) : setTried(true))}>
      {children}
      <Textarea
        data-autofocus
        label={t(words.reason)}
        rows={3}
        maxLength={2000}
        value={reason}
        error={tried && !given && t(words.required)}
        onChange={(event) => setReason(event.currentTarget.value)}
      />
    </FormDialog>
  );
}
