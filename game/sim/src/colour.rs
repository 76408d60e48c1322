//! A colour as the settings and the tables write it.

use serde::{Deserialize, Serialize};

/// sRGB, written `"#rrggbb"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Colour(pub [u8; 3]);

crate::word_fields!(Colour);

impl Colour {
    pub const fn hex(value: u32) -> Self {
        Self([(value >> 16) as u8, (value >> 8) as u8, value as u8])
    }

    pub(crate) const fn all<const N: usize>(values: [u32; N]) -> [Self; N] {
        let (mut colours, mut index) = ([Self([0; 3]); N], 0);
        while index < N {
            colours[index] = Self::hex(values[index]);
            index += 1;
        }
        colours
    }
}

impl From<Colour> for String {
    fn from(Colour([red, green, blue]): Colour) -> Self {
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.strip_prefix('#')
            .filter(|digits| digits.len() == 6 && digits.bytes().all(|b| b.is_ascii_hexdigit()))
            .and_then(|digits| u32::from_str_radix(digits, 16).ok())
            .map(Self::hex)
            .ok_or_else(|| format!("must be a colour such as \"#2f6fbe\", not {text:?}"))
    }
}
