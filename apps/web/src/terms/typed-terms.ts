import { parseTerms, type TermFields, type Terms, typeTerms } from "@tieout/shared";
import { useState } from "react";

/** Terms as they are being typed, read by the same parser as the server's. */
export function useTypedTerms(fields: TermFields, initial: Terms = {}) {
  const [typed, setTyped] = useState(() => typeTerms(fields, initial));
  const [tried, setTried] = useState(false);
  const { terms, problems } = parseTerms(fields, typed);

  return {
    fields,
    typed,
    terms,
    type: (name: string, text: string) => setTyped((earlier) => ({ ...earlier, [name]: text })),

    /** An empty field is not scolded before the form is sent. */
    problemOf: (name: string) => (tried || typed[name] ? problems[name] : undefined),

    /** Whether they can be sent. From then on, every problem shows. */
    validate(): boolean {
      setTried(true);
      return Object.keys(problems).length === 0;
    },
  };
}

export type TypedTerms = ReturnType<typeof useTypedTerms>;
