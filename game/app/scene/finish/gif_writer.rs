//! Turns pictures into a looping GIF. A frame holds only what changed, in colours of its own.

use anyhow::Result;
use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use macroquad::texture::Image;

/// The last of a frame's 256 colours lets the frame before show through.
const CLEAR: u8 = 255;
/// A pixel whose channels are wrong by no more than this, in sum, is left as it is.
const UNSEEN_ERROR: u32 = 17;
/// How many pixels a palette is learned from, however few have changed.
const PALETTE_SAMPLES: usize = 8_000;

pub struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    /// What a viewer shows so far, from the top row down. A rare colour that one palette missed is
    /// thus put right by the next.
    shown: Vec<Option<[u8; 4]>>,
}

impl GifWriter {
    pub fn new(width: u16, height: u16) -> Result<Self> {
        let mut encoder = Encoder::new(Vec::new(), width, height, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self {
            encoder,
            shown: vec![None; usize::from(width) * usize::from(height)],
        })
    }

    /// Adds a picture of the GIF's size, whose rows run from the bottom up as OpenGL's do.
    pub fn add(&mut self, picture: &Image, centiseconds: u16) -> Result<()> {
        let rows = picture.get_image_data().chunks(picture.width.into()).rev();
        let pixels: Vec<[u8; 4]> = rows
            .flatten()
            .map(|&[red, green, blue, _]| [red, green, blue, 255])
            .collect();
        let changed: Vec<usize> = (0..pixels.len())
            .filter(|&index| error(self.shown[index], pixels[index]) > UNSEEN_ERROR)
            .collect();
        let samples: Vec<u8> = (0..PALETTE_SAMPLES)
            .filter_map(|sample| changed.get(sample * changed.len() / PALETTE_SAMPLES))
            .flat_map(|&index| pixels[index])
            .collect();
        let (mut indices, mut palette) = (vec![CLEAR; pixels.len()], Vec::new());
        if !changed.is_empty() {
            let colours = NeuQuant::new(1, CLEAR.into(), &samples);
            for index in changed {
                let nearest = colours.index_of(&pixels[index]);
                let (wanted, colour) = (pixels[index], colours.lookup(nearest));
                if error(colour, wanted) < error(self.shown[index], wanted) {
                    (indices[index], self.shown[index]) = (nearest as u8, colour);
                }
            }
            palette = colours.color_map_rgb();
        }
        palette.resize(3 * 256, 0);
        let mut frame = Frame::from_palette_pixels(
            picture.width,
            picture.height,
            indices,
            palette,
            Some(CLEAR),
        );
        (frame.delay, frame.dispose) = (centiseconds, DisposalMethod::Keep);
        Ok(self.encoder.write_frame(&frame)?)
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        Ok(self.encoder.into_inner()?)
    }
}

fn error(shown: Option<[u8; 4]>, wanted: [u8; 4]) -> u32 {
    shown.map_or(u32::MAX, |shown| {
        (0..3)
            .map(|channel| u32::from(shown[channel].abs_diff(wanted[channel])))
            .sum()
    })
}

#[cfg(test)]
mod tests {
    use macroquad::color::{BLUE, ORANGE};

    use super::*;

    #[test]
    fn a_frame_holds_what_changed_the_right_way_up() {
        let mut picture = Image::gen_image_color(40, 30, BLUE);
        let mut writer = GifWriter::new(40, 30).unwrap();
        writer.add(&picture, 5).unwrap();
        writer.add(&picture, 5).unwrap();
        picture.set_pixel(3, 29, ORANGE);
        writer.add(&picture, 80).unwrap();

        let (file, mut options) = (writer.finish().unwrap(), gif::DecodeOptions::new());
        options.set_color_output(gif::ColorOutput::RGBA);
        let frames: Vec<Frame> = options
            .read_info(&file[..])
            .unwrap()
            .into_iter()
            .map(Result::unwrap)
            .collect();
        let opaque = |frame: &Frame| {
            frame
                .buffer
                .chunks(4)
                .filter(|pixel| pixel[3] == 255)
                .count()
        };
        let summary: Vec<_> = frames
            .iter()
            .map(|frame| (frame.delay, opaque(frame)))
            .collect();
        assert_eq!(summary, [(5, 1_200), (5, 0), (80, 1)]);
        for (frame, colour) in [(&frames[0], BLUE), (&frames[2], ORANGE)] {
            let (found, wanted) = (&frame.buffer[12..16], <[u8; 4]>::from(colour));
            assert!(
                found
                    .iter()
                    .zip(wanted)
                    .all(|(found, wanted)| found.abs_diff(wanted) < 4),
                "{found:?}"
            );
        }
    }
}
