//! A page cannot listen, so no phone can reach it.

use anyhow::{Result, bail};

use super::{PageFiles, SharedTable};

pub enum Server {}

impl Server {
    pub(super) fn start(_files: PageFiles, _table: SharedTable) -> Result<Self> {
        bail!("a browser cannot serve phones")
    }

    pub fn link(&self) -> &str {
        match *self {}
    }

    pub fn is_on_a_network(&self) -> bool {
        match *self {}
    }
}
