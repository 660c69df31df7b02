import { type Box, type Place, type Quotation, quotationSchema } from "@tieout/shared";
import type { MouseEvent } from "react";
import { turnBox } from "./turns.ts";

const longestQuote = 2000;
const mostBoxes = 100;

/** The attribute that lets the words of a paragraph or cell be cited. */
export function at(place: Place) {
  return { "data-place": JSON.stringify(place) };
}

/** A click on a cell selects all of it, unless it ends a selection of some of its words. */
export function selectCell({ target }: MouseEvent): void {
  const cell = target instanceof Element && target.closest("td[data-place]");
  if (cell && getSelection()?.isCollapsed) getSelection()?.selectAllChildren(cell);
}

/** The part of a range that lies in an element. */
function partIn(element: Element, range: Range): Range {
  const part = new Range();
  part.selectNodeContents(element);

  if (element.contains(range.startContainer)) part.setStart(range.startContainer, range.startOffset);
  if (element.contains(range.endContainer)) part.setEnd(range.endContainer, range.endOffset);
  return part;
}

function partsIn(root: Element, selector: string, range: Range) {
  return [...root.querySelectorAll<HTMLElement>(selector)]
    .filter((element) => range.intersectsNode(element))
    .map((element) => ({ element, part: partIn(element, range) }))
    .filter(({ part }) => part.toString().trim());
}

/** Evidence is one place, so of several paragraphs or cells the first is taken. */
function quoteBlock(root: Element, range: Range): Quotation | undefined {
  const [first] = partsIn(root, "[data-place]", range);
  if (!first) return undefined;

  const { element, part } = first;
  const before = new Range();
  before.setStart(element, 0);
  before.setEnd(part.startContainer, part.startOffset);

  const start = before.toString().length;
  const quote = part.toString().slice(0, longestQuote);
  const span = quote === element.textContent ? undefined : [start, start + quote.length];
  const place: unknown = JSON.parse(element.dataset.place ?? "");

  return quotationSchema.safeParse({ place, quote, span }).data;
}

function quotePage(page: HTMLElement, range: Range): Quotation | undefined {
  const parts = partsIn(page, "[data-words] span", range).slice(0, mostBoxes);
  if (parts.length === 0) return undefined;

  const frame = page.getBoundingClientRect();
  const turnBack = (360 - Number(page.dataset.turn)) % 360;

  const boxes = parts.map(({ part }): Box => {
    const { left, top, width, height } = part.getBoundingClientRect();
    const [across, down] = [frame.width, frame.height];

    return turnBox(
      [(left - frame.left) / across, (top - frame.top) / down, width / across, height / down],
      turnBack,
    );
  });
  const quote = parts.map(({ part }) => part.toString().trim()).join(" ");

  return {
    place: { kind: "page", page: Number(page.dataset.page), boxes },
    quote: quote.slice(0, longestQuote),
  };
}

/** What is selected in a viewer, and where that is in its file. */
export function selectedIn(viewer: Element): Quotation | undefined {
  const selection = getSelection();
  if (!selection || selection.isCollapsed || !viewer.contains(selection.anchorNode)) return undefined;

  const page = viewer.querySelector<HTMLElement>("[data-page]");
  return page ? quotePage(page, selection.getRangeAt(0)) : quoteBlock(viewer, selection.getRangeAt(0));
}

/** With nothing selected, what is meant is the highlighted place, or else the page on show, or else the file. */
export function shownIn(viewer: Element, { place, span, quote }: Partial<Quotation>): Quotation {
  const mark = viewer.querySelector("mark");
  if (place && mark) return { place, span, quote: (quote ?? mark.textContent).slice(0, longestQuote) };

  const page = viewer.querySelector<HTMLElement>("[data-page]")?.dataset.page;
  return { place: page ? { kind: "page", page: Number(page), boxes: [] } : { kind: "file" }, quote: "" };
}
