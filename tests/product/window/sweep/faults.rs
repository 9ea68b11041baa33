//! What can be wrong with a screen, as its outline tells.

use crate::support::display::Outline;

/// The shortest side of a control that a finger can hit, in pixels.
const FINGER: i32 = 40;

fn is_in_reach(outline: &Outline, [x, y, w, h]: [i32; 4]) -> bool {
    let ([width, height], [up, down]) = (outline.size.map(|side| side as i32), outline.scrolls);
    x >= 0 && x + w <= width && y >= -up && y + h <= height + down
}

pub fn of_layout(outline: &Outline) -> Vec<String> {
    let [width, height] = outline.size;
    let mut faults = Vec::new();
    for widget in &outline.widgets {
        let ([_, _, w, h], id) = (widget.rect, &widget.id);
        if !is_in_reach(outline, widget.rect) {
            faults.push(format!("{id} is out of reach"));
        }
        if width.min(height) < 500 && w.min(h) < FINGER {
            faults.push(format!("{id} is only {w}x{h}"));
        }
    }
    let (clipped, unreachable) = (outline.clipped.iter(), outline.unreachable.iter());
    faults.extend(clipped.map(|text| format!("{text:?} is clipped")));
    faults.extend(unreachable.map(|label| format!("no arrow key reaches {label:?}")));
    faults
}

/// For a screen in the accented language. Labels count too, since a screen reader says them.
pub fn of_words(outline: &Outline) -> Vec<String> {
    let is_a_language = |text: &&String| {
        let mut widgets = outline.widgets.iter();
        widgets.any(|widget| widget.id.starts_with("language-") && widget.label == **text)
    };
    let labels = outline.widgets.iter().map(|widget| &widget.label);
    let texts = outline.drawn.iter().chain(labels);
    let stray = texts.filter(|text| super::accented::has_stray_word(text) && !is_a_language(text));
    stray
        .map(|text| format!("{text:?} is from no language file"))
        .collect()
}
