import { Button, type ButtonProps } from "@mantine/core";
import { lazy, useState } from "react";
import { Deferred } from "../../../ui/states.tsx";

const LetterDialog = lazy(() => import("./LetterDialog.tsx"));

/** Opens what is missing, beside the letter that asks for it. */
export function LetterButton(button: ButtonProps) {
  const [open, setOpen] = useState(false);

  return (
    <>
      <Button size="xs" variant="default" {...button} onClick={() => setOpen(true)} />
      {open && (
        <Deferred quiet>
          <LetterDialog onClose={() => setOpen(false)} />
        </Deferred>
      )}
    </>
  );
}
