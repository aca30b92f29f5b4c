import { strict, unmodelled } from "./strict.js";

const KNOWN = [
  /^(init|i18nInit|setup|ready|userConnected|getSceneControlButtons|renderChatMessageHTML)$/,
  /^(create|update|delete)(Actor|Item|ActiveEffect|ChatMessage|User)$/,
  /^(render|getHeaderControls)(ApplicationV2|DocumentSheetV2|ActorSheetV2)$/,
  /^(renderActorSheet|getActorSheetHeaderButtons|renderActorDirectory)$/,
  /^(open|close)DetachedWindow$/,
  /^heatsink\./,
];

const listeners = {};

export const Hooks = strict("Hooks", {
  on(name, listener) {
    if (!KNOWN.some((pattern) => pattern.test(name))) unmodelled(`the hook ${name}`);
    listeners[name] = [...(listeners[name] ?? []), listener];
  },

  off(name, listener) {
    listeners[name] = listeners[name]?.filter((other) => other !== listener);
  },

  /** Listeners are not awaited, and one that throws does not stop the others. */
  callAll(name, ...args) {
    for (const listener of listeners[name] ?? []) {
      try {
        listener(...args);
      } catch (error) {
        console.error(error);
      }
    }
  },
});
