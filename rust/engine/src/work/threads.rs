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

/// Runs `task` on this thread and on as many of `threads - 1` others as the system will
/// start. The first to finish halts the rest. This thread's result comes first.
pub fn on_threads<T: Send>(
    threads: usize,
    control: &Control,
    task: impl Fn() -> T + Sync,
) -> Vec<T> {
    let run = &|| {
        let _guard = HaltOnExit(control);
        task()
    };
    thread::scope(|scope| {
        let helpers: Vec<_> = (1..threads)
            .map_while(|_| thread::Builder::new().spawn_scoped(scope, run).ok())
            .collect();
        let own = run();
        let others = helpers.into_iter().map(|t| t.join().unwrap_or_else(|e| resume_unwind(e)));
        std::iter::once(own).chain(others).collect()
    })
}
