//! How much memory the game holds, for reports. Only Linux tells; elsewhere each figure is `None`.

pub(crate) fn resident_mb() -> Option<f64> {
    status_mb("VmRSS:")
}

pub fn peak_mb() -> Option<f64> {
    status_mb("VmHWM:")
}

/// Leaves out mapped files, which the system may drop at any time and so hide a leak.
pub fn own_mb() -> Option<f64> {
    ["RssAnon:", "RssShmem:", "VmSwap:"]
        .into_iter()
        .map(status_mb)
        .sum()
}

#[cfg(target_os = "linux")]
fn status_mb(field: &str) -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix(field))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}

#[cfg(not(target_os = "linux"))]
fn status_mb(_: &str) -> Option<f64> {
    None
}
