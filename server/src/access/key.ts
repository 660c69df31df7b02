import { hash, randomBytes, timingSafeEqual } from "node:crypto";
import { Refusal } from "@tieout/shared";

/** The secret in the link that `serve` prints. It lasts until the server stops, and is stored nowhere. */
export interface StartKey {
  text: string;
  demand(offered: string): void;
}

export function createStartKey(): StartKey {
  const text = randomBytes(24).toString("hex");
  const digest = (key: string) => hash("sha256", key, "buffer");

  return {
    text,
    demand(offered) {
      if (timingSafeEqual(digest(offered), digest(text))) return;

      throw new Refusal("forbidden", "access.key", {
        zh: "此链接已失效。请使用 Tieout 最近一次启动时显示的链接。",
        en: "This link is no longer valid. Use the one that Tieout printed when it last started.",
      });
    },
  };
}
