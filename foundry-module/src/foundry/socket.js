/** Foundry's module socket. */

import { ID } from "./world.js";

/** @import { Frame } from "../../types/heatsink.js" */

const CHANNEL = `module.${ID}`;

/**
 * Sends to every other client.
 * @param {Frame} frame
 */
export function broadcast(frame) {
  game.socket.emit(CHANNEL, frame);
}

/**
 * Sends to these users alone. An empty list might reach everybody, so it sends nothing.
 * @param {string[]} recipients
 * @param {Frame} frame
 */
export function sendTo(recipients, frame) {
  if (recipients.length > 0) game.socket.emit(CHANNEL, frame, { recipients });
}

/** @param {(frame: Frame, senderId: string) => void} listener The server, not the sender, supplies the id. */
export function onFrame(listener) {
  game.socket.on(CHANNEL, (frame, senderId) => {
    if (typeof frame?.kind === "string" && typeof senderId === "string") listener(frame, senderId);
  });
}

/** @param {() => void} listener Called when the link to Foundry's server is lost. What changes meanwhile never arrives. */
export function onDisconnect(listener) {
  game.socket.on("disconnect", listener);
}

/** @param {() => void} listener Called when the link to Foundry's server is back. Frames are not replayed. */
export function onReconnect(listener) {
  game.socket.on("connect", listener);
}
