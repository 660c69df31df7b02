import { createCipheriv, createDecipheriv, hash, randomBytes } from "node:crypto";

/** A secret opens only for the destination that it was sealed for, whatever is done to its row. */
export interface Vault {
  seal(secret: string, destination: string): string;
  /** Null for another destination, or under another key. */
  open(sealed: string, destination: string): string | null;
}

const algorithm = "aes-256-gcm";
const nonceLength = 12;
const authTagLength = 16;

export function createVault(keyText: string): Vault {
  const key = hash("sha256", keyText, "buffer");

  return {
    seal(secret, destination) {
      const nonce = randomBytes(nonceLength);
      const cipher = createCipheriv(algorithm, key, nonce).setAAD(Buffer.from(destination));

      return Buffer.concat([nonce, cipher.update(secret), cipher.final(), cipher.getAuthTag()]).toString(
        "base64",
      );
    },

    open(sealed, destination) {
      const bytes = Buffer.from(sealed, "base64");

      try {
        const cipher = createDecipheriv(algorithm, key, bytes.subarray(0, nonceLength), { authTagLength })
          .setAAD(Buffer.from(destination))
          .setAuthTag(bytes.subarray(-authTagLength));

        return Buffer.concat([
          cipher.update(bytes.subarray(nonceLength, -authTagLength)),
          cipher.final(),
        ]).toString();
      } catch {
        return null;
      }
    },
  };
}
