import type { Localized } from "./language.ts";

export type RefusalKind =
  "invalid" | "unauthenticated" | "forbidden" | "not_found" | "conflict" | "too_large";

/**
 * An expected failure that a person can act on. `code` is stable, and `text` says what happened and what to
 * do next. Any other error is a fault, and its message never reaches a browser.
 */
export class Refusal extends Error {
  readonly kind: RefusalKind;
  readonly code: string;
  readonly text: Localized;

  constructor(kind: RefusalKind, code: string, text: Localized) {
    super(text.en);
    this.kind = kind;
    this.code = code;
    this.text = text;
  }
}
