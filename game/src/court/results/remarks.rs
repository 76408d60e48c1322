//! What the coach says, in the player's language. A remark that has no message yet is said in English.

use sweetspot_sim::Wing;
use sweetspot_sim::review::{Counted, Cure, Finding, Ratio};

use crate::language::say;

pub(super) fn finding(finding: Finding) -> String {
    match finding {
        Finding::Count(what, ratio) => counted(what, ratio),
        Finding::SwingTiming(late @ 1..) => say!("coach-swing-late", milliseconds = late),
        Finding::SwingTiming(late) => say!("coach-swing-early", milliseconds = -late),
        Finding::ServeTiming(late @ 1..) => say!("coach-serve-late", milliseconds = late),
        Finding::ServeTiming(late) => say!("coach-serve-early", milliseconds = -late),
        Finding::WeakWing(Wing::Forehand, own, other) => say!(
            "coach-weak-forehand",
            count = own.count,
            of = own.of,
            other_count = other.count,
            other_of = other.of
        ),
        Finding::WeakWing(Wing::Backhand, own, other) => say!(
            "coach-weak-backhand",
            count = own.count,
            of = own.of,
            other_count = other.count,
            other_of = other.of
        ),
        Finding::LongestRally(shots) => say!("coach-longest-rally", shots = shots),
        Finding::NoSwingMet => say!("coach-no-swing-met"),
        Finding::NoBallHit => say!("coach-no-ball-hit"),
        Finding::NoBallInPlay => say!("coach-no-ball-in-play"),
        Finding::NoServeToReturn => say!("coach-no-serve-to-return"),
        _ => finding.to_string(),
    }
}

fn counted(what: Counted, ratio: Ratio) -> String {
    let Ratio { count, of } = ratio;
    match what {
        Counted::Mistimed => say!("coach-seen-mistimed", count = count, of = of),
        Counted::TooClose => say!("coach-seen-too-close", count = count, of = of),
        Counted::Stretched => say!("coach-seen-stretched", count = count, of = of),
        Counted::TooLow => say!("coach-seen-too-low", count = count, of = of),
        Counted::TooHigh => say!("coach-seen-too-high", count = count, of = of),
        Counted::Tired => say!("coach-seen-tired", count = count, of = of),
        Counted::Overhit => say!("coach-seen-overhit", count = count, of = of),
        Counted::NotSet => say!("coach-seen-not-set", count = count, of = of),
        Counted::Stiff => say!("coach-seen-stiff", count = count, of = of),
        Counted::DoubleFaults => say!("coach-seen-double-faults", count = count, of = of),
        Counted::FirstServesMissed => {
            say!("coach-seen-first-serves-missed", count = count, of = of)
        }
        Counted::Net => say!("coach-seen-net", count = count, of = of),
        Counted::Long => say!("coach-seen-long", count = count, of = of),
        Counted::Wide => say!("coach-seen-wide", count = count, of = of),
        Counted::Soft => say!("coach-seen-soft", count = count, of = of),
        Counted::Short => say!("coach-seen-short", count = count, of = of),
        Counted::Middle => say!("coach-seen-middle", count = count, of = of),
        Counted::Passed => say!("coach-seen-passed", count = count, of = of),
        Counted::Perfect => say!("coach-seen-perfect", count = count, of = of),
        Counted::InPlay => say!("coach-seen-in-play", count = count, of = of),
        Counted::FirstServesIn => say!("coach-seen-first-serves-in", count = count, of = of),
        Counted::Slices => say!("coach-seen-slices", count = count, of = of),
        Counted::Lobs => say!("coach-seen-lobs", count = count, of = of),
        Counted::WonReceiving => say!("coach-seen-won-receiving", count = count, of = of),
        _ => Finding::Count(what, ratio).to_string(),
    }
}

pub(super) fn cure(cure: Cure) -> String {
    match cure {
        Cure::TopspinOver => say!("coach-advice-topspin-over"),
        Cure::TopspinDown => say!("coach-advice-topspin-down"),
        Cure::LessDeep => say!("coach-advice-less-deep"),
        Cure::Deeper => say!("coach-advice-deeper"),
        Cure::ShorterSwing => say!("coach-advice-shorter-swing"),
        Cure::LongerSwing => say!("coach-advice-longer-swing"),
        Cure::InsideTheLines => say!("coach-advice-inside-the-lines"),
        Cure::NearerTheLines => say!("coach-advice-nearer-the-lines"),
        Cure::ToTheSides => say!("coach-advice-to-the-sides"),
        Cure::InTime => say!("coach-advice-in-time"),
        Cure::TakeBack => say!("coach-advice-take-back"),
        Cure::RunFirst => say!("coach-advice-run-first"),
        Cure::Attack => say!("coach-advice-attack"),
        Cure::BuyTime => say!("coach-advice-buy-time"),
        Cure::KeepThemBack => say!("coach-advice-keep-them-back"),
        Cure::Block => say!("coach-advice-block"),
        Cure::Kick => say!("coach-advice-kick"),
        Cure::SpinServe => say!("coach-advice-spin-serve"),
        Cure::SaferServe => say!("coach-advice-safer-serve"),
        Cure::BolderServe => say!("coach-advice-bolder-serve"),
        Cure::AtTheTop => say!("coach-advice-at-the-top"),
        Cure::Sooner => say!("coach-advice-sooner"),
        Cure::Later => say!("coach-advice-later"),
        Cure::PractiseTiming => say!("coach-advice-practise-timing"),
        Cure::LeaveRoom => say!("coach-advice-leave-room"),
        Cure::OneMoreStep => say!("coach-advice-one-more-step"),
        Cure::StepIn => say!("coach-advice-step-in"),
        Cure::StepBack => say!("coach-advice-step-back"),
        Cure::OpenCourt => say!("coach-advice-open-court"),
        Cure::AtTheNotch => say!("coach-advice-at-the-notch"),
        Cure::SetTheFeet => say!("coach-advice-set-the-feet"),
        Cure::PressLater => say!("coach-advice-press-later"),
        Cure::PractiseWing => say!("coach-advice-practise-wing"),
        Cure::Recover => say!("coach-advice-recover"),
        Cure::KeepItUp => say!("coach-advice-keep-it-up"),
        Cure::TrySlice => say!("coach-advice-try-slice"),
        Cure::TryLob => say!("coach-advice-try-lob"),
        Cure::TakeTheLesson => say!("coach-advice-take-the-lesson"),
        Cure::HowToHit => say!("coach-advice-how-to-hit"),
        Cure::KeepMixing => say!("coach-advice-keep-mixing"),
        Cure::PlayElsewhere => say!("coach-advice-play-elsewhere"),
        Cure::MoreBalls => say!("coach-advice-more-balls"),
        _ => cure.words().into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::is_translated;

    #[test]
    fn every_remark_has_a_message_that_agrees_with_the_simulations_english() {
        let [own, other] = [(3, 8), (1, 9)].map(|(count, of)| Ratio { count, of });
        let counts = Counted::ALL.iter().map(|what| Finding::Count(*what, own));
        let others = [
            Finding::SwingTiming(70),
            Finding::SwingTiming(-70),
            Finding::ServeTiming(40),
            Finding::ServeTiming(-40),
            Finding::WeakWing(Wing::Forehand, own, other),
            Finding::WeakWing(Wing::Backhand, own, other),
            Finding::LongestRally(12),
            Finding::NoSwingMet,
            Finding::NoBallHit,
            Finding::NoBallInPlay,
            Finding::NoServeToReturn,
        ];
        for each in counts.chain(others) {
            assert_eq!(finding(each), each.to_string());
            assert!(is_translated(|| finding(each)), "{each:?}");
        }
        for &each in Cure::ALL {
            assert_eq!(cure(each), each.words());
            assert!(is_translated(|| cure(each)), "{each:?}");
        }
    }
}
