import type { Node, NodeType } from "@tiptap/pm/model";
import { prosemirrorToYXmlFragment } from "@tiptap/y-tiptap";
import * as Y from "yjs";
import { holdsParagraphs, maxDepth, toContent, toDocument, toNode, withUniqueIds } from "./content.ts";
import { type Content, schema } from "./schema.ts";

/** The fragment that Tiptap's collaboration extension binds by default. */
export function bodyOf(doc: Y.Doc): Y.XmlFragment {
  return doc.getXmlFragment("default");
}

export function typeOf(parent: Y.XmlFragment): NodeType | undefined {
  return parent instanceof Y.XmlElement ? schema.nodes[parent.nodeName] : schema.topNodeType;
}

export function idOf(element: Y.XmlFragment): string | null {
  const id: unknown = element instanceof Y.XmlElement ? element.getAttribute("id") : null;

  return typeof id === "string" ? id : null;
}

export function isElement(type: unknown): type is Y.XmlElement {
  return type instanceof Y.XmlElement;
}

export function elementsIn(parent: Y.XmlFragment): Y.XmlElement[] {
  return parent.toArray().filter(isElement);
}

/** Every element below the parent, in reading order. */
export function descendantsOf(parent: Y.XmlFragment, depth = 0): Y.XmlElement[] {
  if (depth >= maxDepth) return [];

  return elementsIn(parent).flatMap((element) => [element, ...descendantsOf(element, depth + 1)]);
}

function readText(text: Y.XmlText): Content[] {
  const runs = text.toDelta() as { insert: unknown; attributes?: object }[];

  return runs.flatMap(({ insert, attributes = {} }) => {
    const marks = Object.keys(attributes).map((type) => ({ type }));

    return typeof insert === "string" ? [{ type: "text", text: insert, marks }] : [];
  });
}

// y-tiptap's own readers delete what they cannot show, or throw.
function read(parent: Y.XmlFragment, depth = 0): Content {
  const children = depth < maxDepth ? parent.toArray() : [];
  const content = children.flatMap((child) => {
    if (child instanceof Y.XmlText) return readText(child);

    return child instanceof Y.XmlElement ? [read(child, depth + 1)] : [];
  });

  return parent instanceof Y.XmlElement
    ? { type: parent.nodeName, attrs: parent.getAttributes(), content }
    : { type: "doc", content };
}

export function nodeOf(element: Y.XmlElement): Node | null {
  return toNode(read(element));
}

/** Valid content, whatever a client wrote into the document, which is left as it is. */
export function contentOf(doc: Y.Doc): Content {
  return toContent(toDocument(read(bodyOf(doc))));
}

export function insertNode(parent: Y.XmlFragment, index: number, node: Node): Y.XmlElement {
  const element = new Y.XmlElement(node.type.name);
  parent.insert(index, [element]);
  prosemirrorToYXmlFragment(node, element);

  return element;
}

/** A new document's first update. Every block gets an id here, so that no editor has to write one on opening. */
export function stateFrom(content: Content): Uint8Array {
  const taken = new Set<string>();
  const blocks = (toContent(toDocument(content)).content ?? []).map((block) => withUniqueIds(block, taken));

  const doc = new Y.Doc();
  prosemirrorToYXmlFragment(toDocument({ content: blocks }), bodyOf(doc));

  return Y.encodeStateAsUpdate(doc);
}

export function docFrom(...updates: Uint8Array[]): Y.Doc {
  const doc = new Y.Doc();
  for (const update of updates) Y.applyUpdate(doc, update);

  return doc;
}

export function removeElement(element: Y.XmlFragment): void {
  const { parent } = element;
  if (!(parent instanceof Y.XmlFragment)) return;

  const index = parent.toArray().findIndex((child) => child === element);
  if (index >= 0) parent.delete(index, 1);
}

/**
 * Two valid edits can merge into an invalid tree, as when two people each delete one of a list's two items, and
 * an editor stops on such a tree. This removes emptied lists and tables, and supplies missing paragraphs.
 */
export function mend(doc: Y.Doc): void {
  const body = bodyOf(doc);

  doc.transact(() => {
    for (const parent of [body, ...descendantsOf(body)].reverse()) {
      const type = typeOf(parent);
      if (!type || type.contentMatch.validEnd) continue;

      const [first] = elementsIn(parent);
      const firstType = first && typeOf(first);
      const startsWrongly = !first || (firstType && !type.contentMatch.matchType(firstType));

      if (holdsParagraphs(type) && startsWrongly) {
        const id = `${doc.clientID}-${Y.getState(doc.store, doc.clientID)}`;
        insertNode(parent, 0, schema.node("paragraph", { id }));
      } else if (parent.length === 0) {
        removeElement(parent);
      }
    }
  });
}
