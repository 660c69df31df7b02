import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { stringify } from "safe-stable-stringify";

/** JSON with its keys in order, so that equal values give equal text. */
export function canonical(value: unknown): string {
  return stringify(value) ?? "null";
}

/** The SHA-256 of a JSON value, the same in a browser and on the server. */
export function hashOf(value: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(canonical(value))));
}
