//! Running one task on several threads.

use std::panic::resume_unwind;
use std::thread;

use super::Control;

/// Halts the other threads when one ends, be it by a panic.
struct HaltOnExit<'a>(&'a Control);

impl Drop for HaltOnExit<'_> {
    fn drop(&mut self) {
        self.0.halt();
    }
}

/// Runs `task(id)` on this thread and on as many of `threads - 1` others as the system will
/// start. The first to finish halts the rest. This thread's result comes first.
pub fn on_threads<T: Send>(
    threads: usize,
    control: &Control,
    task: impl Fn(usize) -> T + Sync,
) -> Vec<T> {
    let run = &|id| {
        let _guard = HaltOnExit(control);
        task(id)
    };
    thread::scope(|scope| {
        let helpers: Vec<_> = (1..threads)
            .map_while(|id| thread::Builder::new().spawn_scoped(scope, move || run(id)).ok())
            .collect();
        let own = run(0);
        let others = helpers.into_iter().map(|t| t.join().unwrap_or_else(|e| resume_unwind(e)));
        std::iter::once(own).chain(others).collect()
    })
}
