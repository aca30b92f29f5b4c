// The page's link to the stand-in's server.

import { onlyKeys, strict, unmodelled } from "./strict.js";

export const query = new URLSearchParams(location.search);
export const handlers = {};

const address = new URL(`socket?user=${query.get("user")}`, location.href.replace(/^http/, "ws"));
const socket = new WebSocket(address);
const calls = new Map();
const listeners = {};
let lastCall = 0;

socket.onmessage = ({ data }) => {
  const message = JSON.parse(data);
  handlers[message.op]?.(message);
};

handlers.done = ({ call, error }) => calls.get(call)[error ? "reject" : "resolve"](error && new Error(error));
handlers.emit = ({ event, payload, sender }) => {
  for (const listener of listeners[event] ?? []) listener(payload, sender);
};

export function modify(request) {
  socket.send(JSON.stringify({ op: "modify", call: ++lastCall, ...request }));
  return new Promise((resolve, reject) => calls.set(lastCall, { resolve, reject }));
}

export const gameSocket = strict("game.socket", {
  on(event, listener) {
    listeners[event] = [...(listeners[event] ?? []), listener];
  },

  emit(event, payload, options) {
    onlyKeys("emit's options", options, ["recipients"]);
    if (options?.recipients.length === 0)
      unmodelled("an empty list of recipients, which may reach nobody or everybody");
    socket.send(JSON.stringify({ op: "emit", event, payload, recipients: options?.recipients }));
  },
});
