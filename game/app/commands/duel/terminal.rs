//! The duel in a terminal: boards as text, and moves typed a line at a time.

use std::io::{BufRead, IsTerminal, Read};

use anyhow::{Result, ensure};
use bulwark_client::tron::{MemoryFile, Rivalry, words};
use bulwark_tron::duel::{Duel, Grid, Outlook, Piece, Side, Square, Trapper};
use clap::builder::styling::{AnsiColor, Style};

use crate::commands::shared::print_line;

const MAX_LINE_BYTES: u64 = 1_000;
const GRIDS_ACROSS: usize = 6;
const LEGEND: &str = "T Tron   o its moves   x attacked by you   * both   # struck out";
const COMMANDS: &str = "Type a square such as b3, or: hint, table, new, quit.";

/// Text that is coloured only for a person who wants colour.
fn paint(text: impl std::fmt::Display, style: Style) -> String {
    let plain = !std::io::stdout().is_terminal()
        || std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    if plain {
        text.to_string()
    } else {
        format!("{style}{text}{style:#}")
    }
}

/// The four rows of a grid from the top, each seven characters wide.
fn rows(grid: &Grid, enemy: Piece) -> [String; 4] {
    let cell = |square: Square| {
        let (letter, colour) = match (
            grid.tron_moves.contains(&square),
            grid.enemy_moves.contains(&square),
        ) {
            _ if square == grid.position.tron => ('T', AnsiColor::BrightRed),
            _ if square == grid.position.enemy => (letter(enemy), AnsiColor::BrightBlue),
            _ if grid.struck.contains(&square) => ('#', AnsiColor::BrightYellow),
            (true, true) => ('*', AnsiColor::Magenta),
            (true, false) => ('o', AnsiColor::Red),
            (false, true) => ('x', AnsiColor::Blue),
            (false, false) => ('.', AnsiColor::BrightBlack),
        };
        paint(letter, colour.on_default())
    };
    [3, 2, 1, 0].map(|y| {
        Square::all()
            .filter(|square| square.y() == y)
            .map(cell)
            .collect::<Vec<_>>()
            .join(" ")
    })
}

fn letter(piece: Piece) -> char {
    match piece {
        Piece::King => 'K',
        Piece::Queen => 'Q',
        Piece::Rook => 'R',
        Piece::Bishop => 'B',
        Piece::Knight => 'N',
    }
}

/// All 33 grids, with number `lit` (from 0) picked out.
pub fn table(rivalry: &Rivalry, lit: Option<usize>) -> String {
    let block = |(index, grid): (usize, &Grid)| {
        let note = match (grid.capture, grid.cornered()) {
            (true, _) => "capture",
            (_, true) => "cornered",
            _ => "",
        };
        let heading = match lit == Some(index) {
            true => paint(
                format!("{:<11}", format!("[{}] NOW", index + 1)),
                Style::new().invert(),
            ),
            false => format!("{:<11}", format!("{} {note}", index + 1)),
        };
        let rows = rows(grid, rivalry.rules.enemy).map(|row| row + "    ");
        [heading].into_iter().chain(rows).collect::<Vec<_>>()
    };
    let blocks: Vec<_> = rivalry.grids().iter().enumerate().map(block).collect();
    let mut lines = vec![words::rivalry(rivalry), String::new()];
    for shelf in blocks.chunks(GRIDS_ACROSS) {
        let line = |row: usize| {
            shelf
                .iter()
                .map(|block| block[row].as_str())
                .collect::<Vec<_>>()
                .join("  ")
        };
        lines.extend((0..5).map(|row| line(row).trim_end().to_owned()));
        lines.push(String::new());
    }
    lines.join("\n") + "\n" + LEGEND
}

/// A board with its coordinates, beside the one of the 33 grids that it matches.
fn board(duel: &Duel, shown: &Grid) -> String {
    let enemy = duel.rules().enemy;
    let row = shown.position.reduced().map_or(0, |(row, _)| row);
    let kept = rows(&Grid::table(duel.rules(), duel.lessons())[row], enemy);
    let mut text = format!("\n                 position {} of 33\n", row + 1);
    for (index, line) in rows(shown, enemy).iter().enumerate() {
        text += &format!("  {}  {line}     {}\n", 4 - index, kept[index]);
    }
    text + "     a b c d\n"
}

/// The next line that is not empty, or `None` at the end of the input.
fn read_command() -> Result<Option<String>> {
    loop {
        let mut line = Vec::new();
        if std::io::stdin()
            .lock()
            .take(MAX_LINE_BYTES)
            .read_until(b'\n', &mut line)?
            == 0
        {
            return Ok(None);
        }
        ensure!(
            (line.len() as u64) < MAX_LINE_BYTES,
            "a line is longer than the limit of {MAX_LINE_BYTES} bytes. {COMMANDS}"
        );
        let command = String::from_utf8_lossy(&line)
            .trim_start_matches('\u{feff}')
            .trim()
            .to_lowercase();
        if !command.is_empty() {
            return Ok(Some(command));
        }
    }
}

/// Plays duels until the player quits, the input ends, or `games` are done.
pub fn play(file: &MemoryFile, mut rivalry: Rivalry, games: Option<u32>, seed: u64) -> Result<()> {
    let (rules, enemy) = (rivalry.rules, rivalry.rules.enemy);
    print_line(words::rivalry(&rivalry))?;
    print_line(format!(
        "You are the {enemy}, {}. Whoever captures the other wins.\n{LEGEND}\n{COMMANDS}",
        letter(enemy)
    ))?;
    let mut trapper = Trapper::new(rules, seed);
    for game in 0..games.unwrap_or(u32::MAX) {
        let mut duel = Duel::new(rules, rivalry.lessons, seed.wrapping_add(game.into()));
        print_line(format!("\nDuel {}", rivalry.games.saturating_add(1)))?;
        if !play_one(&mut duel, &rivalry, &mut trapper)? {
            break;
        }
        let Some((headline, detail)) = words::ending(&duel) else {
            continue;
        };
        rivalry.record(&duel);
        file.save_rivalry(&mut rivalry)?;
        print_line(format!(
            "{}. {detail}",
            paint(&headline, Style::new().bold())
        ))?;
        if let Some(lesson) = duel.lesson() {
            print_line(board(
                &duel,
                &Grid::new(rules, duel.lessons(), lesson.position),
            ))?;
        }
    }
    Ok(())
}

/// Returns whether the player wants to go on.
fn play_one(duel: &mut Duel, rivalry: &Rivalry, trapper: &mut Trapper) -> Result<bool> {
    while duel.turn() == Some(Side::Enemy) {
        let mut shown = Grid::new(duel.rules(), duel.lessons(), duel.position());
        shown.enemy_moves = duel.legal_moves();
        shown.struck.clear();
        print_line(board(duel, &shown))?;
        let legal: Vec<_> = shown.enemy_moves.iter().map(ToString::to_string).collect();
        while duel.turn() == Some(Side::Enemy) {
            print_line(format!(
                "Your move ({} left): {}",
                duel.moves_left(),
                legal.join(" ")
            ))?;
            let reply = match read_command()?.as_deref() {
                None | Some("quit" | "q" | "exit") => return Ok(false),
                Some("new") => return Ok(true),
                Some("help" | "?") => Some(format!("{LEGEND}\n{COMMANDS}")),
                Some("table") => Some(table(
                    rivalry,
                    duel.position().reduced().map(|(row, _)| row),
                )),
                Some("hint") => Outlook::new(duel.rules(), duel.lessons())
                    .hint(duel, trapper)
                    .map(|(square, prospect)| {
                        format!("Try {square}. {}", words::prospect(prospect))
                    }),
                Some(text) => match text.parse() {
                    Ok(square) => duel
                        .move_enemy(square)
                        .err()
                        .map(|error| format!("Not there: {error}.")),
                    Err(error) => Some(format!("{error}. {COMMANDS}")),
                },
            };
            reply.map_or(Ok(()), print_line)?;
        }
        if let Some(made) = duel.move_tron() {
            print_line(words::reason(duel, made))?;
        }
    }
    Ok(true)
}
