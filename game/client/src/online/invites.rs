//! What a player passes on to friends, and what stands in their way.

use anyhow::Result;
use bulwark_platform::page;
use bulwark_transport::{Checks, Error, Invite, Transport, Way, nostr::NostrError};
use bulwark_words::{Text, in_english, text};
use serde_json::json;

use super::relays::{relay_urls, usable_from};
use super::{Audience, Online, room::Port};
use crate::{clean_text::sentence, problem::Problem};

const NO_PORT: &str = "the router opened no port, so distant friends come through Nostr and need \
    a direct link. If one cannot join, host with --server";

/// What a host should know about its invite.
#[derive(Clone, PartialEq)]
pub struct Advice {
    pub text: Text,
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
            let has_page = self.peer.transport()?.server_has_page();
            has_page.then(|| invite.server.page())
        };
        let published = self.page.as_ref().map(ToString::to_string);
        let page = published.or_else(page::address).or_else(served)?;
        Some(usable_from(&page, invite)?.link_from(&page))
    }

    /// Whether there would be a link, if this machine had a web client to hand out.
    pub fn lacks_web_client(&self) -> bool {
        self.link().is_none() && self.page.is_none() && self.room.listening_at().is_some()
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
            let text = self.signalling_lost();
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
        checks.ice = (self.peer.transport().map(Transport::ice)).unwrap_or_default();
        checks.port = !matches!(self.room.port, Port::NotAsked);
        checks
    }

    pub(super) fn signalling_lost(&self) -> Text {
        if self.uses_nostr() {
            text!("invite-relays-lost")
        } else {
            text!("invite-signalling-lost")
        }
    }

    fn uses_nostr(&self) -> bool {
        let mut ways = self.room.own.ways().into_iter();
        ways.any(|way| !matches!(way, Way::Server(_)))
    }

    /// Tells a host its invite and the advice on it, and again when they change.
    pub(super) fn publish_invite(&mut self) {
        if let Err(error) = self.room.update() {
            self.runner.updates.notice(error);
        }
        if !self.is_inviting {
            return;
        }
        let relays = self.peer.transport().and_then(Transport::invite_relays);
        let has_new_relays = self.room.name_relays(relays);
        if has_new_relays {
            // A reload has to come back to the same relays.
            self.presence.show(|page| self.room.own.link_from(page));
        }
        let advice = self.advise();
        if advice != self.advice {
            match (&advice, self.audience) {
                (Some(advice), Audience::Terminal) => self.runner.updates.notice(&advice.text),
                // The lobby shows it for as long as it holds.
                (Some(advice), _) => self.runner.updates.log(
                    "notice",
                    json!({ "text": in_english(|| sentence(&advice.text)) }),
                ),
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
        if self.link().is_none() && self.page.is_some() {
            self.runner.updates.notice(text!("invite-no-link"));
        }
        self.log_invite();
        if self.published.replace(invite).is_some() {
            let invite = self.room.public.to_string();
            self.runner.updates.answer(match has_new_relays {
                true => text!("invite-new-relays", invite),
                false => text!("invite-new-address", invite),
            });
        }
    }

    fn log_invite(&self) {
        let controller = self.phones().map(|phones| phones.link().to_owned());
        let web_link = if controller.is_some() {
            "web_link"
        } else {
            "link"
        };
        let texts = [
            ("link", controller),
            ("invite", self.invite().map(Invite::to_string)),
            (web_link, self.link()),
            ("lan_invite", self.lan_invite().map(|it| it.to_string())),
            ("lan_link", self.lan_link()),
            ("admin_invite", self.admin_invite()),
            ("admin_link", self.admin_link()),
        ];
        let fields = texts.into_iter().filter_map(|(name, it)| Some((name, it?)));
        self.runner.updates.log("invite", fields.collect());
    }

    pub(super) fn tell_admin_link(&mut self) {
        if let Some(invite) = self.admin_invite() {
            self.log_invite();
            // A window has a button for it, and may be on a screen that all can see.
            let invite = self.admin_link().unwrap_or(invite);
            self.runner.updates.answer(match self.audience {
                Audience::Terminal => text!("invite-admin-link", invite),
                Audience::Window => text!("invite-admin-link-button"),
            });
        }
    }

    fn advise(&self) -> Option<Advice> {
        let nostr_error = self.peer.transport()?.nostr_error();
        let explain = |error| self.audience.explain(error);
        let (text, is_grave) = match (&self.room.port, nostr_error) {
            (Port::AskedAt(_), _) | (Port::Open(_) | Port::NotAsked, None) => return None,
            (Port::Open(_), Some(error)) => {
                (text!("invite-port-only", problem = error.text()), false)
            }
            (Port::NotAsked, Some(error)) => (explain(error), true),
            (Port::Closed(_), None) if self.uses_nostr() => match self.audience {
                Audience::Terminal => (Text::plain(NO_PORT), false),
                Audience::Window => (text!("invite-nostr-only"), false),
            },
            (Port::Closed(_), Some(error @ Error::Nostr(NostrError::WrongClock))) => {
                (explain(error), true)
            }
            (Port::Closed(error), None) => {
                (text!("invite-lan-only", problem = explain(error)), true)
            }
            (Port::Closed(error), Some(_)) => (
                text!("invite-lan-only-no-nostr", problem = explain(error)),
                true,
            ),
        };
        Some(Advice { text, is_grave })
    }
}
