import { useState } from "react";
import { useLanguage } from "../../../language/language.tsx";
import classes from "./board.module.css";
import { strings } from "./strings.ts";

/** Draws a long list a page at a time. `more` goes at its end, and adds a page when it is pressed or scrolled to. */
export function usePages<Entry>(entries: Entry[], pageSize: number) {
  const { t } = useLanguage();
  const [count, setCount] = useState(pageSize);
  const extend = () => setCount(count + pageSize);

  function watch(button: HTMLElement | null) {
    const observer = new IntersectionObserver(([entry]) => entry?.isIntersecting && extend());
    if (button) observer.observe(button);

    return () => observer.disconnect();
  }

  return {
    drawn: entries.slice(0, count),
    more: entries.length > count && (
      <button type="button" className={classes.more} ref={watch} onClick={extend}>
        {t(strings.showMore(entries.length - count))}
      </button>
    ),
  };
}
