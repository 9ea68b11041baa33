//! `bulwark standings`: the table of a room that lasts.

use anyhow::{Result, bail};
use bulwark_client::online::LastingRoom;
use serde_json::json;

use super::host::room_name;
use super::shared::print_line;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bulwark standings --room friday
  bulwark standings --room friday --json")]
pub struct Args {
    /// A room that `bulwark host --room` or My rooms keeps in this data folder
    #[arg(long, value_name = "NAME", value_parser = room_name)]
    room: String,
    /// Print the table as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let Some(room) = LastingRoom::find(&args.room)? else {
        let rooms = LastingRoom::all()?.into_iter().flatten();
        let names: Vec<_> = rooms.map(|room| room.name().to_owned()).collect();
        let remedy = match names.is_empty() {
            true => "`bulwark host --room NAME` makes one".to_owned(),
            false => format!("The rooms are: {}", names.join(", ")),
        };
        bail!("there is no room called {:?} here. {remedy}", args.room);
    };
    let standings = room.standings()?;
    let (rows, matches) = (standings.table(), standings.matches());
    if args.json {
        return print_line(json!({ "room": room.name(), "matches": matches, "standings": rows }));
    }
    let mut text = format!("{}, matches played: {matches}", room.name());
    if !rows.is_empty() {
        text += "\n\nPlace  Rating    Wins  Played  Name";
    }
    for row in rows {
        let assists = match row.assisted {
            0 => String::new(),
            count => format!(" ({count} with assists)"),
        };
        let (place, rating, wins, played) = (row.place, row.rating, row.wins, row.played);
        text += &format!(
            "\n{place:5}{rating:8}{wins:8}{played:8}  {}{assists}",
            row.name
        );
    }
    print_line(text)
}
