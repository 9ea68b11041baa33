//! The matches of a tournament or a league, one to a row.

use std::io::{Read, Write};

use bulwark_sim::SEATS;

use crate::{Error, Played};

const FORMAT_VERSION: u32 = 1;
const COLUMNS: &str =
    "version,match,seed,seat0,seat1,seat2,seat3,winner,winner_name,ticks,checksum,replaced";

/// Writes matches as CSV while they are played.
pub struct MatchCsv<W: Write> {
    csv: csv::Writer<W>,
    /// A tournament's entrants.
    names: Option<[String; SEATS]>,
}

impl<W: Write> MatchCsv<W> {
    /// Writes the heading, for a tournament's entrants of these names.
    ///
    /// # Errors
    /// If writing fails.
    pub fn new(output: W, names: [String; SEATS]) -> Result<Self, Error> {
        Self::start(output, Some(names))
    }

    /// Writes the heading of a league, whose rows end with the finishing order.
    ///
    /// # Errors
    /// If writing fails.
    pub fn for_league(output: W) -> Result<Self, Error> {
        Self::start(output, None)
    }

    fn start(output: W, names: Option<[String; SEATS]>) -> Result<Self, Error> {
        let mut this = Self {
            csv: csv::Writer::from_writer(output),
            names,
        };
        this.csv.write_record(this.columns())?;
        Ok(this)
    }

    fn columns(&self) -> Vec<&'static str> {
        let order = self.names.is_none().then_some("finishing_order");
        COLUMNS.split(',').chain(order).collect()
    }

    /// Copies the rows of the `matches` that were played before a run was resumed.
    ///
    /// # Errors
    /// If `earlier` does not hold them, or writing fails.
    pub fn copy_rows(&mut self, earlier: impl Read, matches: u64) -> Result<(), Error> {
        let mut earlier = csv::Reader::from_reader(earlier);
        let mut copied = 0;
        if earlier
            .headers()
            .is_ok_and(|heading| *heading == self.columns())
        {
            for row in earlier
                .records()
                .map_while(Result::ok)
                .take(matches as usize)
            {
                self.csv.write_record(&row)?;
                copied += 1;
            }
        }
        if copied < matches {
            return Err(Error::Results(format!(
                "it does not hold the {matches} matches played so far; name a new file for the rest"
            )));
        }
        Ok(())
    }

    /// Writes the next match.
    ///
    /// # Errors
    /// If writing fails.
    pub fn write(&mut self, played: &Played) -> Result<(), Error> {
        let seats = match &self.names {
            Some(names) => played.order.map(|entrant| names[entrant].as_str()),
            None => played.names.each_ref().map(String::as_str),
        };
        let mut replaced: Vec<usize> = (0..SEATS).filter(|&seat| played.replaced[seat]).collect();
        replaced.sort_by_key(|&seat| played.order[seat]);
        let replaced: Vec<&str> = replaced.into_iter().map(|seat| seats[seat]).collect();
        let result = (
            played.winner,
            seats[played.winner],
            played.ticks,
            played.checksum,
        );
        let row = (
            FORMAT_VERSION,
            played.number,
            played.seed,
            seats,
            result,
            replaced.join(" "),
        );
        if self.names.is_some() {
            return Ok(self.csv.serialize(row)?);
        }
        let order: Vec<String> = played
            .finishing_order
            .iter()
            .map(usize::to_string)
            .collect();
        Ok(self.csv.serialize((row, order.join(" ")))?)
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
