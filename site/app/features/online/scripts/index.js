// Loaded only for an online game.
export * from "./attention.js";
export * from "./relays.js";
