//! `connect6_core._native`. Points cross as indices and colours as 0 and 1; the Python package
//! gives them names, checks arguments and documents everything.

mod batch;
mod convert;
mod engine;
mod evaluation;
mod features;
mod game;
mod network;
mod proof;
mod prover;
mod waiting;

use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add("PROFILE", if cfg!(debug_assertions) { "debug" } else { "release" })?;
    module.add("CPU_PATH", connect6_engine::eval::cpu_path())?;
    module.add("SIZE", connect6_engine::board::SIZE)?;
    module.add("SMALLEST_SIZE", connect6_engine::board::Size::SMALLEST.side())?;
    module.add_class::<game::Game>()?;
    module.add_class::<batch::Batch>()?;
    module.add_class::<engine::Engine>()?;
    module.add_class::<network::Network>()?;
    module.add_class::<waiting::Stop>()?;
    module.add_class::<prover::Prover>()?;
    module.add_class::<prover::Goal>()?;
    module.add_class::<prover::Key>()?;
    module.add_class::<prover::Note>()?;
    module.add_class::<prover::Hint>()?;
    module.add_class::<prover::Lemmas>()?;
    module.add_class::<proof::Proof>()?;
    module.add_class::<proof::Finding>()?;
    module.add_class::<engine::Line>()?;
    module.add_class::<engine::Report>()?;
    module.add_class::<game::Threats>()?;
    module.add_class::<game::PositionKey>()?;
    module.add_function(wrap_pyfunction!(game::side_after, module)?)?;
    module.add_function(wrap_pyfunction!(game::transformed, module)?)?;
    module.add_function(wrap_pyfunction!(proof::solve, module)?)?;
    module.add_function(wrap_pyfunction!(engine::parameters, module)?)?;
    module.add_function(wrap_pyfunction!(features::features, module)?)?;
    module.add_function(wrap_pyfunction!(features::gradient, module)?)?;
    module.add_function(wrap_pyfunction!(features::visits, module)?)?;
    module.add_function(wrap_pyfunction!(features::patterns, module)?)?;
    module.add_function(wrap_pyfunction!(features::regions, module)?)?;
    module.add_function(wrap_pyfunction!(features::lines, module)?)?;
    module.add_function(wrap_pyfunction!(features::evaluate, module)?)?;
    module.add_function(wrap_pyfunction!(features::time_steps, module)?)?;
    Ok(())
}
