//! From samples to the lines that the benchmark prints.

use std::time::Duration;

/// The samples of a time, unless a measure says otherwise.
pub const SAMPLES: usize = 21;

/// In milliseconds.
pub fn percentile(percent: usize, times: &[Duration]) -> f64 {
    let mut times = times.to_vec();
    times.sort();
    times[times.len() * percent / 100].as_secs_f64() * 1000.0
}

pub fn median(times: &[Duration]) -> f64 {
    percentile(50, times)
}

pub fn compare(measure: &str, unit: &str, ours: f64, baseline: f64) {
    let ratio = ours / baseline;
    println!("{measure}: {ours:.3} {unit} against {baseline:.3} {unit}, a ratio of {ratio:.2}");
}
