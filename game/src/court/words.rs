//! The simulation's values, in the player's language.
//!
//! Its enums may gain variants, which are said in English until they have a message here.

use sweetspot_sim::review::{Miss, Ratio, Risk, Way};
use sweetspot_sim::score::Score;
use sweetspot_sim::umpire::Call;
use sweetspot_sim::{Match, Verdict};

use crate::language::{capitalised, say};

pub(crate) fn call(call: Call) -> String {
    match call {
        Call::Fault => say!("call-fault"),
        Call::DoubleFault => say!("call-double-fault"),
        Call::Let => say!("call-let"),
        Call::Out => say!("call-out"),
        Call::Net => say!("call-net"),
        Call::NotUp => say!("call-not-up"),
        Call::Ace => say!("call-ace"),
        Call::Winner => say!("call-winner"),
        Call::Touch => say!("call-touch"),
        Call::FoulShot => say!("call-foul-shot"),
        _ => capitalised(call.name()),
    }
}

pub(crate) fn verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Perfect => say!("verdict-perfect"),
        Verdict::Early => say!("verdict-early"),
        Verdict::Late => say!("verdict-late"),
        Verdict::VeryEarly => say!("verdict-very-early"),
        Verdict::VeryLate => say!("verdict-very-late"),
        Verdict::TooClose => say!("verdict-too-close"),
        Verdict::Stretched => say!("verdict-stretched"),
        Verdict::TooHigh => say!("verdict-too-high"),
        Verdict::TooLow => say!("verdict-too-low"),
        Verdict::Tired => say!("verdict-tired"),
        Verdict::Overhit => say!("verdict-overhit"),
        Verdict::NotSet => say!("verdict-not-set"),
        Verdict::Stiff => say!("verdict-stiff"),
        Verdict::TooEarly => say!("verdict-too-early"),
        Verdict::TooLate => say!("verdict-too-late"),
        Verdict::OutOfReach => say!("verdict-out-of-reach"),
        _ => verdict.label().into(),
    }
}

/// Where a shot went, and why.
pub(crate) fn miss(miss: Miss) -> String {
    way(miss.way, miss.risk.map_or_else(|| flaw(miss.verdict), risk))
}

fn way(way: Way, cause: String) -> String {
    match way {
        Way::Short => say!("miss-short", cause = cause),
        Way::Net => say!("miss-net", cause = cause),
        Way::Long => say!("miss-long", cause = cause),
        Way::Wide => say!("miss-wide", cause = cause),
        _ => format!("{}: {cause}", way.words()),
    }
}

/// A verdict as the cause of a miss.
fn flaw(flaw: Verdict) -> String {
    match flaw {
        Verdict::Early => say!("miss-early"),
        Verdict::Late => say!("miss-late"),
        Verdict::VeryEarly => say!("miss-very-early"),
        Verdict::VeryLate => say!("miss-very-late"),
        Verdict::TooClose => say!("miss-too-close"),
        Verdict::Stretched => say!("miss-stretched"),
        Verdict::TooHigh => say!("miss-too-high"),
        Verdict::TooLow => say!("miss-too-low"),
        Verdict::Tired => say!("miss-tired"),
        Verdict::Overhit => say!("miss-overhit"),
        Verdict::NotSet => say!("miss-not-set"),
        Verdict::Stiff => say!("miss-stiff"),
        _ => verdict(flaw).to_lowercase(),
    }
}

fn risk(risk: Risk) -> String {
    match risk {
        Risk::NearLine => say!("miss-near-line"),
        Risk::Flat => say!("miss-flat"),
        Risk::FullServe => say!("miss-full-serve"),
        Risk::Drop => say!("miss-drop"),
        Risk::Redirected => say!("miss-redirected"),
        Risk::FastBall => say!("miss-fast-ball"),
        Risk::HardSwing => say!("miss-hard-swing"),
        Risk::Chance => say!("miss-chance"),
        _ => risk.words().into(),
    }
}

pub(crate) fn ratio(ratio: Ratio) -> String {
    say!("statistic-ratio", count = ratio.count, of = ratio.of)
}

/// The one or two names of a side.
pub(crate) fn and(names: &[String]) -> String {
    match names {
        [first, second] => say!("hud-pair", first = first, second = second),
        _ => names.join(", "),
    }
}

/// How many play on a side, for a verb to agree with.
pub(crate) fn players(game: &Match) -> usize {
    game.setup().seats.len() / 2
}

/// Each team's points, as on a scoreboard. All but an advantage are numbers.
pub(crate) fn points(score: &Score) -> [String; 2] {
    score
        .points_shown()
        .map(|points| match points.parse::<u32>() {
            Ok(_) => points,
            Err(_) => say!("hud-advantage"),
        })
}

/// Sets, games and the points of a game in progress, from `team`'s side.
pub(crate) fn score(score: &Score, team: usize) -> String {
    if score.points() == [0; 2] {
        return score.summary(team);
    }
    let points = points(score);
    format!(
        "{} {}-{}",
        score.summary(team),
        points[team],
        points[1 - team]
    )
}

#[cfg(test)]
mod tests {
    use sweetspot_sim::Tuning;

    use super::*;
    use crate::language::is_translated;

    #[test]
    fn calls_and_verdicts_have_messages_that_agree_with_the_simulation() {
        use Call::*;
        use Verdict::*;
        for each in [
            Fault,
            DoubleFault,
            Let,
            Out,
            Net,
            NotUp,
            Ace,
            Winner,
            Touch,
            FoulShot,
        ] {
            assert_eq!(call(each), capitalised(each.name()));
            assert!(is_translated(|| call(each)), "{each:?}");
        }
        for each in [
            Perfect, Early, Late, VeryEarly, VeryLate, TooClose, Stretched, TooHigh, TooLow, Tired,
            Overhit, NotSet, Stiff, TooEarly, TooLate, OutOfReach,
        ] {
            assert_eq!(verdict(each), each.label());
            assert_eq!(flaw(each), each.label().to_lowercase());
            assert!(is_translated(|| verdict(each) + &flaw(each)), "{each:?}");
        }
    }

    #[test]
    fn every_way_and_risk_of_a_miss_has_a_message_that_agrees_with_the_simulation() {
        for &went in Way::ALL {
            for &why in Risk::ALL {
                let said = || way(went, risk(why));
                assert_eq!(said(), format!("{}: {}", went.words(), why.words()));
                assert!(is_translated(said), "{went:?}, {why:?}");
            }
        }
    }

    #[test]
    fn a_score_is_written_as_the_simulation_does_and_an_advantage_is_translated() {
        let tuning = Tuning::shipped().unwrap();
        let mut format = tuning.formats.formats.get_or_first("set").clone();
        format.no_ad = false;
        let mut game = Score::new(format, false, 0);
        for team in [0, 0, 0, 1, 1, 1, 1, 0, 0, 0] {
            game.award(team);
            assert_eq!(score(&game, 1), game.full_summary(1));
            assert!(is_translated(|| score(&game, 1)), "{game:?}");
        }
    }
}
