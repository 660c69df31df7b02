import { type Figure, figureSchema, hashOf } from "@tieout/shared";
import { Fragment, type Mark, type Node, type NodeType } from "@tiptap/pm/model";
import { z } from "zod";
import { figureOf } from "./figure-node.ts";
import { type Content, schema } from "./schema.ts";

/** Anything nested deeper than this is left out. */
export const maxDepth = 40;

const span = z.int().min(1).max(1000);

const attributeSchemas: Record<string, z.ZodType> = {
  id: z.string().max(200),
  figure: figureSchema,
  level: z.int().min(1).max(3),
  start: z.int().min(0),
  type: z.string().max(20),
  align: z.enum(["left", "center", "right"]),
  colspan: span,
  rowspan: span,
  colwidth: z.array(z.number().min(0)).max(1000),
};

/** The attributes that the type knows and that are well formed. The others take their defaults. */
function attributesOf(type: NodeType, content: Content): Record<string, unknown> {
  const entries = Object.keys(type.spec.attrs ?? {}).map(
    (name) => [name, attributeSchemas[name]?.safeParse(content.attrs?.[name]).data] as const,
  );

  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function marksOf(content: Content): readonly Mark[] {
  return (content.marks ?? []).reduce<readonly Mark[]>(
    (marks, { type }) => schema.marks[type]?.create().addToSet(marks) ?? marks,
    [],
  );
}

/** A list or table is nothing without its items, whereas a cell, an item or a section gets an empty paragraph. */
export function holdsParagraphs(type: NodeType): boolean {
  return type.contentMatch.defaultType?.name === "paragraph";
}

/** A valid node, without whatever the schema has no place for. Null if that leaves nothing. It never throws. */
export function toNode(content: Content, depth = 0): Node | null {
  const type = schema.nodes[content.type ?? ""];
  if (!type || depth > maxDepth) return null;

  // PostgreSQL stores no NUL. Its stand-in has the same length, so offsets hold.
  if (type.isText)
    return content.text ? schema.text(content.text.replaceAll("\0", "\uFFFD"), marksOf(content)) : null;
  if (type.name === "figure" && !figureOf(content)) return null;

  const children = (content.content ?? []).flatMap((child) => toNode(child, depth + 1) ?? []);
  const fitting = Fragment.fromArray(children.filter((child) => accepts(type, child.type)));
  if (fitting.size === 0 && !type.contentMatch.validEnd && !holdsParagraphs(type)) return null;

  return type.createAndFill(attributesOf(type, content), fitting);
}

/** Whether a node of this type can stand in the parent, at least after the parent's first child. */
export function accepts(parent: NodeType, child: NodeType): boolean {
  const { contentMatch } = parent;
  const afterFirst = contentMatch.edgeCount > 0 ? contentMatch.edge(0).next : contentMatch;

  return afterFirst.matchType(child) !== null;
}

export function toDocument(content: Content): Node {
  return toNode({ type: "doc", content: content.content ?? [] }) ?? schema.node("doc");
}

export function toContent(node: Node): Content {
  // ProseMirror's attributes have no prototype, and are shared between nodes.
  return structuredClone(node.toJSON() as Content);
}

function withoutIds({ attrs, content, ...rest }: Content): Content {
  return { ...rest, attrs: { ...attrs, id: null }, content: (content ?? []).map(withoutIds) };
}

/** The hash of what a reader sees. Block ids, and defaults that are or are not spelt out, make no difference. */
export function hashContent(content: Content): string {
  const node = content.type === "doc" ? toDocument(content) : toNode(content);

  return hashOf(node && withoutIds(toContent(node)));
}

/** In reading order, with repeats. */
export function figuresIn(content: Content): Figure[] {
  if (content.type !== "figure") return (content.content ?? []).flatMap(figuresIn);

  const figure = figureOf(content);
  return figure ? [figure] : [];
}

/** Plain text, with each figure as it is shown and a line for each text block. */
export function textOf(content: Content): string {
  switch (content.type) {
    case "text":
      return content.text ?? "";
    case "figure":
      return figureOf(content)?.text ?? "";
    case "hardBreak":
      return "\n";
    default: {
      const separator = schema.nodes[content.type ?? ""]?.inlineContent ? "" : "\n";

      return (content.content ?? []).map(textOf).join(separator);
    }
  }
}

/** Gives each block an id that is not yet in `taken`, and adds it there. The same input gives the same ids. */
export function withUniqueIds(content: Content, taken: Set<string>, fallback = "block"): Content {
  if (!schema.nodes[content.type ?? ""]?.spec.attrs?.id) return content;

  const wanted: unknown = content.attrs?.id;
  let id = typeof wanted === "string" && wanted ? wanted : fallback;
  while (taken.has(id)) id = hashOf([id, taken.size]).slice(0, 16);
  taken.add(id);

  const children = (content.content ?? []).map((child, index) =>
    withUniqueIds(child, taken, `${id.slice(-150)}.${index}`),
  );

  return { ...content, attrs: { ...content.attrs, id }, content: children };
}
