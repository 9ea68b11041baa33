//! Desync reports: all that is needed to find out why two peers disagreed.

use anyhow::Result;
use bulwark_platform::{clock, storage};
use bulwark_session::DesyncReport;
use bulwark_sim::RULES_VERSION;
use bulwark_transport::secure_random;
use serde_json::json;

use super::Match;

const FOLDER: &str = "reports";
const MAX_REPORTS: usize = 20;
const MAX_FOLDER_BYTES: u64 = 2 << 20;

/// Saves a report, and says where it is.
pub(super) fn save(report: &DesyncReport<Match>) -> Result<String> {
    let mut older = storage::list(FOLDER)?;
    older.retain(|entry| entry.name.starts_with(&format!("{FOLDER}/desync-")));
    storage::prune(&older, MAX_REPORTS - 1, MAX_FOLDER_BYTES)?;
    let seconds = clock::since_epoch().as_secs();
    // Peers that share a folder write in the same second.
    let name = format!(
        "{FOLDER}/desync-{seconds}-{:08x}.json",
        secure_random() as u32
    );
    let file = json!({
        "format": "bulwark-desync-report",
        "version": 1,
        "rules": RULES_VERSION,
        "tick": report.tick,
        "state_tick": report.state_tick,
        "outvoted": report.outvoted,
        "differences": report.differences,
        "majority": report.majority,
        "minority": report.minority,
        "inputs": report.inputs,
    });
    storage::write(&name, &(serde_json::to_string_pretty(&file)? + "\n"))?;
    Ok(storage::describe(&name))
}
