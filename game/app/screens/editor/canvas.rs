//! The arena under the player's hand: pieces are dragged, or carried by keys, a pad or two taps.

use bulwark_kit::input::{Button, Devices, PadButton, Stroke};
use bulwark_sim::{Obstacle, Placed, SEATS};
use macroquad::prelude::*;

use super::draft::{Draft, GRID, Handle, MIDDLE};
use crate::look::{
    self, Pen,
    palette::{GOLD, *},
};
use crate::scene::{self, Model};

/// How near to a handle or a piece a press must be, in pixels.
const MOUSE_REACH: f32 = 10.0;
const FINGER_REACH: f32 = 20.0;
/// A held pad steps once, waits, and then steps on quickly.
const PAD_SECONDS: [f32; 2] = [0.25, 0.04];
/// No piece may lie nearer to a corner than this, as the sum of its two coordinates.
const CASTLE_DEPTH: f32 = 420.0;

#[derive(Clone, Copy)]
enum Grip {
    /// It follows a press, at this distance from it.
    Dragged(Handle, Vec2),
    /// It follows the mouse, the arrows or a pad, until it is put down.
    Carried(Handle),
}

pub struct Canvas {
    model: Model,
    /// The copy of the selected piece that shows its handles.
    turn: usize,
    grip: Option<Grip>,
    /// Until a held pad steps again.
    pad_seconds: Option<f32>,
}

/// The mouse, or the first finger.
struct Pointer {
    start: Vec2,
    at: Vec2,
    button: Button,
    hovers: bool,
    reach: f32,
}

impl Pointer {
    /// In the units of the arena that `pen` draws.
    fn read(devices: &Devices, pen: Pen) -> Self {
        let (start, at, button, reach) = match devices.fingers.first() {
            Some(finger) => (finger.start, finger.position, finger.contact, FINGER_REACH),
            None => (
                devices.mouse_start,
                devices.mouse,
                devices.mouse_button,
                MOUSE_REACH,
            ),
        };
        let [start, at] = [start, at].map(|pixel| (pixel - pen.point(Vec2::ZERO)) / pen.scale());
        let hovers = devices.mouse_moved && is_inside(at);
        Self {
            start,
            at,
            button,
            hovers,
            reach: reach / pen.scale(),
        }
    }
}

fn is_inside(at: Vec2) -> bool {
    (at - MIDDLE).abs().max_element() < MIDDLE.x + 30.0
}

fn turned(at: Vec2, turns: usize) -> Vec2 {
    MIDDLE + [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y][turns % SEATS].rotate(at - MIDDLE)
}

/// Every copy of every piece, as a round starts.
fn placed(draft: &Draft) -> Vec<Placed> {
    let pieces = draft.plan.pieces.iter().enumerate();
    pieces
        .flat_map(|(index, piece)| piece.placed(index, 0))
        .collect()
}

impl Canvas {
    pub fn new(players: u8) -> Self {
        Self {
            model: Model::new(players),
            turn: 0,
            grip: None,
            pad_seconds: None,
        }
    }

    pub fn is_held(&self) -> bool {
        self.grip.is_some()
    }

    pub fn is_carrying(&self) -> bool {
        matches!(self.grip, Some(Grip::Carried(_)))
    }

    /// Picks up a part of the selected piece.
    pub fn carry(&mut self, draft: &Draft, handle: Handle) {
        self.grip = draft.handle(handle).map(|_| Grip::Carried(handle));
    }

    /// Takes a frame's input. True if its keys were for a piece that was being carried.
    pub fn work(&mut self, devices: &Devices, rect: Rect, draft: &mut Draft, seconds: f32) -> bool {
        let (pointer, was_carrying) =
            (Pointer::read(devices, Model::pen(rect)), self.is_carrying());
        if pointer.button.pressed {
            self.grip = match self.grip {
                _ if !is_inside(pointer.start) => None,
                Some(Grip::Carried(handle)) => Some(Grip::Dragged(handle, Vec2::ZERO)),
                _ => self.pick(draft, &pointer),
            };
        }
        match self.grip {
            Some(Grip::Dragged(handle, offset)) => {
                // A click that only selects must not pull a piece onto the grid.
                if was_carrying
                    || pointer.at.distance(pointer.start) > pointer.reach / 3.0
                    || draft.is_changing()
                {
                    draft.drag(handle, self.unturned(pointer.at + offset));
                }
                self.grip = self.grip.filter(|_| pointer.button.held);
            }
            Some(Grip::Carried(handle)) if pointer.hovers => {
                draft.drag(handle, self.unturned(pointer.at))
            }
            _ => {}
        }
        if let Some(Grip::Carried(handle)) = self.grip {
            self.steer(devices, draft, handle, seconds);
        }
        was_carrying
    }

    fn unturned(&self, at: Vec2) -> Vec2 {
        turned(at, SEATS - self.turn)
    }

    /// A handle under a press, or else the smallest piece there.
    fn pick(&mut self, draft: &mut Draft, pointer: &Pointer) -> Option<Grip> {
        let offset =
            |draft: &Draft, turn, handle| Some(turned(draft.handle(handle)?, turn) - pointer.start);
        let nearest = [Handle::Body, Handle::Size, Handle::FarEnd]
            .into_iter()
            .filter_map(|handle| Some((handle, offset(draft, self.turn, handle)?)))
            .min_by(|one, other| one.1.length().total_cmp(&other.1.length()));
        if let Some((handle, offset)) =
            nearest.filter(|(_, offset)| offset.length() < pointer.reach)
        {
            return Some(Grip::Dragged(handle, offset));
        }
        let is_under = |piece: &Placed| {
            let (at, half) = scene::extent(piece.shape);
            let gap = match piece.shape {
                Obstacle::Stone { .. } => at.distance(pointer.start) - half.x,
                Obstacle::Wall { .. } => ((at - pointer.start).abs() - half).max_element(),
            };
            gap < pointer.reach
        };
        let area = |piece: &Placed| scene::extent(piece.shape).1.element_product() as u32;
        let piece = placed(draft)
            .into_iter()
            .filter(is_under)
            .min_by_key(area)?;
        (draft.selected, self.turn) = (Some(piece.piece), piece.turn);
        Some(Grip::Dragged(
            Handle::Body,
            offset(draft, self.turn, Handle::Body)?,
        ))
    }

    fn steer(&mut self, devices: &Devices, draft: &mut Draft, handle: Handle, seconds: f32) {
        let arrows = devices.strokes.iter().map(|stroke| match stroke {
            Stroke::Key {
                code: KeyCode::Left,
                ..
            } => Vec2::NEG_X,
            Stroke::Key {
                code: KeyCode::Right,
                ..
            } => Vec2::X,
            Stroke::Key {
                code: KeyCode::Up, ..
            } => Vec2::NEG_Y,
            Stroke::Key {
                code: KeyCode::Down,
                ..
            } => Vec2::Y,
            _ => Vec2::ZERO,
        });
        let steps = arrows.sum::<Vec2>() + self.pad_step(devices, seconds);
        if let Some(at) = draft.handle(handle).filter(|_| steps != Vec2::ZERO) {
            draft.drag(
                handle,
                self.unturned(turned(at, self.turn) + steps * f32::from(GRID)),
            );
        }
        let accepts =
            [KeyCode::Enter, KeyCode::KpEnter, KeyCode::Space].map(|key| devices.pressed(key));
        if devices.pressed(KeyCode::Escape) || devices.pad_pressed(PadButton::Cancel) {
            draft.cancel();
            self.grip = None;
        } else if accepts.contains(&true) || devices.pad_pressed(PadButton::Accept) {
            self.grip = None;
        }
    }

    fn pad_step(&mut self, devices: &Devices, seconds: f32) -> Vec2 {
        let push: Vec2 = devices.pads.iter().map(|pad| pad.push()).sum();
        let way = push.clamp(Vec2::NEG_ONE, Vec2::ONE).round();
        let (wait, step) = match self.pad_seconds {
            _ if way == Vec2::ZERO => (None, way),
            None => (Some(PAD_SECONDS[0]), way),
            Some(left) if left <= seconds => (Some(PAD_SECONDS[1]), way),
            Some(left) => (Some(left - seconds), Vec2::ZERO),
        };
        self.pad_seconds = wait;
        step
    }

    /// Draws the arena in the square `rect`, with a sign on each of the pieces that are `blamed`.
    pub fn draw(&mut self, rect: Rect, draft: &Draft, blamed: &[usize], seconds: f32) {
        let (pen, placed) = (Model::pen(rect), placed(draft));
        self.model.draw(rect, &draft.plan, &placed, seconds);
        let pixel = 1.0 / pen.scale();
        if self.is_held() {
            draw_guides(pen, pixel);
        }
        for piece in &placed {
            let pen = pen.at(scene::extent(piece.shape).0, 1.0);
            if draft.selected == Some(piece.piece) {
                let colour = fade(GOLD, if piece.turn == self.turn { 1.0 } else { 0.45 });
                scene::outline(pen, piece.shape, 4.0 * pixel, 2.0 * pixel, colour);
            }
            if blamed.contains(&piece.piece) {
                draw_warning(pen.at(Vec2::ZERO, 12.0 * pixel));
            }
        }
        for handle in [Handle::Size, Handle::FarEnd] {
            if let Some(at) = draft.handle(handle) {
                let pen = pen.at(turned(at, self.turn), pixel);
                let sign = look::star::<4>(1.0, 1.0);
                if handle == Handle::Size {
                    pen.disc(Vec2::ZERO, 8.0, NIGHT);
                    pen.disc(Vec2::ZERO, 6.0, GOLD);
                } else {
                    pen.at(Vec2::ZERO, 12.0).polygon(&sign, NIGHT);
                    pen.at(Vec2::ZERO, 9.0).polygon(&sign, PARCHMENT);
                }
            }
        }
    }
}

/// A grid, and the lines before the castles that no piece may cross.
fn draw_guides(pen: Pen, pixel: f32) {
    for line in 1..10_u8 {
        let (at, colour) = (
            100.0 * f32::from(line),
            fade(PARCHMENT, if line == 5 { 0.3 } else { 0.1 }),
        );
        pen.line(vec2(at, 0.0), vec2(at, 1000.0), pixel, colour);
        pen.line(vec2(0.0, at), vec2(1000.0, at), pixel, colour);
    }
    for turn in 0..SEATS {
        let [from, to] = [Vec2::X, Vec2::Y].map(|side| turned(side * CASTLE_DEPTH, turn));
        for dash in 0..20_u8 {
            let [from, to] = [0.0, 0.6].map(|end| from.lerp(to, (f32::from(dash) + end) / 19.6));
            pen.line(from, to, 2.0 * pixel, fade(BAD, 0.8));
        }
    }
}

/// A triangle of radius 1, with an exclamation mark.
pub fn draw_warning(pen: Pen) {
    let triangle = [vec2(0.0, -1.1), vec2(1.1, 0.85), vec2(-1.1, 0.85)];
    pen.outline(&triangle, 0.3, NIGHT);
    pen.polygon(&triangle, BAD);
    pen.line(vec2(0.0, -0.45), vec2(0.0, 0.25), 0.22, NIGHT);
    pen.disc(vec2(0.0, 0.55), 0.14, NIGHT);
}

#[cfg(test)]
mod tests {
    use bulwark_sim::{PieceKind, Plan};
    use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase};

    use super::*;

    /// Here a pixel is a unit, and the arena's corner is at 30, 30.
    const RECT: Rect = Rect {
        x: 0.0,
        y: 0.0,
        w: 1060.0,
        h: 1060.0,
    };

    struct Bench(Canvas, Draft, Devices);

    impl Bench {
        /// With a wall of 100 by 20 at 500, 200.
        fn new() -> Self {
            let mut draft = Draft::new(Plan::default());
            draft.add(PieceKind::Wall);
            draft.settle();
            Self(Canvas::new(4), draft, Devices::without_window())
        }

        fn frame(&mut self, act: impl FnOnce(&mut Devices)) {
            act(&mut self.2);
            self.0.work(&self.2, RECT, &mut self.1, 0.1);
            self.2.forget_edges();
        }

        fn swipe(&mut self, [x, y]: [f32; 2], [to_x, to_y]: [f32; 2]) {
            self.frame(|it| it.touch_event(TouchPhase::Started, 1, x + 30.0, y + 30.0));
            self.frame(|it| it.touch_event(TouchPhase::Ended, 1, to_x + 30.0, to_y + 30.0));
        }

        fn press(&mut self, code: KeyCode) {
            self.frame(|it| {
                it.key_down_event(code, KeyMods::default(), false);
                it.key_up_event(code, KeyMods::default());
            });
        }

        fn wall(&self) -> ([i16; 2], [i16; 2]) {
            self.1.piece().map(|piece| (piece.at, piece.size)).unwrap()
        }
    }

    #[test]
    fn a_finger_moves_and_sizes_any_copy() {
        let mut bench = Bench::new();
        bench.swipe([803.0, 470.0], [763.0, 450.0]);
        assert_eq!(bench.wall(), ([480, 240], [100, 20]));
        // That copy is upright, and its handle is at its lower left.
        bench.swipe([750.0, 530.0], [740.0, 560.0]);
        assert_eq!(bench.wall(), ([480, 240], [160, 40]));
        assert!(!bench.0.is_held());
    }

    #[test]
    fn a_carried_piece_goes_by_a_tap_by_keys_and_by_pad_or_back_to_its_place() {
        let mut bench = Bench::new();
        bench.0.carry(&bench.1, Handle::Body);
        bench.swipe([450.0, 300.0], [450.0, 300.0]);
        assert_eq!((bench.wall().0, bench.0.is_held()), ([450, 300], false));

        bench.0.carry(&bench.1, Handle::Body);
        [KeyCode::Right, KeyCode::Up]
            .into_iter()
            .for_each(|key| bench.press(key));
        (0..5).for_each(|_| bench.frame(|it| it.pads[1].stick = Vec2::X));
        bench.frame(|it| it.pads[1].stick = Vec2::ZERO);
        assert_eq!(bench.wall().0, [490, 290]);
        bench.frame(|it| it.pads[1].buttons[PadButton::Accept as usize].set(true));
        assert!(!bench.0.is_held());

        bench.1.settle();
        bench.0.carry(&bench.1, Handle::Body);
        [KeyCode::Down, KeyCode::Escape]
            .into_iter()
            .for_each(|key| bench.press(key));
        assert_eq!((bench.wall().0, bench.0.is_held()), ([490, 290], false));
    }
}
