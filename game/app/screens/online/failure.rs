//! Why an online game has ended or could not be entered, and what the player can do about it.

use bulwark_client::clean_text::sentence;
use bulwark_client::online::{Online, Visit, is_about_the_network};
use bulwark_client::problem::Problem;
use bulwark_transport::Checks;
use bulwark_words::text;

use super::OnlineScreen;
use super::doctor::DoctorScreen;
use crate::window::{App, Next, Screen};

pub struct FailureScreen {
    problem: String,
    second_try: Option<Visit>,
    /// There if a check of the network may explain the failure.
    checks: Option<Checks>,
}

impl FailureScreen {
    pub fn boxed(problem: impl Problem, online: &Online) -> Box<dyn Screen> {
        let blames_network = online.connection_error().is_some_and(is_about_the_network);
        Box::new(Self {
            problem: sentence(problem),
            second_try: online.second_try(),
            checks: blames_network.then(|| online.checks()),
        })
    }
}

impl Screen for FailureScreen {
    fn frame(&mut self, app: &mut App) -> Next {
        app.backdrop();
        let (ui, mut next) = (&mut app.ui, Next::Stay);
        let mut body = ui.page(&text!("failure-title"), 600.0);
        ui.paragraph(&mut body, &self.problem);
        let row = ui.footer(&mut body);
        let is_done = match &self.second_try {
            Some(visit) => {
                let [again, done] = ui.split(row);
                if ui.primary(again, &text!("failure-try-again")) {
                    let opened = OnlineScreen::resume(visit.clone());
                    next = opened.map_or_else(Next::Fail, Next::Replace);
                }
                ui.button(done, &text!("common-ok"))
            }
            None => ui.primary(row, &text!("common-ok")),
        };
        if let Some(checks) = &self.checks {
            let row = ui.row(&mut body);
            if ui.button(row, &text!("doctor-check")) {
                next = Next::Push(DoctorScreen::boxed(checks.clone()));
            }
        }
        ui.end_page(body);
        if is_done || ui.back() {
            Next::Back
        } else {
            next
        }
    }
}
