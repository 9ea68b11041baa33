//! Saves a finish as a GIF, one picture in each of the window's frames, so that nothing stands still.

use anyhow::Result;
use bulwark_platform::{clock, storage};
use bulwark_sim::SEATS;
use bulwark_words::{Text as Words, text};
use macroquad::prelude::*;

use super::{Clip, Film, gif_writer::GifWriter};
use crate::scene::Show;

const SIDE_PIXELS: u16 = 480;
const FRAME_CENTISECONDS: u16 = 5;
/// How long the last picture stays, before the loop starts again.
const LAST_CENTISECONDS: u16 = 90;

pub struct GifExport {
    film: Film,
    target: RenderTarget,
    writer: GifWriter,
}

impl GifExport {
    pub fn new(clip: Clip, names: [String; SEATS]) -> Result<Self> {
        // A flash would change every pixel.
        let show = Show {
            flashes: false,
            ..Show::default()
        };
        Ok(Self {
            film: Film::new(clip, names, show),
            target: render_target(SIDE_PIXELS.into(), SIDE_PIXELS.into()),
            writer: GifWriter::new(SIDE_PIXELS, SIDE_PIXELS)?,
        })
    }

    /// Adds a picture to the GIF in `slot`, if there is one. When that is done with, gives the news.
    pub fn advance(slot: &mut Option<Self>) -> Option<Words> {
        let export = slot.as_mut()?;
        let added = export.add_picture();
        let export = slot.take_if(|export| added.is_err() || export.film.is_over())?;
        Some(match added.and_then(|()| export.save()) {
            Ok(place) => text!("finish-gif-saved", place),
            Err(error) => text!("finish-gif-not-saved", cause = format!("{error:#}")),
        })
    }

    fn add_picture(&mut self) -> Result<()> {
        self.film
            .advance(f32::from(FRAME_CENTISECONDS) / 100.0, None);
        // Shapes and text are made for the window's density, and cut at its right edge.
        let side = f32::from(SIDE_PIXELS) / screen_dpi_scale();
        let area = Rect::new(-side, 0.0, side, side);
        set_camera(&Camera2D {
            render_target: Some(self.target.clone()),
            ..Camera2D::from_display_rect(area)
        });
        self.film.draw_for_gif(area);
        set_default_camera();
        let centiseconds = if self.film.is_over() {
            LAST_CENTISECONDS
        } else {
            FRAME_CENTISECONDS
        };
        self.writer
            .add(&self.target.texture.get_texture_data(), centiseconds)
    }

    fn save(self) -> Result<String> {
        let time = clock::local_time().strftime("%Y-%m-%d-%H%M%S");
        storage::export(&format!("gifs/bulwark-{time}.gif"), &self.writer.finish()?)
    }
}
