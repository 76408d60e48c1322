//! Turns a panic in a library into an error.

use std::panic::{self, AssertUnwindSafe};

/// Runs engine code that answers bad input, or a missing driver, with a panic.
pub(crate) fn without_panics<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    thread_local!(static EXPECTED: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });
    static QUIETEN: std::sync::Once = std::sync::Once::new();
    QUIETEN.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !EXPECTED.get() {
                usual(panic);
            }
        }));
    });
    let was_expected = EXPECTED.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    EXPECTED.set(was_expected);
    result.map_err(|payload| {
        let text = payload
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(payload.downcast_ref::<&str>().copied());
        text.unwrap_or("the engine gave up").to_owned()
    })
}
