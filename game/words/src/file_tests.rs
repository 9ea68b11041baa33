//! Holds the files in `assets/words` to each other, and to the code that names their messages.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::{Catalogue, ENGLISH, built_in_source, built_in_tags};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// The text files under `folder`, each with its path from the root.
fn files(folder: impl AsRef<Path>) -> Vec<(PathBuf, String)> {
    let entries = fs::read_dir(Path::new(ROOT).join(&folder)).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    let read = |path: PathBuf| match fs::read_to_string(Path::new(ROOT).join(&path)) {
        Ok(text) => vec![(path, text)],
        Err(_) if Path::new(ROOT).join(&path).is_dir() && !path.ends_with("target") => files(path),
        Err(_) => Vec::new(),
    };
    let paths = names.iter().map(|name| folder.as_ref().join(name));
    paths.flat_map(read).collect()
}

fn files_of(tag: &str) -> Vec<(PathBuf, String)> {
    let mut files = files(format!("assets/words/{tag}"));
    files.retain(|(path, _)| path.extension().is_some_and(|ending| ending == "ftl"));
    files
}

fn catalogue(tag: &str) -> Catalogue {
    Catalogue::read(&built_in_source(tag).unwrap())
}

/// Every language, or the one that `ONLY` names.
fn tags() -> Vec<String> {
    std::env::var("ONLY").map_or_else(|_| built_in_tags(), |tag| vec![tag])
}

/// Whatever may name a message, without this crate's own examples.
fn code() -> Vec<(PathBuf, String)> {
    let mut code = [files("game"), files("assets")].concat();
    let examples = ["lib.rs", "tests.rs", "file_tests.rs"].map(|it| format!("game/words/src/{it}"));
    code.retain(|(path, _)| {
        !path.starts_with("assets/words") && !examples.iter().any(|it| path == Path::new(it))
    });
    code
}

/// Each call of `function` that starts with a string: that string, and the other arguments.
fn calls<'a>(text: &'a str, function: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    text.match_indices(function).filter_map(move |(at, _)| {
        let before = text[..at].rsplit('\n').next()?;
        let is_call = !before.trim().starts_with("//") && !before.ends_with(char::is_alphanumeric);
        let rest = text[at + function.len()..].trim_start().strip_prefix('"')?;
        let (first, rest) = rest.split_once('"').filter(|_| is_call)?;
        let mut depth = 1;
        let end = rest.find(|letter| {
            depth += i32::from(letter == '(') - i32::from(letter == ')');
            depth == 0
        })?;
        Some((first, &rest[..end]))
    })
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

#[test]
fn the_promised_languages_are_there_each_with_a_glossary() {
    for tag in "en es pt fr de ru ja hi zh-Hans zh-Hant".split(' ') {
        let glossary = format!("{ROOT}/assets/words/{tag}/glossary.md");
        assert!(Path::new(&glossary).is_file(), "{glossary}");
    }
}

#[test]
fn no_language_lacks_a_message() {
    let mut faults = Vec::new();
    for tag in tags() {
        let translation = catalogue(&tag);
        let known: BTreeSet<_> = translation.ids().collect();
        for (path, source) in files_of(ENGLISH) {
            let english = Catalogue::read(&source);
            let lacked: Vec<_> = english.ids().filter(|id| !known.contains(id)).collect();
            let file = path.file_name().unwrap().display();
            match lacked.len() {
                0 => {}
                all if all == english.ids().count() => faults.push(format!("{tag} lacks {file}")),
                _ => faults.push(format!("{tag}/{file} lacks {}", lacked.join(" "))),
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn no_file_has_a_mistake_or_repeats_an_id() {
    let (english, mut faults) = (catalogue(ENGLISH), Vec::new());
    for tag in tags() {
        let mut seen = BTreeSet::new();
        for (path, source) in files_of(&tag) {
            let file = Catalogue::read(&source).with_forms_of(catalogue(&tag));
            let mistakes = file.mistakes(&english).into_iter();
            faults.extend(mistakes.map(|it| format!("{path:?}:{} {:?}", it.line, it.fault)));
            let starts = source
                .lines()
                .filter(|it| it.starts_with(char::is_alphabetic));
            let ids = starts.filter_map(|line| Some(line.split_once('=')?.0.trim().to_owned()));
            let repeated = ids.filter(|id| !seen.insert(id.clone()));
            faults.extend(repeated.map(|id| format!("{path:?} repeats {id}")));
        }
    }
    assert_none(&faults);
}

#[test]
fn a_translation_keeps_every_value_that_english_shows() {
    let (english, mut faults) = (catalogue(ENGLISH), Vec::new());
    for tag in tags() {
        let translation = catalogue(&tag);
        for id in translation.ids() {
            let dropped = &english.shown(id) - &translation.shown(id);
            faults.extend(
                dropped
                    .iter()
                    .map(|name| format!("{tag} {id} drops ${name}")),
            );
        }
    }
    assert_none(&faults);
}

#[test]
fn russian_plurals_have_their_third_form() {
    let lacks_it = |(_, source): &(PathBuf, String)| {
        source.matches("[one]").count() != source.matches("[few]").count()
    };
    let files = files_of("ru").into_iter().filter(lacks_it);
    assert_none(&Vec::from_iter(files.map(|(path, _)| format!("{path:?}"))));
}

#[test]
fn the_pages_script_can_read_its_messages() {
    let mut faults = Vec::new();
    for tag in tags() {
        let source = built_in_source(&tag).unwrap();
        for (line, next) in source.lines().zip(source.lines().skip(1)) {
            let is_read_alone = line.starts_with("page-") || line.starts_with("language-name");
            if is_read_alone && next.starts_with(' ') {
                faults.push(format!("{tag}: more than one line in {line}"));
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn every_message_is_used() {
    let (english, code) = (catalogue(ENGLISH), code());
    let texts = || code.iter().map(|(_, text)| text);
    let quoted: BTreeSet<_> = texts()
        .flat_map(|text| text.split(['"', '{', '}']))
        .collect();
    let families = texts().flat_map(|text| calls(text, "text_of("));
    let families: Vec<_> = families.map(|(family, _)| format!("{family}-")).collect();
    let is_used = |id: &str| quoted.contains(id) || families.iter().any(|it| id.starts_with(it));
    let unused = english.ids().filter(|id| !is_used(id));
    assert_none(&Vec::from_iter(unused.map(String::from)));
}

#[test]
fn the_code_names_real_messages_and_gives_them_their_variables() {
    let (english, code, mut faults) = (catalogue(ENGLISH), code(), Vec::new());
    let ids: BTreeSet<_> = english.ids().collect();
    let added = code
        .iter()
        .flat_map(|(_, text)| text.split(".with(\"").skip(1));
    let added: BTreeSet<_> = added.filter_map(|rest| rest.split('"').next()).collect();
    let mut count = 0;
    for (path, text) in &code {
        for (id, arguments) in calls(text, "text!(").chain(calls(text, "word(")) {
            let words = arguments.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
            let lacked = &(&english.variables(id) - &words.collect()) - &added;
            faults.extend(
                lacked
                    .iter()
                    .map(|name| format!("{path:?}: {id} needs ${name}")),
            );
            faults.extend((!ids.contains(id)).then(|| format!("{path:?}: there is no {id}")));
            count += 1;
        }
        for (family, _) in calls(text, "text_of(") {
            let is_empty = !ids.iter().any(|id| id.starts_with(family));
            faults.extend(is_empty.then(|| format!("{path:?}: there is no {family}-…")));
        }
    }
    assert!(count > 200, "the code was not read");
    assert_none(&faults);
}
