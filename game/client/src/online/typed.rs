//! Commands as people type them: on standard input, or in the chat after a slash.

use bulwark_session::{Lobby, Member, Rotation};
use bulwark_sim::{MAX_WINS, Setup};
use bulwark_words::{Text, and_list, text, text_of};

use super::{Command, Denial, Online, PersonId};
use crate::clean_text;

/// Each command with what follows it. They are the same in every language.
const USAGES: [(&str, &str); 19] = [
    ("help", ""),
    ("who", ""),
    ("say", "TEXT"),
    ("ignore", "NAME"),
    ("mute", "NAME"),
    ("unmute", "NAME"),
    ("kick", "NAME"),
    ("bar", "NAME"),
    ("unbar", "NAME"),
    ("stand", "NAME"),
    ("sit", ""),
    ("start", ""),
    ("abandon", ""),
    ("arena", "NAME|CODE|random|rotate"),
    ("wins", "N"),
    ("rotation", "off|winner-stays|take-turns"),
    ("cup", "[off]"),
    ("standings", ""),
    ("admin", "[new]"),
];

fn usage(word: &str) -> Text {
    match USAGES.iter().find(|(known, _)| *known == word) {
        Some((word, rest)) => text!(
            "room-typed-usage",
            usage = format!("{word} {rest}").trim(),
            purpose = text_of("room-typed-help", word)
        ),
        None => text!("room-typed-unknown", word = clean_text::name(word)),
    }
}

/// The first word, in lower case, and the rest.
fn split(line: &str) -> (String, &str) {
    let line = line.trim_start_matches('\u{feff}').trim();
    let line = line.strip_prefix('/').unwrap_or(line);
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_lowercase(), rest.trim())
}

/// Names in a room differ in more than case.
fn is_called(name: &str, typed: &str) -> bool {
    let plain = |name: &str| clean_text::name(name).to_lowercase();
    [typed, typed.trim_matches(['"', '\''])]
        .map(plain)
        .contains(&plain(name))
}

fn nobody_called(typed: &str) -> Text {
    text!("room-typed-nobody", name = clean_text::name(typed))
}

fn find<'a>(lobby: &'a Lobby<Setup>, typed: &str) -> Result<&'a Member, Text> {
    let has_name = |it: &&Member| it.names.iter().any(|name| is_called(name, typed));
    let found = lobby.members.iter().filter(has_name);
    (found.max_by_key(|it| it.present)).ok_or_else(|| nobody_called(typed))
}

impl Online {
    /// Carries out one line. Its answers come as notices.
    pub fn obey_line(&mut self, line: &str) -> Result<(), Text> {
        let (word, rest) = split(line);
        let lobby = self.lobby().ok_or(Denial::OwnerAway)?;
        let command = match (word.as_str(), rest.to_lowercase().as_str()) {
            ("", _) => return Ok(()),
            ("help", _) => return self.answer(USAGES.map(|(word, _)| usage(word))),
            ("who", _) => return self.answer(who(&lobby)),
            ("standings", _) => return self.answer(self.standings_in_words()),
            ("admin", "") if self.admin_invite().is_none() => {
                return Err(text!("room-typed-no-admin-link"));
            }
            ("admin", "") => {
                self.tell_admin_link();
                return Ok(());
            }
            ("admin", "new") => Command::NewAdminLink,
            ("sit", "") => return Ok(self.sit(None).map_err(Denial::from)?),
            ("start", "") => Command::Start,
            ("abandon", "") => Command::Abandon,
            ("cup", "" | "start") => Command::Cup(true),
            ("cup", "off" | "stop") => Command::Cup(false),
            ("rotation", "off") => Command::Rotation(Rotation::Off),
            ("rotation", "winner-stays") => Command::Rotation(Rotation::WinnerStays),
            ("rotation", "take-turns") => Command::Rotation(Rotation::TakeTurns),
            ("wins", number) if let Ok(wins @ 1..=MAX_WINS) = number.parse() => Command::Wins(wins),
            (_, "") => return Err(usage(&word)),
            ("say", _) => return self.say(rest),
            ("arena", _) => Command::Arena(rest.to_owned()),
            ("kick", _) => Command::Remove(find(&lobby, rest)?.id),
            ("bar", _) => Command::Bar(find(&lobby, rest)?.id),
            ("stand", _) => Command::StandUp(find(&lobby, rest)?.id),
            ("unbar", _) => {
                let gone = lobby.removed.iter().rfind(|it| is_called(&it.name, rest));
                Command::Readmit(gone.ok_or_else(|| nobody_called(rest))?.id)
            }
            ("ignore" | "mute" | "unmute", _) => {
                let (member, is_on) = (find(&lobby, rest)?, word != "unmute");
                let is_for_all = word != "ignore" && self.has_controls();
                if !(is_for_all && is_on) {
                    self.ignore(member, is_on);
                }
                if !is_for_all {
                    return self.answer([text!("room-typed-done")]);
                }
                Command::Mute(PersonId::of(member), is_on)
            }
            _ => return Err(usage(&word)),
        };
        let deferred = self.deferred.len();
        self.command(command)?;
        let is_done = self.is_host() && self.deferred.len() == deferred;
        self.answer(is_done.then(|| text!("room-typed-done")))
    }

    fn answer(&mut self, lines: impl IntoIterator<Item = Text>) -> Result<(), Text> {
        (lines.into_iter()).for_each(|line| self.runner.updates.answer(line));
        Ok(())
    }

    fn standings_in_words(&self) -> Vec<Text> {
        let rows = self.standings().iter().map(|row| {
            let (place, name, rating) = (row.place, &row.name, row.rating);
            let (wins, played) = (row.wins, row.played);
            text!("room-typed-standing", place, name, rating, wins, played)
        });
        let none = self.standings().is_empty();
        rows.chain(none.then(|| text!("standings-empty"))).collect()
    }
}

fn who(lobby: &Lobby<Setup>) -> Vec<Text> {
    let here = lobby.members.iter().filter(|member| member.present);
    here.map(|member| {
        let names = and_list(member.names.iter().map(|name| clean_text::name(name)));
        match (member.seats.is_empty(), lobby.place_in_queue(member.id)) {
            _ if Online::only_hosts(member) => text!("room-typed-who-hosts", names),
            (false, _) if member.ready => text!("room-typed-who-ready", names),
            (false, _) => text!("room-typed-who-seated", names),
            (true, Some(place)) => text!("room-typed-who-queued", names, place),
            (true, None) => text!("room-typed-who-watches", names),
        }
    })
    .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_read_as_people_type_it() {
        assert_eq!(
            split("\u{feff} /KICK\t Ada  Two \r"),
            ("kick".into(), "Ada  Two")
        );
        assert!(is_called("Ada Two", "\"ada  TWO\"") && !is_called("Ada Two", "Ada"));
    }

    #[test]
    fn every_command_has_its_help() {
        for (word, _) in USAGES {
            assert!(!usage(word).contains("room-typed"), "{word}");
        }
    }
}
