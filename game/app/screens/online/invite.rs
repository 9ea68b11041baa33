//! The part of the lobby that brings friends in.

use bulwark_client::clean_text::sentence;
use bulwark_client::online::Online;
use bulwark_kit::ui::{Ui, cut_right};
use bulwark_words::{Text as Words, text};
use macroquad::math::Rect;

use crate::look::QrPicture;
use crate::look::Text;
use crate::look::palette::{BAD, MUTED};

const QR_SIZE: f32 = 166.0;
/// One with more ways than a LAN needs is for copying, not for reading out.
const LONG_INVITE_LETTERS: usize = 42;

#[derive(Default)]
pub struct InviteBox {
    /// A link, and its picture.
    qr: Option<(String, Option<QrPicture>)>,
}

impl InviteBox {
    pub fn show(&mut self, ui: &mut Ui, body: &mut Rect, online: &Online) {
        match online.invite().filter(|_| online.invite_works()) {
            Some(invite) => self.offer(ui, body, &invite.to_string(), online),
            None if online.invite_advice().is_none() => ui.hint(body, &text!("invite-making")),
            None => {}
        }
    }

    fn offer(&mut self, ui: &mut Ui, body: &mut Rect, invite: &str, online: &Online) {
        let link = online.link();
        // Whoever scans the code is in the same room.
        let lan_link = online.lan_link();
        let scanned = lan_link.as_ref().or(link.as_ref());
        if self.qr.as_ref().map(|(link, _)| link) != scanned {
            self.qr = scanned.map(|link| (link.clone(), QrPicture::new(link)));
        }
        let (mut left, mut bottom) = (*body, body.y);
        // With large text there is no room beside the buttons.
        if let Some((_, Some(picture))) = self.qr.as_ref().filter(|_| body.w > ui.px(2.0 * QR_SIZE))
        {
            let square = Rect {
                h: ui.px(QR_SIZE),
                ..cut_right(&mut left, ui.px(QR_SIZE))
            };
            cut_right(&mut left, ui.px(10.0));
            picture.draw(square);
            bottom = square.bottom() + ui.px(8.0);
        }
        ui.section(&mut left, &text!("invite-title"));
        copy_button(
            ui,
            &mut left,
            &text!("invite-copy"),
            invite,
            &text!("invite-copied"),
        );
        if let Some(link) = &link {
            copy_button(
                ui,
                &mut left,
                &text!("invite-copy-link"),
                link,
                &text!("invite-link-copied"),
            );
            if let Some(link) = &lan_link {
                let done = &text!("invite-lan-link-copied");
                copy_button(ui, &mut left, &text!("invite-copy-lan-link"), link, done);
            }
            ui.wrapped(
                &mut left,
                &if online.link_is_local() {
                    text!("invite-link-is-local")
                } else if lan_link.is_some() {
                    text!("invite-scan-on-lan")
                } else {
                    text!("invite-scan")
                },
                Text::body(ui.px(15.0)).colour(MUTED).centred(),
            );
        }
        body.y = bottom.max(left.y);
        let size = if invite.len() > LONG_INVITE_LETTERS {
            14.0
        } else {
            17.0
        };
        ui.wrapped(body, invite, Text::bold(ui.px(size)).centred());
    }
}

/// What keeps friends out, if anything. Returns whether the player wants the network checked.
pub fn advice(ui: &mut Ui, body: &mut Rect, online: &Online) -> bool {
    online.invite_advice().is_some_and(|advice| {
        let colour = if advice.is_grave { BAD } else { MUTED };
        ui.wrapped(
            body,
            &sentence(&advice.text),
            Text::body(ui.px(15.0)).colour(colour),
        );
        let row = ui.take(body, 38.0);
        ui.button(row, &text!("doctor-check"))
    })
}

fn copy_button(ui: &mut Ui, body: &mut Rect, label: &Words, text: &str, done: &Words) {
    let row = ui.take(body, 38.0);
    ui.copy_button(row, label, text, done);
}
