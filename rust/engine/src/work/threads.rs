//! Running one task on several threads.

use std::panic::resume_unwind;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use super::Control;

/// Locks `mutex`, even if a thread panicked with it: [`on_threads`] passes that first panic on.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Halts the other threads when one ends, be it by a panic.
struct HaltOnExit<'a>(&'a Control);

impl Drop for HaltOnExit<'_> {
    fn drop(&mut self) {
        self.0.halt();
    }
}

/// Runs `task` on as many of `threads` threads as the system starts before a limit is reached, or
/// else on this one. The first to finish halts the rest.
pub fn on_threads<T: Send>(
    threads: usize,
    control: &Control,
    task: impl Fn() -> T + Sync,
) -> Vec<T> {
    let run = &|| {
        let _guard = HaltOnExit(control);
        task()
    };
    if threads == 1 {
        return vec![run()];
    }
    // This thread only waits: if it worked too, Linux might keep a new one on the same core for
    // several milliseconds.
    thread::scope(|scope| {
        let started: Vec<_> = (0..threads)
            .take_while(|_| !control.is_over())
            .map_while(|_| thread::Builder::new().spawn_scoped(scope, run).ok())
            .collect();
        if started.is_empty() {
            return vec![run()];
        }
        started.into_iter().map(|t| t.join().unwrap_or_else(|e| resume_unwind(e))).collect()
    })
}
