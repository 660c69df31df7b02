import {
  contentOf,
  drawnFigure,
  extensions,
  mend,
  showSuggestions,
  steadyCaret,
  trackedChanges,
} from "@tieout/editor";
import type { Figure } from "@tieout/shared";
import { type Editor, Extension, type Extensions } from "@tiptap/core";
import { Collaboration } from "@tiptap/extension-collaboration";
import { CollaborationCaret } from "@tiptap/extension-collaboration-caret";
import { Placeholder } from "@tiptap/extensions";
import type { EditorProps, EditorView } from "@tiptap/pm/view";
import { EditorContent, useEditor } from "@tiptap/react";
import { useEffect, useMemo } from "react";
import { type Me, useMe } from "../../api/me.ts";
import { colourOf } from "../../collab/colour.ts";
import { useLanguage } from "../../language/language.tsx";
import { useDesk } from "./desk-context.ts";
import classes from "./prose.module.css";
import type { Section, Suggestion } from "./report.ts";
import { strings } from "./strings.ts";
import type { SectionText } from "./use-section-text.ts";

interface Props {
  /** Its document and provider must not change while the editor is mounted. */
  text: SectionText;
  section: Section;
  lang: string;
  suggestions: Suggestion[];
  activeId: string | null;
  onActivate: (suggestionId: string | null) => void;
  onReady: (editor: Editor | null) => void;
}

function extensionsFor({ doc, provider }: Omit<SectionText, "editable">, me: Me, hint: string): Extensions {
  const user = { name: me.name, color: colourOf(me.id) };

  return [
    ...extensions,
    Collaboration.configure({ document: doc }),
    ...(provider ? [CollaborationCaret.configure({ provider, user })] : []),
    Placeholder.configure({ placeholder: hint, showOnlyCurrent: false }),
    Extension.create({ name: "review", addProseMirrorPlugins: () => [trackedChanges(doc), steadyCaret()] }),
  ];
}

function closest(target: unknown, selector: string): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>(selector) : null;
}

function figureAt(target: unknown): Figure | null {
  const element = closest(target, "[data-figure]");

  return element && drawnFigure(element);
}

/** Tab gives a figure the focus, whereas the arrow keys select it. */
function figureUnderKeys(view: EditorView, event: KeyboardEvent): Figure | null {
  const { from, to } = view.state.selection;

  return figureAt(event.target) ?? (to === from + 1 ? figureAt(view.nodeDOM(from)) : null);
}

export function SectionEditor({ text, section, lang, suggestions, activeId, onActivate, onReady }: Props) {
  const { t } = useLanguage();
  const { onEditorFocus, inspect } = useDesk();
  const me = useMe();
  const { doc, provider, editable } = text;
  const hint = t(section.hint ?? strings.write);

  const editorProps = useMemo<EditorProps>(
    () => ({
      attributes: {
        class: classes.prose ?? "",
        role: "textbox",
        lang,
        "aria-label": section.title,
        "aria-multiline": "true",
        "aria-readonly": String(!editable),
      },
      handleDOMEvents: {
        click(_view, { target }) {
          const figure = figureAt(target);
          if (figure) inspect({ kind: "figure", figure });

          onActivate(closest(target, "[data-suggestion]")?.dataset.suggestion ?? null);
        },
        keydown(view, event) {
          const figure = event.key === "Enter" && !event.isComposing && figureUnderKeys(view, event);
          if (!figure) return;

          event.preventDefault();
          inspect({ kind: "figure", figure });
        },
      },
    }),
    [lang, section.title, editable, inspect, onActivate],
  );

  const editor = useEditor(
    {
      extensions: useMemo(() => extensionsFor({ doc, provider }, me, hint), [doc, provider, me, hint]),
      // y-tiptap replaces it at once but keeps the caret's position, which in an empty editor may fit no text.
      content: useMemo(() => contentOf(doc), [doc]),
      editable,
      editorProps,
      injectCSS: false,
      enableContentCheck: true,
      onContentError: () => editable && queueMicrotask(() => mend(doc)),
      onFocus: (event) => onEditorFocus(event.editor),
    },
    [hint],
  );

  useEffect(() => {
    onReady(editor);

    return () => onReady(null);
  }, [editor, onReady]);

  useEffect(() => {
    provider?.holdWhile(() => !editor.isDestroyed && editor.view.composing);
  }, [editor, provider]);

  useEffect(() => {
    if (!editor.isDestroyed) editor.setOptions({ editable, editorProps });
  }, [editor, editable, editorProps]);

  useEffect(() => {
    const shown = suggestions.map(({ id, edits }) => ({ id, edits, active: id === activeId }));

    if (!editor.isDestroyed) editor.view.dispatch(showSuggestions(editor.state.tr, shown));
  }, [editor, suggestions, activeId]);

  return <EditorContent editor={editor} />;
}
