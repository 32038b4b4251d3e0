export * as attention from "./attention.js";
export * as cryptography from "./cryptography.js";
export * as wire from "./wire.js";
