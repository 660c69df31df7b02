import { localizedSchema } from "@tieout/shared";
import { z } from "zod";

const refusalSchema = z.object({ code: z.string(), text: localizedSchema });
export type Explanation = z.infer<typeof refusalSchema>;

const carrierSchema = z.object({ data: z.object({ refusal: refusalSchema }) });

const unreachable: Explanation = {
  code: "server.unreachable",
  text: {
    zh: "无法连接到服务器。请检查网络后重试。",
    en: "The server could not be reached. Check your connection, and try again.",
  },
};

/** A failure outside tRPC. `data` is the server's answer, which holds a refusal as a tRPC error's data does. */
export class RequestError extends Error {
  readonly data: unknown;

  constructor(data: unknown) {
    super("The request failed");
    this.data = data;
  }
}

/** What to tell a person about any failed call. */
export function refusalOf(error: unknown): Explanation {
  return carrierSchema.safeParse(error).data?.data.refusal ?? unreachable;
}

/** Whether the same call may succeed if it is made again. */
export function isPassing(error: unknown): boolean {
  return refusalOf(error).code.startsWith("server.");
}
