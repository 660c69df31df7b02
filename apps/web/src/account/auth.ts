import { type Localized, localizedSchema } from "@tieout/shared";
import { z } from "zod";
import { RequestError } from "../api/refusal.ts";
import { strings } from "./strings.ts";

const answerSchema = z.object({
  code: z.string().default("account.refused"),
  text: localizedSchema.optional(),
  refusal: z.unknown().optional(),
});

/** better-auth speaks English alone. These are the refusals that a person can run into. */
const explanations: Record<string, Localized> = {
  INVALID_EMAIL: strings.wrongCredentials,
  INVALID_EMAIL_OR_PASSWORD: strings.wrongCredentials,
  INVALID_PASSWORD: strings.wrongPassword,
};

export async function postAuth(path: string, body: object): Promise<void> {
  const response = await fetch(`/api/auth/${path}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  if (response.ok) return;

  const { code, text, refusal } = answerSchema.parse(await response.json());
  const otherwise = response.status === 429 ? strings.tooManyTries : strings.refused;

  throw new RequestError({ refusal: refusal ?? { code, text: text ?? explanations[code] ?? otherwise } });
}
