//! What a player passes on to friends, and what stands in their way.

use anyhow::Result;
use bulwark_platform::page;
use bulwark_transport::{Checks, Error, Invite, Way, nostr::NostrError};
use serde_json::json;

use super::relays::{relay_urls, usable_from};
use super::{Audience, Online, room::Port};
use crate::{Update, clean_text::sentence};

const SIGNALLING_LOST: &str = "The signalling server is gone, perhaps with the host. \
    Play goes on, but nobody can join or rejoin until it is back.";
const RELAYS_LOST: &str = "No way to the room answers, not even its Nostr relays. \
    Play goes on, but nobody can join or rejoin until one is back.";

/// What a host should know about its invite.
#[derive(Clone, PartialEq)]
pub struct Advice {
    pub text: String,
    /// Whether it keeps all distant friends out, and not only some.
    pub is_grave: bool,
}

impl Online {
    /// What to send to friends, once they can use it.
    pub fn invite(&self) -> Option<&Invite> {
        (self.has_entered && self.room.is_settled()).then_some(&self.room.public)
    }

    /// Whether some meeting place has let this machine into the room.
    pub fn has_entered(&self) -> bool {
        self.has_entered
    }

    /// The invite for the same network, where it differs from [`Online::invite`].
    pub fn lan_invite(&self) -> Option<Invite> {
        self.room.lan_invite()
    }

    /// Lists this game, with its invite, for everyone on the LAN, or stops doing so.
    pub fn announce_on_lan(&mut self, listed: bool) -> Result<()> {
        self.room.announce(listed.then_some(&self.own_name))
    }

    /// The invite as a link for a browser, if there is a page that can use it.
    pub fn link(&self) -> Option<String> {
        self.link_to(self.invite()?)
    }

    /// The link for the same network, where its page differs from that of [`Online::link`]. Many
    /// routers do not turn a request for their public address back inwards.
    pub fn lan_link(&self) -> Option<String> {
        self.link_to(&self.lan_invite().filter(|_| self.page.is_none())?)
    }

    fn link_to(&self, invite: &Invite) -> Option<String> {
        let served = || {
            self.peer
                .transport()
                .server_has_page()
                .then(|| invite.server.page())
        };
        let published = self.page.as_ref().map(ToString::to_string);
        let page = published.or_else(page::address).or_else(served)?;
        Some(usable_from(&page, invite)?.link_from(&page))
    }

    /// Whether that link's page is this machine's, with no port open for distant friends.
    pub fn link_is_local(&self) -> bool {
        let is_public = matches!(self.room.port, Port::Open(_));
        self.page.is_none() && self.room.listening_at().is_some() && !is_public && self.uses_nostr()
    }

    /// Whether some way into the room is there to let someone in.
    pub fn invite_works(&self) -> bool {
        self.peer.is_signalling_up()
    }

    /// Why friends may not get in, and what to do about it.
    pub fn invite_advice(&self) -> Option<Advice> {
        if self.has_entered && !self.invite_works() {
            let text = self.signalling_lost().to_owned();
            return Some(Advice {
                text,
                is_grave: true,
            });
        }
        self.advice.clone()
    }

    /// What a doctor should try, to explain a failure in this room. It contacts nobody new.
    pub fn checks(&self) -> Checks {
        let ways = self.room.own.ways();
        let mut checks = Checks::default();
        checks.servers = ways
            .iter()
            .filter_map(|way| match way {
                Way::Server(url) if self.room.listening_at().is_none() => Some(url.clone()),
                _ => None,
            })
            .collect();
        checks.nostr_relays = relay_urls(&ways);
        checks.ice = self.peer.transport().ice();
        checks.port = !matches!(self.room.port, Port::NotAsked);
        checks
    }

    pub(super) fn signalling_lost(&self) -> &'static str {
        if self.uses_nostr() {
            RELAYS_LOST
        } else {
            SIGNALLING_LOST
        }
    }

    fn uses_nostr(&self) -> bool {
        let mut ways = self.room.own.ways().into_iter();
        ways.any(|way| !matches!(way, Way::Server(_)))
    }

    /// Tells a host its invite and the advice on it, and again when they change.
    pub(super) fn publish_invite(&mut self) {
        if let Err(error) = self.room.update() {
            self.runner.updates.notice(format!("{error:#}"));
        }
        if !self.is_inviting {
            return;
        }
        let has_new_relays = self.room.name_relays(self.peer.transport().invite_relays());
        if has_new_relays {
            // A reload has to come back to the same relays.
            self.presence.show(|page| self.room.own.link_from(page));
        }
        let advice = self.advise();
        if advice != self.advice {
            match (&advice, self.audience) {
                (Some(advice), Audience::Terminal) => self.runner.updates.notice(&advice.text),
                // The lobby shows it for as long as it holds.
                (Some(advice), _) => self
                    .runner
                    .updates
                    .log("notice", json!({ "text": advice.text })),
                (None, _) => {}
            }
            self.advice = advice;
        }
        let Some(invite) = self
            .invite()
            .filter(|&now| Some(now) != self.published.as_ref())
        else {
            return;
        };
        let invite = invite.clone();
        let mut fields = json!({ "invite": invite.to_string() });
        if let Some(link) = self.link() {
            fields["link"] = link.into();
        } else if self.page.is_some() {
            self.runner.updates.notice(
                "there is no link for browsers: a page on https can reach only wss:// servers and Nostr relays",
            );
        }
        if let Some(lan_invite) = self.lan_invite() {
            fields["lan_invite"] = lan_invite.to_string().into();
        }
        if let Some(lan_link) = self.lan_link() {
            fields["lan_link"] = lan_link.into();
        }
        self.runner.updates.log("invite", fields);
        if self.published.replace(invite).is_some() {
            // Not as a notice, since those go to the log.
            let cause = match has_new_relays {
                true => "The room is at other Nostr relays",
                false => "This machine has a new address",
            };
            let news = format!("{cause}. The invite is now {}", self.room.public);
            self.runner.updates.push(Update::Notice(news));
        }
    }

    fn advise(&self) -> Option<Advice> {
        let nostr_error = self.peer.transport().nostr_error();
        let explain = |error| self.audience.explain(error).to_string();
        let (text, is_grave) = match (&self.room.port, nostr_error) {
            (Port::AskedAt(_), _) | (Port::Open(_) | Port::NotAsked, None) => return None,
            (Port::Open(_), Some(error)) => (
                format!("{error}. The invite still works through the port that the router opened"),
                false,
            ),
            (Port::NotAsked, Some(error)) => (explain(error), true),
            (Port::Closed(_), None) if self.uses_nostr() => {
                let remedy = match self.audience {
                    Audience::Terminal => "host with --server",
                    Audience::Window => "host through a server",
                };
                let text = "the router opened no port, so distant friends come through Nostr and need a direct link";
                (format!("{text}. If one cannot join, {remedy}"), false)
            }
            (Port::Closed(_), Some(error @ Error::Nostr(NostrError::WrongClock))) => {
                (explain(error), true)
            }
            (Port::Closed(error), nostr_error) => {
                let nostr = nostr_error.map_or("", |_| " No Nostr relay works either.");
                (
                    format!(
                        "{}.{nostr} The invite as it is works on this network",
                        explain(error)
                    ),
                    true,
                )
            }
        };
        let text = sentence(text);
        Some(Advice { text, is_grave })
    }
}
