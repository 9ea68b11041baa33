//! The faces that text is set in, which the game supplies.

use std::sync::OnceLock;

use fontdue::{Font, FontSettings};

pub const DISPLAY: u8 = 0;
pub const BODY: u8 = 1;
pub const BOLD: u8 = 2;

static FONTS: OnceLock<[Font; 3]> = OnceLock::new();

/// The contents of three TrueType files.
pub struct FontFiles {
    pub display: &'static [u8],
    pub body: &'static [u8],
    /// Also used for a letter that another face lacks.
    pub bold: &'static [u8],
}

impl FontFiles {
    /// Call this before any text is measured or drawn.
    pub fn install(self) {
        // `scale` is the size up to which curves stay smooth.
        let settings = FontSettings {
            scale: 200.0,
            ..FontSettings::default()
        };
        let parse = |file| Font::from_bytes(file, settings).expect("the embedded fonts are valid");
        FONTS.get_or_init(|| [self.display, self.body, self.bold].map(parse));
    }
}

pub fn font(number: u8) -> &'static Font {
    #[cfg(test)]
    FontFiles {
        display: include_bytes!("../../../../assets/fonts/GrenzeGotisch-SemiBold.ttf"),
        body: include_bytes!("../../../../assets/fonts/AlegreyaSans-Medium.ttf"),
        bold: include_bytes!("../../../../assets/fonts/AlegreyaSans-Bold.ttf"),
    }
    .install();
    &FONTS.get().expect("the fonts are installed first")[usize::from(number)]
}
