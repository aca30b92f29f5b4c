/**
 * A sheet's value as a whole number that the daemon accepts. Anything that is no number counts as 0.
 * @param {unknown} value
 * @param {number} [least]
 * @param {number} [most]
 */
export const whole = (value, least = -1000, most = 1000) =>
  Math.min(most, Math.max(least, Math.trunc(Number(value)) || 0));
