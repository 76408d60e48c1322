//! An address as a short code, such as `R2M0-256T`, that can be read out or typed with a pad.
//!
//! It is the address's bytes, the port unless that is the usual one, and a check, in Crockford's
//! base 32. No server is needed to read it.

use std::net::{IpAddr, SocketAddr};
use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};

use crate::limits::DEFAULT_PORT;

/// What a code is made of. There is no I, L, O or U to be mistaken.
pub const SIGNS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// The most signs that one has.
pub const LONGEST: usize = 31;
/// Signs between two dashes.
pub const GROUP: usize = 4;

static BASE_32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut crockford = Specification::new();
    crockford.symbols.push_str(SIGNS);
    crockford.ignore.push_str("- ");
    crockford.translate.from.push_str("ILO");
    crockford.translate.to.push_str("110");
    (crockford.encoding()).expect("32 different signs make an encoding")
});

/// A sign has five bits in a row, so any one wrong sign changes this.
fn check(bytes: &[u8]) -> u8 {
    bytes.iter().fold(0xa7, |sum, byte| sum ^ byte)
}

pub fn of(address: SocketAddr) -> String {
    let mut bytes = match address.ip() {
        IpAddr::V4(ip) => ip.octets().to_vec(),
        IpAddr::V6(ip) => ip.octets().to_vec(),
    };
    if address.port() != DEFAULT_PORT {
        bytes.extend(address.port().to_be_bytes());
    }
    bytes.push(check(&bytes));
    grouped(&BASE_32.encode(&bytes))
}

/// The signs with a dash after each group.
pub fn grouped(signs: &str) -> String {
    let signs = Vec::from_iter(signs.chars());
    Vec::from_iter(signs.chunks(GROUP).map(String::from_iter)).join("-")
}

/// Case, dashes and spaces do not matter.
pub fn read(code: &str) -> Option<SocketAddr> {
    let code = code.trim().to_ascii_uppercase();
    let bytes = BASE_32.decode(code.as_bytes()).ok()?;
    let (_, bytes) = bytes.split_last().filter(|(sum, it)| **sum == check(it))?;
    let (ip, port): (IpAddr, _) = match bytes.split_first_chunk::<16>() {
        Some((ip, port)) => ((*ip).into(), port),
        None => (bytes.split_first_chunk::<4>()).map(|(ip, port)| ((*ip).into(), port))?,
    };
    let port = match *port {
        [] => DEFAULT_PORT,
        [high, low] => u16::from_be_bytes([high, low]),
        _ => return None,
    };
    (port != 0 && !ip.is_unspecified() && !ip.is_multicast()).then_some((ip, port).into())
}

/// Whether `text` is set out as a code is, be it a right one or not.
pub(crate) fn is_set_out_as_one(text: &str) -> bool {
    let signs = text.replace(['-', ' '], "");
    [8, 12, 28, LONGEST].contains(&signs.len())
        && signs.chars().all(|sign| sign.is_ascii_alphanumeric())
        && grouped(&signs) == text.replace(' ', "-")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_gives_its_address_however_it_is_typed_and_none_with_a_wrong_sign() {
        for (address, length) in [
            ("192.168.1.20:47820", 9),
            ("127.0.0.1:5", 14),
            ("[2001:db8::7]:47820", 34),
            ("[2001:db8::7]:65535", 38),
        ] {
            let (address, code) = address.parse().map(|it| (it, of(it))).unwrap();
            assert!(code.len() == length && is_set_out_as_one(&code), "{code}");
            let sloppy = code.to_lowercase().replace('0', "O").replace('1', "l");
            for typed in [&code, &code.replace('-', ""), &format!(" {sloppy}\n")] {
                assert_eq!(read(typed), Some(address), "{typed}");
            }
            for (at, right) in code.char_indices().filter(|(_, sign)| *sign != '-') {
                for wrong in SIGNS.chars().filter(|sign| *sign != right) {
                    let typed = format!("{}{wrong}{}", &code[..at], &code[at + 1..]);
                    assert_eq!(read(&typed), None, "{typed}");
                }
            }
        }
        assert_eq!(of("192.168.1.20:47820".parse().unwrap()), "R2M0-256T");
        for nothing in ["", "-", "R2M0", "ÄÖÜ1-2345", "192.168.1.20"] {
            assert_eq!(read(nothing), None, "{nothing}");
        }
    }
}
