// Keys, BIP-340 signatures and NIP-44 encryption. What cannot be read gives undefined.
import { schnorr } from "@noble/curves/secp256k1.js";
import { sha256 } from "@noble/hashes/sha2.js";
import * as nip44 from "nostr-tools/nip44";
import { generateSecretKey, getPublicKey } from "nostr-tools/pure";
import { bytesToHex, hexToBytes } from "nostr-tools/utils";

const hash = (text) => sha256(new TextEncoder().encode(text));

function unlessRefused(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export const digest = (text) => bytesToHex(hash(text));
export const newKey = () => bytesToHex(generateSecretKey());
export const publicKey = (key) => getPublicKey(hexToBytes(key));
export const sign = (text, key) => bytesToHex(schnorr.sign(hash(text), hexToBytes(key)));
export const verify = (text, signature, key) =>
  unlessRefused(() => schnorr.verify(hexToBytes(signature), hash(text), hexToBytes(key)));
export const sharedSecret = (key, other) =>
  unlessRefused(() => bytesToHex(nip44.getConversationKey(hexToBytes(key), other)));
export const encrypt = (text, secret) => nip44.encrypt(text, hash(secret));
export const decrypt = (sealed, secret) => unlessRefused(() => nip44.decrypt(sealed, hash(secret)));
