//! Keeps one file of a command from overwriting another.

use std::path::PathBuf;

use bulwark_platform::files;

use super::shared::UsageError;

/// Refuses two flags that lead to one file, however each spells it.
pub fn distinct_files<const N: usize>(
    flags: [(&str, &Option<PathBuf>); N],
) -> Result<(), UsageError> {
    let mut seen: Vec<(&str, PathBuf)> = Vec::new();
    for (flag, path) in flags {
        // A path that leads nowhere is reported when it is used.
        let Some(file) = path.as_ref().and_then(|path| files::destination(path).ok()) else {
            continue;
        };
        if let Some((other, _)) = seen.iter().find(|(_, earlier)| *earlier == file) {
            return Err(UsageError(format!(
                "{other} and {flag} are both {}, so one would overwrite the other; name two files",
                file.display()
            )));
        }
        seen.push((flag, file));
    }
    Ok(())
}
