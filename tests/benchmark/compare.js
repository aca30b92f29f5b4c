export function compare(measure, unit, ours, baseline) {
  const ratio = (ours / baseline).toFixed(3);
  console.log(`${measure}: ${ours.toFixed(1)} ${unit} against ${baseline.toFixed(1)} ${unit}, a ratio of ${ratio}`);
}
