//! The 33 grids on one A4 page of SVG, for playing the duel on paper. Lengths are millimetres.

use anyhow::Result;
use bulwark_client::tron::words::under;
use bulwark_platform::{ABILITIES, page, storage};
use bulwark_tron::duel::{Duel, Grid, Lessons, Rules, Square};
use bulwark_words::{Text, text};

use crate::look::figures::{self, Part, Tone};

const MARGIN: f32 = 12.0;
const COLUMNS: usize = 6;
const CELL: f32 = 6.7;
const PITCH: [f32; 2] = [31.84, 32.6];
const RED: &str = "#d92d33";
const BLUE: &str = "#1f6fd0";
const INK: &str = "#1b2032";

/// Hands the player the sheet as a file, and says where it is.
pub fn offer(rules: Rules, lessons: &Lessons) -> Result<String> {
    let name = format!("tron-against-the-{}.svg", rules.enemy);
    storage::write(&name, &sheet(rules, Some(lessons)))?;
    if !ABILITIES.download {
        return Ok(text!("sheet-saved", file = storage::describe(&name)).into());
    }
    page::download(&name)?;
    storage::remove(&name)?;
    Ok(text!("sheet-downloaded").into())
}

/// With `lessons`, each grid has its dots, crosses and strikes. Without, only the two pieces.
pub fn sheet(rules: Rules, lessons: Option<&Lessons>) -> String {
    let title = under(rules, text!("duel-title"));
    let mut svg = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="210mm" height="297mm" viewBox="0 0 210 297" font-family="Georgia, serif" fill="{INK}">"#
        ),
        format!("<title>{}</title>", escape(&title)),
        definitions(rules),
        r#"<rect width="210" height="297" fill="white"/>"#.to_owned(),
        text([MARGIN, 17.0], 7.5, &title),
        text([MARGIN, 23.5], 3.2, &under(rules, text!("sheet-subtitle"))),
    ];
    let grids = Grid::table(rules, lessons.unwrap_or(&Lessons::BLANK));
    let place = |index: usize| {
        let (column, row) = ((index % COLUMNS) as f32, (index / COLUMNS) as f32);
        [MARGIN + column * PITCH[0], 31.0 + row * PITCH[1]]
    };
    for (index, grid) in grids.iter().enumerate() {
        svg.push(position(index + 1, grid, lessons.is_some(), place(index)));
    }
    svg.push(legend(place(grids.len()), rules));
    svg.push(instructions([MARGIN, 231.0], rules));
    svg.push(format!(
        r##"<use xlink:href="#board" transform="translate(142 229) scale({})"/>"##,
        56.0 / 400.0
    ));
    svg.join("\n") + "\n</svg>\n"
}

/// Each symbol is drawn for a square 100 wide.
fn definitions(rules: Rules) -> String {
    let dark_squares: String = Square::all()
        .filter(|square| (square.x() + square.y()) % 2 == 0)
        .map(|square| {
            format!(
                "M{} {}h100v100h-100z",
                square.x() * 100,
                300 - square.y() * 100
            )
        })
        .collect();
    format!(
        r##"<defs>
<g id="board"><path d="{dark_squares}" fill="#ece7da"/><rect width="400" height="400" fill="none" stroke="{INK}" stroke-width="4"/></g>
<circle id="dot" r="15" fill="{RED}"/>
<circle id="target" r="45" fill="none" stroke="{RED}" stroke-width="7"/>
<path id="cross" d="M-27-27 27 27M27-27-27 27" stroke="{BLUE}" stroke-width="8" stroke-linecap="round"/>
<g id="strike" fill="none" stroke="{INK}" stroke-width="10"><circle r="35"/><path d="M-25 25 25-25"/></g>
<g id="tron">{}</g>
<g id="enemy">{}</g>
</defs>"##,
        figure(figures::tron(), RED),
        figure(figures::enemy(rules.enemy), BLUE),
    )
}

fn figure(parts: &[Part], body: &str) -> String {
    let polygon = |part: &Part| {
        let points: Vec<_> = part
            .corners
            .iter()
            .map(|[x, y]| format!("{x:.1},{y:.1}"))
            .collect();
        let fill = match part.tone {
            Tone::Body => body,
            Tone::Ink => INK,
            Tone::Shine => "white",
        };
        format!(r#"<polygon points="{}" fill="{fill}"/>"#, points.join(" "))
    };
    parts.iter().map(polygon).collect()
}

fn symbol(name: &str, [x, y]: [f32; 2], size: f32) -> String {
    let scale = size / 100.0;
    format!(
        r##"<use xlink:href="#{name}" transform="translate({x:.2} {y:.2}) scale({scale:.3})"/>"##
    )
}

fn text([x, y]: [f32; 2], size: f32, words: &str) -> String {
    let words = escape(words);
    format!(r#"<text x="{x:.2}" y="{y:.2}" font-size="{size}">{words}</text>"#)
}

fn escape(words: &str) -> String {
    words.replace('&', "&amp;").replace('<', "&lt;")
}

fn position(number: usize, grid: &Grid, filled: bool, [x, y]: [f32; 2]) -> String {
    let on = |name: &str, square: &Square| {
        let (column, row) = (square.x() as f32 + 0.5, 3.5 - square.y() as f32);
        symbol(name, [x + column * CELL, y + row * CELL], CELL)
    };
    let (tron, enemy) = (&grid.position.tron, &grid.position.enemy);
    let note = match (filled, grid.capture, grid.cornered()) {
        (true, true, _) => text!("duel-grid-capture", number),
        (true, _, true) => text!("duel-grid-cornered", number),
        _ => Text::plain(number.to_string()),
    };
    let mut marks = vec![
        text([x, y - 1.0], 2.9, &note),
        symbol("board", [x, y], CELL),
    ];
    if filled {
        marks.extend(
            grid.enemy_moves
                .iter()
                .filter(|&to| to != tron)
                .map(|to| on("cross", to)),
        );
        marks.extend(
            grid.tron_moves
                .iter()
                .map(|to| on(if to == enemy { "target" } else { "dot" }, to)),
        );
        marks.extend(grid.struck.iter().map(|to| on("strike", to)));
    }
    marks.extend([on("tron", tron), on("enemy", enemy)]);
    format!(r#"<g class="position">{}</g>"#, marks.concat())
}

fn legend([x, y]: [f32; 2], rules: Rules) -> String {
    let entries = [
        ("dot", text!("sheet-dot")),
        ("cross", under(rules, text!("sheet-cross"))),
        ("target", text!("sheet-target")),
        ("strike", text!("sheet-strike")),
    ];
    let entry = |(row, (name, words)): (usize, (&str, Text))| {
        let y = y + (row as f32 + 0.5) * CELL;
        symbol(name, [x + 6.0, y], 5.5) + &text([x + 12.0, y + 1.2], 3.4, &words)
    };
    entries.into_iter().enumerate().map(entry).collect()
}

/// SVG does not wrap text, so each step's message has its own line breaks.
fn instructions([x, y]: [f32; 2], rules: Rules) -> String {
    let steps = [
        under(rules, text!("sheet-step-coins")),
        text!("sheet-step-find"),
        text!("sheet-step-move"),
        text!("sheet-step-strike"),
        text!("sheet-step-draw", count = Duel::MOVE_LIMIT),
    ];
    let rows: usize = steps.iter().map(|step| step.lines().count()).sum();
    let pitch = (48.0 / rows as f32).min(6.8);
    let (mut svg, mut y) = (text([x, y + 2.5], 5.0, &text!("sheet-heading")), y + 11.0);
    for (number, step) in (1..).zip(steps) {
        svg += &text([x, y], 3.4, &format!("{number}."));
        for line in step.lines() {
            svg += &text([x + 5.5, y], 3.4, line);
            y += pitch;
        }
    }
    svg
}
