import { VisuallyHidden } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import type { Localized } from "@tieout/shared";
import { refusalOf } from "../api/refusal.ts";
import { Say } from "../language/language.tsx";
import { words } from "./strings.ts";

function show(text: Localized, options: { role: string; color?: string; autoClose: number }): void {
  notifications.show({
    ...options,
    id: text.en,
    message: <Say text={text} />,
    closeButtonProps: {
      children: (
        <VisuallyHidden>
          <Say text={words.close} />
        </VisuallyHidden>
      ),
    },
  });
}

export function notify(text: Localized): void {
  show(text, { role: "status", autoClose: 4000 });
}

export function notifyFailure(error: unknown): void {
  show(refusalOf(error).text, { role: "alert", color: "red", autoClose: 10_000 });
}
