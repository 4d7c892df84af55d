//! Clocks and gauges.

use std::{hint::black_box, time::Instant};

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The seconds that some work takes, and its result.
pub fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let began = Instant::now();
    let result = black_box(work());
    (began.elapsed().as_secs_f64(), result)
}

/// The quickest of some runs, which is the one that other programs disturbed least.
pub fn quickest<T>(runs: usize, mut work: impl FnMut() -> T) -> (f64, T) {
    let first = timed(&mut work);
    (1..runs).fold(first, |(best, result), _| (best.min(timed(&mut work).0), result))
}

pub fn geometric_mean(values: &[f64]) -> f64 {
    (values.iter().map(|value| value.ln()).sum::<f64>() / values.len() as f64).exp()
}

pub fn heading(columns: &[&str]) {
    println!("| {} |\n{}|", columns.join(" | "), "|---".repeat(columns.len()));
}

/// A line of a Linux process's status, such as `VmHWM`, in megabytes.
pub fn megabytes(process: u32, key: &str) -> Result<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status"))?;
    let line = status.lines().find(|line| line.starts_with(key)).and_then(|line| line.split_whitespace().nth(1));
    Ok(line.ok_or("the status lacks that line")?.parse::<f64>()? * 1024.0 / 1e6)
}
