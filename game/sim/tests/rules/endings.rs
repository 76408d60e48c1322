//! Any tables that load give matches that end.

use proptest::prelude::*;
use sweetspot_sim::dice::Dice;
use sweetspot_sim::score::{Score, team_of};
use sweetspot_sim::tuning::{FinalSet, Format};
use sweetspot_sim::umpire::Call;
use sweetspot_sim::{Files, Match, Phase, Seat, Setup, Tuning};

use crate::modded;

/// The tables that a match reads.
const TABLES: [&str; 8] = [
    "ball", "racket", "surfaces", "contact", "strokes", "players", "cpu", "formats",
];

/// The range that ends a field's comment, as in `[m/s, 1 to 10]`.
fn range_in(comment: &str) -> Option<(f32, f32)> {
    let (low, high) = (comment.strip_suffix(']')?.rsplit(", ").next()?).split_once(" to ")?;
    Some((low.parse().ok()?, high.parse().ok()?))
}

/// A field's line with each number replaced: often by an end of its range, where trouble is likeliest.
fn redrawn(line: &str, (low, high): (f32, f32), dice: &mut Dice) -> String {
    let (name, values) = line.split_once(':').unwrap();
    let pieces = values.split_inclusive(['(', '[', ')', ']', ',']);
    let values = pieces.map(|piece| {
        let (number, mark) = piece.split_at(piece.len() - 1);
        if number.trim().parse::<f32>().is_err() {
            return piece.to_owned();
        }
        let anywhere = dice.between(low, high);
        let is_count = !number.contains(['.', 'e']) && high - low >= 1.0;
        let anywhere = if is_count { anywhere.round() } else { anywhere };
        let value = [low, high, anywhere][dice.seed() as usize % 3];
        format!(" {}{mark}", value.clamp(low, high))
    });
    format!("{name}:{}", values.collect::<String>())
}

/// The shipped tables with `share` of their fields redrawn, less the changes that are refused.
fn any_tuning(share: f32, dice: &mut Dice) -> Tuning {
    let shipped = TABLES.map(|table| {
        let path = Files::checkout().resolve(format!("data/tuning/{table}.ron"));
        let text = std::fs::read_to_string(path).unwrap();
        Vec::from_iter(text.lines().map(|line| line.trim().to_owned()))
    });
    let mut changed = shipped.clone();
    for lines in &mut changed {
        let mut comment = String::new();
        for line in lines {
            if let Some(words) = line.strip_prefix("//") {
                comment += words;
            } else if let Some(range) = range_in(&std::mem::take(&mut comment))
                && dice.chance(share)
            {
                *line = redrawn(line, range, dice);
            }
        }
    }
    loop {
        let texts = changed.each_ref().map(|lines| lines.join("\n"));
        let files = Vec::from_iter(TABLES.into_iter().zip(texts.iter().map(String::as_bytes)));
        let problems = match modded(&files) {
            Ok(tuning) => return tuning,
            Err(problems) => problems.0,
        };
        for problem in problems {
            let is_blamed = |table: &&str| problem.file.ends_with(&format!("{table}.ron"));
            let table = TABLES.iter().position(is_blamed).unwrap();
            let (lines, before) = (&mut changed[table], &shipped[table]);
            let edited = (0..lines.len()).filter(|at| lines[*at] != before[*at]);
            if let Some(at) = edited.min_by_key(|at| (at + 1).abs_diff(problem.line)) {
                lines[at].clone_from(&before[at]);
            }
        }
    }
}

/// Plays a match to its end. No point may outlast the limits that its tables set.
fn played_out(setup: Setup, tuning: &Tuning) -> Match {
    let pauses = &tuning.formats.pauses;
    let longest_hit = pauses.serve_clock + 2.0 * pauses.longest_shot + pauses.longest_changeover;
    let mut game = Match::new(setup, tuning).unwrap();
    let mut last_news = 0.0;
    let progress = |game: &Match| {
        let second_serve = game.umpire().is_second_serve();
        (game.hits().len(), second_serve, game.history().len())
    };
    while game.phase() != Phase::MatchOver {
        let before = progress(&game);
        game.step(&[], tuning);
        if progress(&game) != before {
            last_news = game.seconds();
        }
        let waited = (game.seconds() - last_news) as f32;
        assert!(waited < longest_hit + 40.0, "stuck in {:?}", game.phase());
        assert!(game.hits().len() <= pauses.most_hits as usize + 2);
        assert!(game.ball().is_finite(), "{:?}", game.ball());
        assert!(
            game.players()
                .iter()
                .all(|player| player.position.is_finite())
        );
    }
    game
}

fn experts_under(tables: &[(&str, &str)]) -> Match {
    let files = Vec::from_iter(tables.iter().map(|(name, text)| (*name, text.as_bytes())));
    let tuning = modded(&files).unwrap();
    let seats = vec![Seat::cpu("expert", "counterpuncher"); 2];
    played_out(
        Setup::new(seats, "quick", "hard", 1, &tuning).unwrap(),
        &tuning,
    )
}

proptest! {
    #![proptest_config(crate::seeded(40))]

    #[test]
    fn a_match_ends_under_any_tables_that_load(seed: u64, doubles: bool, share in prop::sample::select(vec![0.02_f32, 0.1, 0.3, 1.0])) {
        let mut dice = Dice::new(seed, 0);
        let tuning = any_tuning(share, &mut dice);
        prop_assert_ne!(&tuning, &Tuning::shipped().unwrap());
        let mut any = |names: Vec<&str>| names[dice.seed() as usize % names.len()].to_owned();
        let surface = any(tuning.surfaces.names().collect());
        let seats = (0..if doubles { 4 } else { 2 }).map(|_| {
            Seat::cpu(&any(tuning.cpu.levels.names().collect()), &any(tuning.cpu.styles.names().collect()))
        });
        let mut setup = Setup::new(seats.collect(), "quick", &surface, seed, &tuning).unwrap();
        // Long formats only take longer, and the next test covers them.
        setup.format = Format::standard(1, 1);
        prop_assert!(played_out(setup, &tuning).score().winner().is_some());
    }

    #[test]
    fn any_format_ends_however_level_the_score_is_kept(sets in 0_u32..5, games in 1_u32..=12, tiebreak_at in 0_u32..=12, no_ad: bool, final_set in 0_usize..5, by_serve: bool) {
        let mut format = Format::standard(2 * sets + 1, games);
        (format.tiebreak_at, format.no_ad) = (tiebreak_at.max(games - 1), no_ad);
        format.final_set = FinalSet::NAMES[final_set].1;
        let mut score = Score::new(format, false, 0);
        for _ in 0..100_000 {
            let ahead = |team: usize| (score.points()[team], score.games()[team], score.sets_won(team));
            score.award(if by_serve { team_of(score.server()) } else { usize::from(ahead(0) > ahead(1)) });
        }
        prop_assert!(score.winner().is_some());
    }
}

#[test]
fn a_match_in_which_no_serve_can_land_ends_at_the_longest_tie() {
    let long = "(depth: (11.8, 11.8, 11.8), spread: 0)";
    let strokes = format!("(serve_flat: {long}, serve_slice: {long}, serve_kick: {long})");
    let game = experts_under(&[("strokes", &strokes)]);
    assert!(
        game.history()
            .iter()
            .all(|point| point.call == Call::DoubleFault)
    );
    assert_eq!(game.score().sets()[0].tiebreak, Some([100, 101]));
}

#[test]
fn a_rally_that_nobody_can_lose_ends_at_the_most_hits() {
    let cpu = "(levels: {\"expert\": (run_speed: 10, agility: 1, timing_error: 0, footwork_error: 0, \
        scatter: 0.5, strength: 0.6, daring: 0.2)})";
    let game = experts_under(&[("cpu", cpu), ("formats", "(pauses: (most_hits: 20))")]);
    let cut_short = game.history().iter().filter(|point| point.hits.len() == 21);
    assert!(cut_short.count() > game.history().len() / 2);
}
