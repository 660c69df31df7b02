import type { ComponentProps } from "react";

/** A part that scrolls and may hold no control. It takes the focus itself, so that the keyboard can scroll it. */
export function Scroller(props: ComponentProps<"div"> & { "aria-label": string }) {
  // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex, jsx-a11y/prefer-tag-over-role
  return <div {...props} role="group" tabIndex={0} data-scroller />;
}
