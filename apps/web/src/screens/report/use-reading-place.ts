import { type UIEvent, useEffect, useState } from "react";
import { useParams } from "wouter";

/** A section is the one being read while it covers the line this far below the top of the page. */
const readingLinePx = 90;

function scrollToSection(id: string): HTMLElement | null {
  const section = document.querySelector<HTMLElement>(`[data-section="${CSS.escape(id)}"]`);
  section?.scrollIntoView({ block: "start" });

  return section;
}

/** Opens the page at the section that the address names, and then follows the reader down it. */
export function useReadingPlace() {
  const { sectionId } = useParams<{ sectionId?: string }>();
  const [readingId, setReadingId] = useState(sectionId);

  useEffect(() => {
    if (sectionId) scrollToSection(sectionId);
  }, [sectionId]);

  function onScroll({ currentTarget: scroller }: UIEvent<HTMLElement>) {
    const line = scroller.getBoundingClientRect().top + readingLinePx;
    const sections = [...scroller.querySelectorAll<HTMLElement>("[data-section]")];

    setReadingId(sections.find((section) => section.getBoundingClientRect().bottom > line)?.dataset.section);
  }

  const goTo = (id: string) => scrollToSection(id)?.focus({ preventScroll: true });

  return { readingId, goTo, onScroll };
}
