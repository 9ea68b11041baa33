//! Finds a font of the system's that has a given letter.

use std::collections::HashMap;

use fontdb::{Database, FaceInfo, ID, Stretch, Style, Weight};
use rustybuzz::Face;

const MAX_REMEMBERED_LETTERS: usize = 20_000;
const AS_EMOJI: char = '\u{fe0f}';

pub struct Fonts {
    database: Database,
    /// Those that have served, which are tried first so that a word keeps to one font.
    used: Vec<(ID, bool)>,
    found: HashMap<(char, bool, bool), Option<ID>>,
    /// Parts of the names of the faces that are made for the language in use.
    regional: &'static [&'static str],
}

impl Fonts {
    /// Reads the name of every font that is installed.
    pub fn of_system() -> Self {
        let mut database = Database::new();
        database.load_system_fonts();
        Self {
            database,
            used: Vec::new(),
            found: HashMap::new(),
            regional: &[],
        }
    }

    pub fn prefer(&mut self, regional: &'static [&'static str]) {
        if std::mem::replace(&mut self.regional, regional) != regional {
            self.used.clear();
            self.found.clear();
        }
    }

    pub fn with_face<T>(&self, id: ID, work: impl FnOnce(&Face) -> Option<T>) -> Option<T> {
        self.database
            .with_face_data(id, |data, index| work(&Face::from_slice(data, index)?))?
    }

    /// The font for a grapheme, if any has its first character.
    pub fn for_grapheme(&mut self, grapheme: &str, bold: bool) -> Option<ID> {
        let letter = grapheme.chars().next()?;
        let emoji = grapheme.contains(AS_EMOJI)
            || matches!(letter, '\u{2600}'..='\u{27bf}' | '\u{2b50}' | '\u{1f000}'..='\u{1faff}');
        if let Some(found) = self.found.get(&(letter, bold, emoji)) {
            return *found;
        }
        let is_used = |face: &&FaceInfo| self.used.contains(&(face.id, bold));
        let suits = |face: &FaceInfo| face.post_script_name.contains("Emoji") == emoji;
        let best = |mut faces: Vec<&FaceInfo>| {
            faces.sort_by_cached_key(|face| (!suits(face), unlikeness(face, bold, self.regional)));
            let mut ids = faces.into_iter().map(|face| face.id);
            ids.find(|id| self.can_draw(*id, letter))
        };
        let faces = || self.database.faces();
        let found = best(faces().filter(is_used).filter(|face| suits(face)).collect())
            .or_else(|| best(faces().collect()));
        let fresh = found.filter(|id| !self.used.contains(&(*id, bold)));
        self.used.extend(fresh.map(|id| (id, bold)));
        if self.found.len() >= MAX_REMEMBERED_LETTERS {
            self.found.clear();
        }
        self.found.insert((letter, bold, emoji), found);
        found
    }

    fn can_draw(&self, id: ID, letter: char) -> bool {
        let draws = |data: &[u8], index| {
            let face = rustybuzz::ttf_parser::Face::parse(data, index).ok()?;
            let glyph = face.glyph_index(letter)?;
            Some(
                letter.is_whitespace()
                    || face.glyph_bounding_box(glyph).is_some()
                    || face.glyph_raster_image(glyph, u16::MAX).is_some(),
            )
        };
        self.database.with_face_data(id, draws).flatten() == Some(true)
    }
}

/// How far a face is from the plain, upright kind that sits well beside the game's own.
fn unlikeness(face: &FaceInfo, bold: bool, regional: &[&str]) -> impl Ord + use<> {
    let name = &face.post_script_name;
    let weight = if bold { Weight::BOLD } else { Weight::NORMAL };
    let plain = ["Sans", "UI", "Hei", "Gothic", "PingFang"];
    (
        face.style != Style::Normal || face.stretch != Stretch::Normal || face.monospaced,
        !plain.iter().any(|word| name.contains(word)),
        !regional.iter().any(|word| name.contains(word)),
        face.weight.0.abs_diff(weight.0),
        name.clone(),
    )
}
