//! Ratings and their intervals as a picture: in text beside the table, or as SVG.

use super::{LeagueReport, Rating};

const BAR_LETTERS: usize = 25;
const WIDTH: f64 = 760.0;
const MARGIN: f64 = 24.0;
const TOP: f64 = 76.0;
const ROW: f64 = 32.0;
/// Room for the figures on the right.
const FIGURES: f64 = 190.0;
const LETTER: f64 = 9.0;
const MOST_TICKS: f64 = 7.0;
const INK: &str = "#22262e";
const FAINT: &str = "#667080";
const ACCENT: &str = "#c8501e";

/// The rating and its interval in whole points, and never "-0".
pub(super) fn rounded(entrant: &Rating) -> [i64; 3] {
    [entrant.rating, entrant.ci95[0], entrant.ci95[1]].map(|points| points.round() as i64)
}

fn range(entrants: &[Rating]) -> (f64, f64) {
    let widen = |(least, most): (f64, f64), entrant: &Rating| {
        (least.min(entrant.ci95[0]), most.max(entrant.ci95[1]))
    };
    entrants.iter().fold((-1.0, 1.0), widen)
}

/// A line such as `  --o--` for each entrant, all to one scale.
pub(super) fn bars(entrants: &[Rating]) -> impl Iterator<Item = String> {
    let (least, most) = range(entrants);
    entrants.iter().map(move |entrant| {
        let [low, middle, high] =
            [entrant.ci95[0], entrant.rating, entrant.ci95[1]].map(|points| {
                ((points - least) / (most - least) * (BAR_LETTERS - 1) as f64).round() as usize
            });
        let letter = |column| match column {
            _ if column == middle => 'o',
            _ if column >= low => '-',
            _ => ' ',
        };
        (0..=high).map(letter).collect()
    })
}

impl LeagueReport {
    /// A chart of the ratings and their intervals.
    pub fn to_svg(&self) -> String {
        let (least, most) = range(&self.entrants);
        let decade = 10_f64.powf(((most - least) / MOST_TICKS).log10().floor().max(0.0));
        let steps = [1.0, 2.0, 5.0].into_iter().map(|factor| factor * decade);
        let step = steps
            .into_iter()
            .find(|step| (most - least) / step <= MOST_TICKS)
            .unwrap_or(10.0 * decade);
        let (first, last) = ((least / step).floor(), (most / step).ceil());
        let letters = self
            .entrants
            .iter()
            .map(|entrant| entrant.name.chars().count())
            .fold(4, usize::max);
        let (left, right) = (
            2.0 * MARGIN + LETTER * letters.min(24) as f64,
            WIDTH - FIGURES,
        );
        let x = |points: f64| left + (points / step - first) / (last - first) * (right - left);
        let bottom = TOP + ROW * self.entrants.len() as f64;
        let height = bottom + 2.0 * MARGIN;

        let note = if self.spoiled {
            "Spoiled: a stand-in played for a bot that failed."
        } else {
            "With 95% intervals. The mean is 0, and a lead of 400 is odds of ten to one of finishing ahead."
        };
        let title = format!("Ratings after {} matches", self.matches);
        let mut parts = vec![
            format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}" height="{height}" font-family="sans-serif" font-size="14" fill="{INK}">"#
            ),
            format!(
                r#"<title>{title}</title><rect width="{WIDTH}" height="{height}" fill="white"/>"#
            ),
            format!(
                r#"<text x="{MARGIN}" y="34" font-size="18" font-weight="bold">{title}</text>"#
            ),
            format!(r#"<text x="{MARGIN}" y="56" font-size="13" fill="{FAINT}">{note}</text>"#),
        ];
        for tick in first as i64..=last as i64 {
            let points = tick * step as i64;
            let (at, below) = (x(points as f64), bottom + 20.0);
            let colour = if tick == 0 { "#9aa3b0" } else { "#e3e6eb" };
            parts.push(format!(
                r#"<path d="M{at:.1} {TOP}V{bottom}" stroke="{colour}"/>"#
            ));
            parts.push(format!(r#"<text x="{at:.1}" y="{below}" font-size="12" text-anchor="middle" fill="{FAINT}">{points}</text>"#));
        }
        for (row, entrant) in self.entrants.iter().enumerate() {
            let y = TOP + ROW * (row as f64 + 0.5);
            let (baseline, figures) = (y + 5.0, right + 56.0);
            let [at, from, to] = [entrant.rating, entrant.ci95[0], entrant.ci95[1]].map(x);
            let [rating, low, high] = rounded(entrant);
            parts.extend([
                format!(r#"<text x="{MARGIN}" y="{baseline}">{}</text>"#, escaped(&entrant.name)),
                format!(r#"<path d="M{from:.1} {y}H{to:.1}m0 -6v12M{from:.1} {y}m0 -6v12" stroke="{ACCENT}" stroke-width="1.5" fill="none"/>"#),
                format!(r#"<circle cx="{at:.1}" cy="{y}" r="3.5" fill="{ACCENT}"/>"#),
                format!(r#"<text x="{figures}" y="{baseline}" text-anchor="end" font-weight="bold">{rating}</text>"#),
                format!(r#"<text x="{}" y="{baseline}" font-size="13" text-anchor="end" fill="{FAINT}">{low} to {high}</text>"#, WIDTH - MARGIN),
            ]);
        }
        parts.push("</svg>\n".into());
        parts.join("\n")
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(char::is_control, "\u{fffd}")
}
