import { type Figure, figureSchema } from "@tieout/shared";
import { Node } from "@tiptap/core";

/** The figure that a `figure` node holds, or null if its attribute is anything else. */
export function figureOf(node: { attrs?: Record<string, unknown> }): Figure | null {
  return figureSchema.safeParse(node.attrs?.figure).data ?? null;
}

/** The figure that an element was drawn or copied from. */
export function drawnFigure(element: Element): Figure | null {
  try {
    return figureSchema.parse(JSON.parse(element.getAttribute("data-figure") ?? ""));
  } catch {
    return null;
  }
}

/** A linked number in running text. It is selected, copied and deleted whole, and cannot be typed into. */
export const FigureNode = Node.create({
  name: "figure",
  group: "inline",
  inline: true,
  atom: true,

  addAttributes: () => ({ figure: { default: null, rendered: false, parseHTML: drawnFigure } }),

  // A damaged figure matches no rule, and is pasted as its text.
  parseHTML: () => [
    { tag: "span[data-figure]", getAttrs: (element) => (drawnFigure(element) ? null : false) },
  ],

  renderHTML({ node }) {
    const figure = figureOf(node);

    return [
      "span",
      { "data-figure": JSON.stringify(figure), role: "button", tabindex: "0" },
      figure?.text ?? "",
    ];
  },

  renderText: ({ node }) => figureOf(node)?.text ?? "",
});
