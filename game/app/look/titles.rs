//! What arenas, runes and variants are called, in the player's language.

use bulwark_client::clean_text;
use bulwark_sim::{Arena, MAX_ARENA_NAME_BYTES, Plan, Rune, Variant};
use bulwark_words::{Text, text_of, try_text_of};

/// A built-in arena's name, or any other's as it was typed.
pub fn arena_title(arena: &Arena) -> Text {
    try_text_of("arena-name", arena.name())
        .filter(|_| arena.is_built_in())
        .unwrap_or_else(|| typed(arena.name()))
}

pub fn plan_title(plan: &Plan) -> Text {
    (plan.arena()).map_or_else(|_| typed(&plan.name), |arena| arena_title(&arena))
}

fn typed(name: &str) -> Text {
    Text::plain(clean_text::line(name, MAX_ARENA_NAME_BYTES))
}

pub fn arena_description(arena: &Arena) -> Option<Text> {
    try_text_of("arena-about", arena.name()).filter(|_| arena.is_built_in())
}

pub fn rune_title(rune: Rune) -> Text {
    text_of("rune-name", rune.name())
}

pub fn rune_description(rune: Rune) -> Text {
    text_of("rune-about", rune.name())
}

pub fn variant_title(variant: Variant) -> Text {
    text_of("variant-name", variant.name())
}

pub fn variant_description(variant: Variant) -> Text {
    text_of("variant-about", variant.name())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_that_is_built_in_has_its_words() {
        let english = bulwark_words::Language::english();
        let arenas = (Arena::ALL.iter())
            .flat_map(|arena| [arena_title(arena), arena_description(arena).unwrap()]);
        let runes = (Rune::ALL.iter()).flat_map(|&rune| [rune_title(rune), rune_description(rune)]);
        let variants =
            (Variant::ALL.iter()).flat_map(|&it| [variant_title(it), variant_description(it)]);
        for words in arenas.chain(runes).chain(variants) {
            assert!(english.has(words.id()), "{}", words.id());
        }
    }
}
