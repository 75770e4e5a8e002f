import { sha256 } from "@noble/hashes/sha2.js";

/** SHA-256 of `text` in base64url. Not WebCrypto's, because a caller must be named without waiting. */
export function digest(text: string): string {
  const base64 = btoa(String.fromCharCode(...sha256(new TextEncoder().encode(text))));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replace("=", "");
}
