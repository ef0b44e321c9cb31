//! Long work on a Rust thread, while the Python caller waits without the GIL.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::Duration;

use connect6_engine::work::Control;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

/// How often the caller looks for Ctrl-C.
const SIGNAL_POLL: Duration = Duration::from_millis(25);

/// A flag that any thread may set.
#[pyclass(frozen, module = "connect6_core._native")]
pub struct Stop(Arc<AtomicBool>);

#[pymethods]
impl Stop {
    #[new]
    fn new() -> Self {
        Self(Arc::default())
    }

    fn set(&self) {
        self.0.store(true, Relaxed);
    }

    fn is_set(&self) -> bool {
        self.0.load(Relaxed)
    }
}

pub fn control(stop: Option<&Stop>) -> Control {
    Control::new(stop.map(|stop| stop.0.clone()).unwrap_or_default())
}

pub fn duration(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds.max(0.0)).unwrap_or(Duration::MAX)
}

/// When the work on a proof ends.
#[derive(FromPyObject)]
pub struct Limits {
    time: Option<f64>,
    nodes: Option<u64>,
    stop: Option<Py<Stop>>,
}

impl Limits {
    /// Starts the clock.
    pub fn control(&self) -> Control {
        let control = control(self.stop.as_ref().map(Py::get));
        control.limit_time(self.time.map_or(Duration::MAX, duration));
        control.limit_nodes(self.nodes.unwrap_or(u64::MAX));
        control
    }
}

/// As [`wait_for`], for work that sends nothing.
pub fn wait<T: Send>(
    py: Python<'_>,
    control: &Control,
    work: impl FnOnce() -> T + Send,
) -> PyResult<T> {
    wait_for(py, control, |_| work(), |_, ()| Ok(()))
}

/// Runs `work`, handing what it sends to `receive` on the caller's thread. An
/// exception from there or from a signal handler halts the work, and is raised once it has ended.
pub fn wait_for<T: Send, M: Send>(
    py: Python<'_>,
    control: &Control,
    work: impl FnOnce(&Sender<M>) -> T + Send,
    receive: impl Fn(Python<'_>, M) -> PyResult<()> + Send,
) -> PyResult<T> {
    py.detach(move || {
        thread::scope(|scope| {
            let (sender, messages) = channel();
            let worker = thread::Builder::new()
                .spawn_scoped(scope, move || catch_unwind(AssertUnwindSafe(|| work(&sender))))?;
            let waited = loop {
                let message = match messages.recv_timeout(SIGNAL_POLL) {
                    Err(RecvTimeoutError::Disconnected) => break Ok(()),
                    message => message.ok(),
                };
                // There is no interpreter to attach to once Python has begun to exit.
                let step = Python::try_attach(|py| {
                    py.check_signals()?;
                    message.map_or(Ok(()), |message| receive(py, message))
                });
                match step {
                    Some(Ok(())) => {}
                    ended => {
                        control.halt();
                        break ended.unwrap_or(Ok(()));
                    }
                }
            };
            let result = worker.join().and_then(|result| result);
            waited?;
            result.map_err(|_| {
                PyRuntimeError::new_err("the engine failed; please report this position")
            })
        })
    })
}
