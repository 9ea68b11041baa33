//! The widgets that add a piece, choose one, and change what it is like.

use std::ops::RangeInclusive;

use bulwark_kit::ui::{Ui, inset};
use bulwark_sim::{MAX_HITS, MAX_PIECES, Motion, Piece, PieceKind};
use bulwark_words::{Text, text, text_of};
use macroquad::math::{Rect, vec2};

use super::draft::{self, Draft, GRID, Handle, LONGEST_SECONDS};
use crate::look::{self, Plate};
use crate::scene;

/// The rows that the piece with the most to set needs. Every piece gets as many, so that nothing jumps.
const ROWS: usize = 2;

pub fn piece_title(index: usize, kind: PieceKind) -> Text {
    text_of("editor-numbered", kind.name()).with("number", index + 1)
}

pub fn piece_description(kind: PieceKind) -> Text {
    text_of("editor-about", kind.name())
}

/// A button for each kind. Gives the kind that has the focus, and whether one was added.
pub fn palette(ui: &mut Ui, body: &mut Rect, draft: &mut Draft) -> (Option<PieceKind>, bool) {
    let (row, count) = (ui.take(body, 54.0), PieceKind::ALL.len());
    let (mut pointed, mut has_added) = (None, false);
    for (index, &kind) in PieceKind::ALL.iter().enumerate() {
        let width = row.w / count as f32;
        let rect = inset(
            Rect {
                x: row.x + width * index as f32,
                w: width,
                ..row
            },
            1.0,
            0.0,
        );
        let response = ui.hotspot(rect, &text_of("editor-add", kind.name()));
        look::plate(rect, ui.px(1.0), Plate::lit_if(response.focused));
        scene::draw_sample(rect, kind);
        if response.focused {
            look::focus_ring(rect, ui.px(1.0));
            pointed = Some(kind);
        }
        if response.clicked {
            has_added = draft.add(kind);
            if !has_added {
                ui.toast(text!("editor-too-many", most = MAX_PIECES));
            }
        }
    }
    (pointed, has_added)
}

/// The selected piece. Gives the part of it that the player asked to pick up.
pub fn show(ui: &mut Ui, body: &mut Rect, draft: &mut Draft) -> Option<Handle> {
    let (Some(mut index), Some(before)) = (draft.selected, draft.piece()) else {
        for _ in 0..=ROWS {
            ui.row(body);
        }
        return None;
    };
    let [which, rest] = ui.split(ui.row(body));
    let pieces = draft.plan.pieces.iter().enumerate();
    let titles: Vec<_> = pieces
        .map(|(index, piece)| piece_title(index, piece.kind))
        .collect();
    let has_chosen = ui.picker(which, &text!("editor-piece"), &mut index, &titles);
    let [carry, remove] = ui.split(rest);
    let mut picked_up = ui
        .button(carry, &text!("editor-move"))
        .then_some(Handle::Body);
    let removes = ui.button(remove, &text!("editor-remove"));

    let mut piece = before;
    let [first, second] = ui.split(ui.row(body));
    shape(ui, [first, second], &mut piece);
    let [third, fourth] = ui.split(ui.row(body));
    if piece.kind == PieceKind::Crate {
        let (hits, words) = (piece.hits.into(), |hits: i16| text!("editor-hits", hits));
        piece.hits = stepper(
            ui,
            third,
            text!("editor-strength"),
            hits,
            (1..=MAX_HITS.into(), 1),
            words,
        ) as u8;
    } else if before.motion != Motion::Still && piece.motion == before.motion {
        let (old, words) = (draft::seconds_of(piece.motion), |seconds: i16| {
            text!("editor-seconds", seconds)
        });
        let new = stepper(
            ui,
            third,
            text!("editor-lap"),
            old.into(),
            (1..=LONGEST_SECONDS.into(), 1),
            words,
        );
        if new != i16::from(old) {
            piece.motion = draft::taking(piece.motion, new as u8);
        }
    }
    if matches!(piece.motion, Motion::Slide { .. })
        && ui.button(fourth, &text!("editor-move-far-end"))
    {
        picked_up = Some(Handle::FarEnd);
    }
    if piece != before {
        draft.set_piece(piece);
    }
    if removes {
        draft.remove();
    } else if has_chosen {
        draft.selected = Some(index);
    }
    picked_up
}

fn shape(ui: &mut Ui, [first, second]: [Rect; 2], piece: &mut Piece) {
    let sizes = piece.kind.sizes();
    if !piece.kind.is_round() {
        let [width, height] = piece.size;
        let words = |units: i16| text!("editor-width-of", units);
        piece.size[0] = stepper(
            ui,
            first,
            text!("editor-width"),
            width,
            (sizes.clone(), GRID),
            words,
        );
        let words = |units: i16| text!("editor-height-of", units);
        piece.size[1] = stepper(
            ui,
            second,
            text!("editor-height"),
            height,
            (sizes, GRID),
            words,
        );
        return;
    }
    let (step, words) = (if *sizes.end() > 100 { GRID } else { 4 }, |units: i16| {
        text!("editor-radius-of", units)
    });
    piece.radius = stepper(
        ui,
        first,
        text!("editor-radius"),
        piece.radius,
        (sizes, step),
        words,
    );
    let ways = [text!("editor-clockwise"), text!("editor-anticlockwise")];
    if piece.kind == PieceKind::Current {
        let mut way = usize::from(!piece.clockwise);
        ui.picker(second, &text!("editor-way"), &mut way, &ways);
        piece.clockwise = way == 0;
    } else if piece.kind.can_move() {
        let mut index = match piece.motion {
            Motion::Still => 0,
            Motion::Slide { .. } => 1,
            Motion::Orbit { seconds } => 2 + usize::from(seconds < 0),
        };
        let [clockwise, anticlockwise] = ways;
        let names = [
            text!("editor-still"),
            text!("editor-slides"),
            clockwise,
            anticlockwise,
        ];
        if ui.picker(second, &text!("editor-motion"), &mut index, &names) {
            let at = draft::point(piece.at);
            let inward = (draft::MIDDLE - at).normalize_or(vec2(0.0, 1.0));
            let slide = Motion::Slide {
                to: draft::snapped(at + inward * 100.0),
                seconds: 4,
            };
            let [clockwise, anticlockwise] = [10, -10].map(|seconds| Motion::Orbit { seconds });
            piece.motion = [Motion::Still, slide, clockwise, anticlockwise][index];
        }
    }
}

/// A number between two arrows, which stops at the ends of its range.
fn stepper(
    ui: &mut Ui,
    rect: Rect,
    label: Text,
    value: i16,
    (range, step): (RangeInclusive<i16>, i16),
    words: impl Fn(i16) -> Text,
) -> i16 {
    let values = [
        (value - step).max(*range.start()),
        value,
        (value + step).min(*range.end()),
    ];
    let mut index = 1;
    ui.picker(rect, &label, &mut index, &values.map(words));
    values[index]
}
