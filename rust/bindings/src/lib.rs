//! `connect6_core._native`. Points cross as indices and colours as 0 and 1; the Python package
//! gives them names, checks arguments and documents everything.

mod convert;
mod game;

use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<game::Game>()?;
    module.add_function(wrap_pyfunction!(game::transformed, module)?)?;
    Ok(())
}
