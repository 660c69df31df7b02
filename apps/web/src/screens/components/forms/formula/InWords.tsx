import classes from "../forms.module.css";
import type { Reading } from "./read-back.ts";

export function InWords({ reading }: { reading: Reading }) {
  return (
    <span className={classes.reading}>
      {reading.map((part, index) => (typeof part === "string" ? part : <b key={index}>{part.label}</b>))}
    </span>
  );
}
