//! The check that finds out what this network allows.

use bulwark_client::clean_text::sentence;
use bulwark_client::online::{Audience, address, findings, relay_urls};
use bulwark_kit::ui::{Ui, cut_left};
use bulwark_transport::{Checks, Diagnosis, Doctor};
use bulwark_words::text;
use macroquad::math::Rect;

use crate::look::Text;
use crate::look::palette::{BAD, GOLD, GOOD};
use crate::settings::Settings;
use crate::window::{App, Next, Screen};

enum Stage {
    Checking(Box<Doctor>),
    Done(Box<Diagnosis>),
}

pub struct DoctorScreen {
    checks: Checks,
    stage: Stage,
    has_tried_internet: bool,
}

impl DoctorScreen {
    /// Starts the check at once.
    pub fn boxed(checks: Checks) -> Box<dyn Screen> {
        let stage = Stage::Checking(Box::new(Doctor::start(checks.clone())));
        let has_tried_internet = !checks.nostr_relays.is_empty() && !checks.ice.is_empty();
        Box::new(Self {
            checks,
            stage,
            has_tried_internet,
        })
    }

    fn add_the_internet(&mut self, settings: &Settings) {
        let checks = &mut self.checks;
        if checks.nostr_relays.is_empty() {
            checks.nostr_relays = relay_urls(&address::relays_or(&settings.nostr_relays).ways());
        }
        if checks.ice.is_empty() {
            checks.ice = settings.internet_ice(address::menu_options().ice);
        }
        (checks.port, self.has_tried_internet) = (true, true);
    }
}

impl Screen for DoctorScreen {
    fn frame(&mut self, app: &mut App) -> Next {
        if let Stage::Checking(doctor) = &mut self.stage
            && let Some(found) = doctor.poll()
        {
            self.stage = Stage::Done(Box::new(found));
            app.ui.reset_view();
        }
        app.backdrop();
        let App { ui, settings, .. } = app;
        let mut body = ui.page(&text!("doctor-title"), 600.0);
        let action = match &self.stage {
            Stage::Checking(_) => {
                ui.paragraph(&mut body, &text!("doctor-checking"));
                None
            }
            Stage::Done(found) => {
                report(ui, &mut body, found);
                if !self.has_tried_internet {
                    ui.hint(&mut body, &text!("doctor-internet-hint"));
                }
                Some(if self.has_tried_internet {
                    text!("doctor-again")
                } else {
                    text!("doctor-internet")
                })
            }
        };
        ui.take(&mut body, 4.0);
        let row = ui.row(&mut body);
        let (done, check) = match action {
            Some(action) => {
                let [done, check] = if ui.narrow() {
                    [row, ui.row(&mut body)]
                } else {
                    ui.split(row)
                };
                (
                    ui.primary(done, &text!("common-ok")),
                    ui.button(check, &action),
                )
            }
            None => (ui.button(row, &text!("common-cancel")), false),
        };
        let done = done || ui.back();
        ui.end_page(body);
        if check {
            if !self.has_tried_internet {
                self.add_the_internet(settings);
            }
            self.stage = Stage::Checking(Box::new(Doctor::start(self.checks.clone())));
            ui.reset_view();
        }
        if done { Next::Back } else { Next::Stay }
    }
}

fn report(ui: &mut Ui, body: &mut Rect, found: &Diagnosis) {
    for finding in findings(found) {
        let (mark, colour) = if finding.is_good {
            (text!("common-yes"), GOOD)
        } else {
            (text!("common-no"), BAD)
        };
        let mut rest = *body;
        let margin = cut_left(&mut rest, ui.px(46.0));
        let h = ui.px(23.0);
        ui.text(
            Rect { h, ..margin },
            &mark,
            Text::bold(ui.px(17.0)).colour(colour),
        );
        let line = sentence(text!(
            "common-setting",
            name = finding.subject,
            value = finding.text
        ));
        ui.wrapped(&mut rest, &line, Text::body(ui.px(17.0)));
        body.y = rest.y;
    }
    ui.section(body, &text!("doctor-next"));
    let step = Audience::Window.next_step(found);
    ui.wrapped(body, &step, Text::bold(ui.px(18.0)).colour(GOLD));
}
