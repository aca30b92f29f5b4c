// Makes the use of anything that the stand-in does not model an error.

/** What the language, the browser or Playwright may look for on any object. */
const HARMLESS = ["then", "toJSON", "nodeType", "$$typeof"];

export function unmodelled(what) {
  const error = new Error(`The stand-in does not model ${what}.`);
  // The module catches some errors so that play goes on, and a test must see those too.
  console.error(error);
  throw error;
}

/** Puts a trap at the end of an object's prototype chain. */
export function strict(name, object) {
  const get = (target, key) =>
    key in target || typeof key === "symbol" || HARMLESS.includes(key) ? target[key] : unmodelled(`${name}.${key}`);
  return Object.setPrototypeOf(object, new Proxy({}, { get }));
}

export function onlyKeys(name, object, allowed) {
  for (const key of Object.keys(object ?? {})) if (!allowed.includes(key)) unmodelled(`the key ${key} of ${name}`);
}
