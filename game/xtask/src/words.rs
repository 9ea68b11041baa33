//! The web client's languages: one file for each, which a page downloads only when it is in use.

use std::fs;
use std::path::Path;

use anyhow::Result;
use serde_json::json;

use crate::files_under;
use crate::web::Site;

/// Adds the files to `site`. Returns the lines of `build.js` that tell the page of them.
pub fn add(site: &mut Site, words: &Path) -> Result<String> {
    let mut folders = Vec::new();
    for entry in fs::read_dir(words)? {
        folders.extend(Some(entry?.path()).filter(|path| path.is_dir()));
    }
    folders.sort();
    let mut languages = Vec::new();
    for folder in folders {
        let tag = folder.file_name().unwrap_or_default().to_string_lossy();
        let names = lines(&folder, |line| line.starts_with("language-name"))?;
        let mut language = json!({ "tag": tag, "names": names });
        if tag != "en" {
            // Every static host serves and compresses this type.
            let file = format!("words-{tag}.txt");
            language["file"] = format!("./{file}").into();
            site.insert(file, lines(&folder, |line| !line.starts_with('#'))?.into());
        }
        languages.push(language);
    }
    let english = lines(&words.join("en"), |line| line.starts_with("page-"))?;
    let (languages, english) = (json!(languages), json!(english));
    Ok(format!(
        "export const LANGUAGES = {languages};\nexport const ENGLISH_PAGE_WORDS = {english};\n"
    ))
}

/// Whether this is a language's file, of which a page downloads one at most.
pub fn is_language(name: &str) -> bool {
    name.starts_with("words-")
}

/// The wanted lines of all of a language's files.
fn lines(folder: &Path, is_wanted: fn(&&str) -> bool) -> Result<String> {
    let mut lines = String::new();
    for file in files_under(folder)? {
        if file.extension().is_some_and(|ending| ending == "ftl") {
            let source = fs::read_to_string(file)?;
            lines.extend(source.lines().filter(is_wanted).flat_map(|it| [it, "\n"]));
        }
    }
    Ok(lines)
}
