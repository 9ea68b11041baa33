//! The engine under the `bulwark` package. `bulwark/_engine.pyi` gives its Python types.

mod batch;
mod game;
mod picture;
mod rules;
mod shaping;

use bulwark_sim::Mode;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

fn refusal(reason: impl ToString) -> PyErr {
    PyValueError::new_err(reason.to_string())
}

#[pymodule]
fn _engine(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<batch::Batch>()?;
    module.add_class::<game::Game>()?;
    module.add_class::<rules::Rules>()?;
    module.add("MAX_STATE_BYTES", bulwark_sim::MAX_STATE_BYTES)?;
    module.add("MAX_ARENA_BYTES", bulwark_sim::MAX_ARENA_BYTES)?;
    module.add("EXTRA_FEATURE_NAMES", bulwark_lab::extra_feature_names())?;
    module.add(
        "SIEGE_FEATURE_NAMES",
        bulwark_lab::feature_names(Mode::Siege),
    )?;
    module.add("FEATURE_NAMES", bulwark_lab::feature_names(Mode::Classic))
}
