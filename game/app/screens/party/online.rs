//! A party that goes into a friend's room together.

use anyhow::ensure;
use bulwark_client::online::{Online, Options};
use bulwark_client::phones::Phones;
use bulwark_client::{clean_text, names};
use bulwark_sim::SEATS;
use bulwark_transport::Invite;
use bulwark_words::text;

use super::WithCode;
use crate::screens::online::{JoinScreen, OnlineScreen};
use crate::settings::Settings;

/// Those at the keys come along, and every phone that is there at the moment of joining.
pub fn join_screen(phones: Phones, at_keys: usize, settings: &Settings) -> JoinScreen {
    let own_name = clean_text::name(&settings.name);
    JoinScreen::for_party(move |mut options: Options, invite: Invite| {
        let key_name = |player| {
            if player == 0 {
                own_name.clone()
            } else {
                String::new()
            }
        };
        let mut people: Vec<_> = (0..at_keys).map(key_name).collect();
        let places = std::array::from_fn::<_, SEATS, _>(|place| {
            people.push(phones.guest(place).filter(|guest| guest.is_present)?.name);
            Some(people.len() - 1)
        });
        ensure!(!people.is_empty(), text!("party-nobody"));
        let unnamed = people
            .iter_mut()
            .zip(1..)
            .filter(|(name, _)| name.is_empty());
        unnamed.for_each(|(name, number)| *name = names::player(number).into());
        (options.names, options.run.phones) = (people, Some(phones.clone()));
        let screen = OnlineScreen::boxed(Online::join(options, invite)?);
        phones.assign(places);
        Ok(WithCode::around(screen, Some(phones.clone())))
    })
}
