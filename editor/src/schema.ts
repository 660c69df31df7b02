import { type Extensions, getSchema, type JSONContent } from "@tiptap/core";
import { TableKit } from "@tiptap/extension-table";
import { UniqueID } from "@tiptap/extension-unique-id";
import { StarterKit } from "@tiptap/starter-kit";
import { FigureNode } from "./figure-node.ts";

export type Content = JSONContent;

/** Every block carries an `id`, by which suggestions name it. */
const blockTypes = [
  "paragraph",
  "heading",
  "blockquote",
  "bulletList",
  "orderedList",
  "listItem",
  "table",
  "tableRow",
  "tableHeader",
  "tableCell",
];

export const extensions: Extensions = [
  StarterKit.configure({
    heading: { levels: [1, 2, 3] },
    code: false,
    codeBlock: false,
    horizontalRule: false,
    link: false,
    // It would write a paragraph into a section that was only opened.
    trailingNode: false,
    // Yjs keeps the history, so that each person undoes their own edits.
    undoRedo: false,
  }),
  TableKit,
  FigureNode,
  UniqueID.configure({ types: blockTypes }),
];

export const schema = getSchema(extensions);
