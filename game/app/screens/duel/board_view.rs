//! The big board: one duel, paced so that each of Tron's steps can be followed.

use bulwark_client::tron::words;
use bulwark_kit::ui::{Ui, inset};
use bulwark_tron::duel::{Duel, Grid, Lesson, Outlook, Position, Side, Square};
use bulwark_words::{Text as Words, text, text_of};
use macroquad::prelude::{Rect, Vec2, vec2};

use super::board::{BLUE, Board, Mark, RED, draw_enemy, draw_tron};
use crate::look::palette::{BRONZE, GOLD, GOOD, MUTED, NIGHT};
use crate::look::{self, Pen, Text, fade, shade};
use crate::sound::Cue;

const SLIDE_SECONDS: f32 = 0.22;
const THINK_SECONDS: f32 = 1.0;
/// The capture stays on the board this long before it is wound back to the mistake.
const REWIND_SECONDS: f32 = 0.9;
const STAMP_SECONDS: f32 = 0.35;

pub struct BoardView {
    pub duel: Duel,
    /// As the duel began.
    pub outlook: Outlook,
    /// The square suggested to the player.
    pub hint: Option<Square>,
    /// What just happened, in words.
    pub remark: Words,
    before: Position,
    seconds_since_move: f32,
}

impl BoardView {
    pub fn new(duel: Duel) -> Self {
        let (rules, outlook) = (duel.rules(), Outlook::new(duel.rules(), duel.lessons()));
        let remark = match words::no_hope(rules, &outlook) {
            Some(reason) => text!("duel-opening-hopeless", reason),
            None => text!("duel-opening"),
        };
        let remark = words::under(rules, remark);
        Self {
            before: duel.position(),
            duel,
            outlook,
            hint: None,
            remark,
            seconds_since_move: 0.0,
        }
    }

    /// Lets time pass, and Tron move once it has been seen to think.
    pub fn advance(&mut self, seconds: f32) -> Option<Cue> {
        let was_rewound = self.lesson().is_some();
        self.seconds_since_move += seconds;
        if self.duel.turn() != Some(Side::Tron) || self.seconds_since_move < THINK_SECONDS {
            return (!was_rewound && self.lesson().is_some()).then_some(Cue::Brick);
        }
        self.begin_move(self.duel.position());
        let made = self.duel.move_tron()?;
        self.remark = words::reason(&self.duel, made);
        Some(Cue::Deflect)
    }

    /// Moves the player's piece, or says why it cannot go there.
    pub fn play(&mut self, to: Square) -> Result<(), Words> {
        let (before, rules) = (self.duel.position(), self.duel.rules());
        if to == before.enemy {
            return Err(words::under(rules, text!("duel-own-piece")));
        }
        (self.duel.move_enemy(to)).map_err(|error| words::refusal(rules, error))?;
        self.begin_move(before);
        if let Some((row, symmetry)) = self.duel.position().reduced() {
            let is_as_drawn = Position::distinct()[row] == self.duel.position();
            let number = row + 1;
            self.remark = match (is_as_drawn, symmetry.is_reflection()) {
                (true, _) => text!("duel-looks-up", number),
                (false, true) => text!("duel-looks-up-mirrored", number),
                (false, false) => text!("duel-looks-up-turned", number),
            };
        }
        Ok(())
    }

    fn begin_move(&mut self, before: Position) {
        (self.before, self.hint, self.seconds_since_move) = (before, None, 0.0);
    }

    fn lesson(&self) -> Option<Lesson> {
        self.duel
            .lesson()
            .filter(|_| self.seconds_since_move >= REWIND_SECONDS)
    }

    /// Which of the 33 positions the board shows.
    pub fn row(&self) -> Option<usize> {
        let shown = self
            .lesson()
            .map_or(self.duel.position(), |lesson| lesson.position);
        shown
            .reduced()
            .or_else(|| self.before.reduced())
            .map(|(row, _)| row)
    }

    /// Draws the board in a square `frame`, and returns the square that the player picks.
    pub fn draw(&self, ui: &mut Ui, frame: Rect) -> Option<Square> {
        let board = Board(inset(frame, ui.px(20.0), ui.px(20.0)));
        draw_frame(ui, frame, board);
        board.draw_squares();
        match self.lesson() {
            Some(lesson) => self.draw_lesson(board, lesson),
            None => self.draw_play(board),
        }
        let mut picked = None;
        for square in Square::all() {
            let response = ui.hotspot(board.square(square), &square.to_string());
            if square == self.duel.position().enemy {
                ui.explain(&text_of("piece-name", self.duel.rules().enemy));
            } else if square == self.duel.position().tron {
                ui.explain(&text!("warlord-name-tron"));
            }
            if ui.appearing() && square == self.duel.position().enemy {
                ui.focus_last();
            }
            if response.focused && self.duel.outcome().is_none() {
                board.tint(square, fade(NIGHT, 0.16));
                look::focus_ring(
                    inset(board.square(square), ui.px(5.0), ui.px(5.0)),
                    ui.px(1.0),
                );
            }
            picked = picked.or(response.clicked.then_some(square));
        }
        picked.filter(|_| self.duel.turn() == Some(Side::Enemy))
    }

    fn draw_play(&self, board: Board) {
        let (now, rules) = (self.duel.position(), self.duel.rules());
        let slid = (self.seconds_since_move / SLIDE_SECONDS).min(1.0);
        let mut grid = Grid::new(rules, self.duel.lessons(), now);
        if self.duel.turn() == Some(Side::Enemy) {
            // Strikes and captures belong to Tron's turn.
            grid.enemy_moves = self.duel.legal_moves();
            grid.struck.clear();
            grid.tron_moves.retain(|&to| to != now.enemy);
            if grid.enemy_moves.contains(&now.tron) {
                board.tint(now.tron, fade(BLUE, 0.45));
            }
        } else if self.duel.turn().is_some() && slid == 1.0 && !grid.capture {
            grid.open()
                .into_iter()
                .for_each(|to| board.tint(to, fade(GOOD, 0.6)));
        }
        if let Some(hint) = self.hint {
            board.tint(hint, fade(GOLD, 0.85));
        }
        if self.duel.turn().is_some() && slid == 1.0 {
            board.draw_marks(&grid);
        }
        let eased = slid * slid * (3.0 - 2.0 * slid);
        let pen = |from: Square, to: Square| {
            let captured = now.tron == now.enemy && from == to;
            board
                .pen_between(from, to, eased)
                .faded(if captured { 1.0 - slid } else { 1.0 })
        };
        draw_tron(pen(self.before.tron, now.tron));
        draw_enemy(pen(self.before.enemy, now.enemy), rules.enemy);
    }

    /// The position of the mistake, with Tron's move, the reply that punished it, and the strike.
    fn draw_lesson(&self, board: Board, lesson: Lesson) {
        let (from, rules) = (lesson.position, self.duel.rules());
        let grid = Grid::new(rules, self.duel.lessons(), from);
        board.tint(lesson.struck, fade(RED, 0.3));
        for to in grid.open() {
            Mark::Dot.draw(board.pen(to));
        }
        draw_enemy(board.pen(lesson.cornered.enemy).faded(0.3), rules.enemy);
        board.draw_arrow(from.enemy, lesson.cornered.enemy, BLUE);
        board.draw_arrow(from.tron, lesson.struck, RED);
        draw_tron(board.pen(from.tron));
        draw_enemy(board.pen(from.enemy), rules.enemy);
        let landed = ((self.seconds_since_move - REWIND_SECONDS) / STAMP_SECONDS).min(1.0);
        for &struck in &grid.struck {
            Mark::Strike.draw(
                board
                    .pen(struck)
                    .at(Vec2::ZERO, 2.2 - 1.2 * landed)
                    .faded(landed),
            );
        }
    }
}

fn draw_frame(ui: &Ui, frame: Rect, board: Board) {
    Pen::SCREEN.rounded(
        frame,
        ui.px(7.0),
        (shade(BRONZE, -0.4), shade(BRONZE, -0.62)),
    );
    Pen::SCREEN.rect(inset(board.0, ui.px(-2.0), ui.px(-2.0)), NIGHT);
    let style = Text::bold(ui.px(13.0)).colour(shade(MUTED, 0.6)).centred();
    for square in Square::all().filter(|square| square.x() == square.y()) {
        let (name, centre) = (square.to_string(), board.square(square).center());
        style.draw(&name[..1], vec2(centre.x, frame.bottom() - ui.px(10.5)));
        style.draw(&name[1..], vec2(frame.x + ui.px(9.0), centre.y));
    }
}
