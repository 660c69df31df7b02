import type { SyntheticEvent } from "react";

/** What was entered in a form, by the name of its field. */
export type Entered = (name: string) => string;

/** A form's submit handler, which keeps the page and hands over what was entered. */
export function submitting(send: (entered: Entered) => void) {
  return (event: SyntheticEvent<HTMLFormElement>) => {
    event.preventDefault();
    const data = new FormData(event.currentTarget);

    send((name) => {
      const value = data.get(name);
      return typeof value === "string" ? value : "";
    });
  };
}
