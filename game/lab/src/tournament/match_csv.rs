//! A tournament's matches, one to a row.

use std::io::Write;

use bulwark_sim::SEATS;

use crate::{Error, Played};

const FORMAT_VERSION: u32 = 1;
const COLUMNS: &str =
    "version,match,seed,seat0,seat1,seat2,seat3,winner,winner_name,ticks,checksum,replaced";

/// Writes matches as CSV while they are played.
pub struct MatchCsv<W: Write> {
    csv: csv::Writer<W>,
    names: [String; SEATS],
    /// The entrants whose bots have lost their seats so far.
    replaced: [bool; SEATS],
}

impl<W: Write> MatchCsv<W> {
    /// Writes the heading, for entrants of these names.
    ///
    /// # Errors
    /// If writing fails.
    pub fn new(output: W, names: [String; SEATS]) -> Result<Self, Error> {
        let mut csv = csv::Writer::from_writer(output);
        csv.write_record(COLUMNS.split(','))?;
        Ok(Self {
            csv,
            names,
            replaced: [false; SEATS],
        })
    }

    /// Writes the next match.
    ///
    /// # Errors
    /// If writing fails.
    pub fn write(&mut self, played: &Played) -> Result<(), Error> {
        for takeover in &played.takeovers {
            self.replaced[played.order[takeover.seat]] = true;
        }
        let seats = played.order.map(|entrant| self.names[entrant].as_str());
        let replaced: Vec<&str> = (0..SEATS)
            .filter(|&entrant| self.replaced[entrant])
            .map(|entrant| self.names[entrant].as_str())
            .collect();
        let result = (
            played.winner,
            seats[played.winner],
            played.ticks,
            played.checksum,
        );
        Ok(self.csv.serialize((
            FORMAT_VERSION,
            played.number,
            played.seed,
            seats,
            result,
            replaced.join(" "),
        ))?)
    }

    /// Writes what is left, and gives back the output.
    ///
    /// # Errors
    /// If writing fails.
    pub fn finish(self) -> Result<W, Error> {
        Ok(self
            .csv
            .into_inner()
            .map_err(csv::IntoInnerError::into_error)?)
    }
}
