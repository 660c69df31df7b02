import type { ComponentProps } from "react";
import classes from "./viewer.module.css";

/** The part of a viewer that scrolls. It takes the focus, so that the keyboard can scroll it. */
export function Scroller(props: ComponentProps<"div"> & { "aria-label": string }) {
  // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex, jsx-a11y/prefer-tag-over-role
  return <div {...props} role="group" tabIndex={0} className={classes.scroller} data-scroller />;
}
