//! What the network has to say, in the player's language.

use std::time::Duration;

use sweetspot_net::limits::{GRACE, LARGEST_TABLES};
use sweetspot_net::{Absence, Error, Farewell, Happening, News, Phrase, Reach, Router};

use crate::court::words::and;
use crate::language::say;

pub(super) fn error(error: &Error) -> String {
    match error {
        Error::BadAddress(text) => say!("online-bad-address", text = &**text),
        Error::BadCode(text) => say!("online-bad-code", text = &**text),
        Error::UnknownName(name) => say!("online-unknown-name", name = &**name),
        Error::PortInUse(at) => say!("online-port-in-use", port = at.port().to_string()),
        Error::CannotListen(_, cause) => say!("online-cannot-listen", cause = &**cause),
        Error::NoAnswer(_) => say!("online-no-answer"),
        Error::OtherVersion(version) => say!("online-other-version", version = *version),
        Error::WrongPassword => say!("online-wrong-password"),
        Error::PasswordNeeded => say!("online-password-needed"),
        Error::HostLost => say!("online-host-lost"),
        Error::SeatLost => say!("online-seat-lost", seconds = GRACE.as_secs()),
        Error::Garbled | Error::Farewell(Farewell::Garbled) => say!("online-garbled"),
        Error::BadTables(cause) => say!("online-bad-tables", cause = cause_of(cause)),
        Error::TablesTooLarge | Error::Farewell(Farewell::OtherFiles(_)) => {
            say!("online-tables-too-large", size = LARGEST_TABLES / 1000)
        }
        Error::Farewell(Farewell::Closed) => say!("online-closed"),
        Error::Farewell(Farewell::Full(_)) => say!("online-full"),
        Error::Farewell(Farewell::Removed) => say!("online-you-were-removed"),
        Error::Farewell(Farewell::IllegalPlayer(cause)) => {
            say!("online-illegal-player", cause = cause_of(cause))
        }
        other => failure(&other.to_string()),
    }
}

/// For a cause that has only its English.
pub(super) fn failure(cause: &str) -> String {
    say!("online-failure", cause = cause_of(cause))
}

/// It may come from another machine.
fn cause_of(text: &str) -> String {
    sweetspot_sim::text::clean_name(text, 300)
}

pub(super) fn news(news: &News) -> String {
    let (names, count, seconds) = (and(&news.names), news.names.len(), GRACE.as_secs());
    match news.what {
        Happening::Said(_, said) => say!("online-said", name = names, phrase = phrase(said)),
        Happening::Missed => say!("online-missed"),
        Happening::Joined => say!("online-joined", names = names, count = count),
        Happening::Dropped => say!("online-dropped", names = names, count = count),
        Happening::Returned => say!("online-returned", names = names, count = count),
        Happening::Lagging => say!("online-lagging", names = names, count = count),
        Happening::Removed => say!("online-removed", names = names),
        Happening::Forfeited(_, Absence::Removed) => say!("online-forfeit-removed", names = names),
        Happening::Forfeited(_, Absence::Disconnected) => {
            say!(
                "online-forfeit-disconnected",
                names = names,
                count = count,
                seconds = seconds
            )
        }
        Happening::Forfeited(_, Absence::Lagged) => {
            say!(
                "online-forfeit-lagged",
                names = names,
                count = count,
                seconds = seconds
            )
        }
        Happening::Forfeited(..) => say!("online-forfeit-left", names = names, count = count),
        _ => say!("online-left", names = names, count = count),
    }
}

pub(super) fn phrase(phrase: Phrase) -> String {
    match phrase {
        Phrase::GoodLuck => say!("online-good-luck"),
        Phrase::NiceShot => say!("online-nice-shot"),
        Phrase::GoodGame => say!("online-good-game"),
        Phrase::OneMore => say!("online-one-more"),
        Phrase::OneMoment => say!("online-one-moment"),
        Phrase::Sorry => say!("online-sorry"),
        Phrase::Goodbye => say!("online-goodbye"),
        _ => say!("online-hello"),
    }
}

/// Whom a code is for.
pub(super) fn reach(reach: Reach) -> String {
    match reach {
        Reach::Internet => say!("online-code-internet"),
        Reach::Ipv6 => say!("online-code-ipv6"),
        Reach::Computer => say!("online-code-computer"),
        _ => say!("online-code-network"),
    }
}

/// What has come of asking the router to open `port`, and what to do about it.
pub(super) fn router(router: Option<Router>, port: u16) -> String {
    let port = port.to_string();
    match router {
        None => say!("online-router-unasked"),
        Some(Router::Asking) => say!("online-router-asking"),
        Some(Router::Open(_)) => say!("online-router-open"),
        Some(Router::Hidden) => say!("online-router-hidden"),
        Some(Router::Refused) => say!("online-router-refused", port = port),
        Some(Router::Needless) => say!("online-router-needless"),
        Some(_) => say!("online-router-silent", port = port),
    }
}

pub(super) fn ping(ping: Duration) -> String {
    say!("online-ping", millis = ping.as_millis().to_string())
}
