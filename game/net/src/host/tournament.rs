//! A knockout on the sport center's courts, one round at a time.

use std::time::Duration;

use sweetspot_sim::{Lineup, Match, Seat, Setup};
use sweetspot_tour::draw::Outcome;

use super::understudies::Understudies;
use super::{Host, HostedCenter, Note};
use crate::bracket::Sheet;
use crate::limits::{DRAW_SIZES, MOST_ENTRANTS};
use crate::message::{Seated, ToClient};
use crate::{Bracket, Who};

/// The draw is shown for this long before each round...
const INTERVAL: Duration = Duration::from_secs(8);
/// ...or for up to this long, while someone who plays in it is reading results.
const LONGEST_INTERVAL: Duration = Duration::from_secs(30);
/// Ticks of an unseen match in one update: few enough to keep nobody's packets waiting.
const UNSEEN_TICKS: usize = 480;

/// Singles for the people in the game, in place of the sport center's gates.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct HostedTournament {
    /// The draw has at least so many lines: 4, 8 or 16. CPUs take those that people leave.
    pub entries: u8,
    /// How many people to wait for; with none, it starts when all are ready or the host says so.
    pub wait: Option<u8>,
}

impl HostedTournament {
    pub fn new(wait: Option<u8>) -> Self {
        let entries = DRAW_SIZES[0];
        Self { entries, wait }
    }
}

pub(super) struct Tournament {
    pub bracket: Bracket,
    /// By entry.
    seats: Vec<Seat>,
    /// The round that is being played, once its interval is over.
    begun: Option<usize>,
    /// When the last match left its court.
    idle_since: Duration,
    /// CPUs' matches that no person waits on a court for, by fixture. They are played out at once.
    unseen: Vec<(usize, Match)>,
    over: Option<Duration>,
    told: Option<Sheet>,
}

impl Tournament {
    fn people_of(&self, fixture: usize) -> [Option<Who>; 2] {
        let sides = self.bracket.draw().sides(fixture);
        sides.map(|entry| self.bracket.entrants()[entry?].1)
    }

    fn has_person(&self, fixture: usize) -> bool {
        self.people_of(fixture) != [None; 2]
    }

    fn is_under_way(&self, fixture: usize) -> bool {
        (self.bracket.sheet.courts.iter()).any(|(_, other)| usize::from(*other) == fixture)
            || self.unseen.iter().any(|(other, _)| *other == fixture)
    }

    fn decide(&mut self, fixture: usize, game: &Match, notes: &mut Vec<Note>) {
        let Some(outcome) = Outcome::of_match(game) else {
            return;
        };
        let (side, score) = match outcome.retired {
            true => (outcome.winner, "by forfeit".into()),
            false => (outcome.winner, outcome.score.clone()),
        };
        if self.bracket.enter(fixture, outcome) {
            let name = |seat: usize| game.setup().seats[seat].name.clone();
            notes.push(Note::Decided {
                winner: name(side),
                loser: name(1 - side),
                score,
            });
            let champion = self.bracket.champion();
            notes.extend(champion.map(|name| Note::Champion { name: name.into() }));
        }
    }
}

impl Host {
    pub(super) fn run_tournament(&mut self, now: Duration) {
        if self.offer.venue.tournament().is_none() {
            return;
        }
        let may_draw = match self.tournament.as_ref().map(|last| last.over) {
            Some(Some(over)) => self.courts.is_empty() && self.is_time_to_clear(now, over),
            Some(None) => false,
            None => true,
        };
        if may_draw && let Some(people) = self.gathered() {
            self.tournament = self.make_draw(now, people);
        }
        let Some(mut tournament) = self.tournament.take() else {
            return;
        };
        self.take_results(now, &mut tournament);
        self.play_round(now, &mut tournament);
        if tournament.over.is_none() {
            self.start_asked = false;
            tournament.over = tournament.bracket.champion().map(|_| now);
        }
        if tournament.told.as_ref() != Some(&tournament.bracket.sheet) {
            let sheet = tournament.told.insert(tournament.bracket.sheet.clone());
            self.members.tell_ready(&ToClient::Bracket(sheet.clone()));
        }
        self.tournament = Some(tournament);
    }

    /// People are the seeds, in an order drawn by lot, so they meet each other as late as can be.
    fn make_draw(&mut self, now: Duration, mut people: Vec<Who>) -> Option<Tournament> {
        people.truncate(MOST_ENTRANTS);
        people.sort_by_cached_key(|_| self.seeds.seed());
        let lines = people.len().max(self.plan.entries.into());
        let mut lines = vec![None; lines.next_power_of_two()];
        (lines.iter_mut().zip(people)).for_each(|(line, who)| *line = Some(who));
        let (center, seed) = (self.offer.venue.center()?, self.seeds.seed());
        let mut understudies = Understudies::new(self.players_in_use(0), seed);
        let cpu = |line: usize| {
            let court = (seed as u8 as usize + line) % center.courts.len();
            let wanted = &center.cpus(court, true)[0];
            understudies.cast(wanted, center.keeps_style, &self.tuning)
        };
        let lineup = Lineup::new(&lines, |who| self.members.seat(who), cpu);
        let entrants = lineup.iter().map(|(seat, who)| (seat.name.clone(), who));
        let bracket = Bracket::of(Sheet {
            seed,
            entrants: entrants.collect(),
            outcomes: Vec::new(),
            courts: Vec::new(),
            starts_in: None,
        })?;
        self.notes.push(Note::Drawn {
            people: lines.iter().flatten().count(),
            entries: lines.len(),
        });
        Some(Tournament {
            bracket,
            seats: lineup.seats(),
            begun: None,
            idle_since: now,
            unseen: Vec::new(),
            over: None,
            told: None,
        })
    }

    fn take_results(&mut self, now: Duration, tournament: &mut Tournament) {
        let lap = Duration::from_secs_f32(self.tuning.center.gates.lap_of_honour);
        let due = tournament.bracket.draw().due();
        let people_play = due.iter().any(|fixture| tournament.has_person(*fixture));
        for (number, fixture) in tournament.bracket.sheet.courts.clone() {
            tournament.idle_since = now;
            let Some(court) = self.courts.get(&number) else {
                continue;
            };
            let game = &court.referee.game;
            tournament.decide(fixture.into(), game, &mut self.notes);
            match court.over {
                Some(over) if now > over + lap => {}
                None if !people_play => tournament.unseen.push((fixture.into(), game.clone())),
                _ => continue,
            }
            (tournament.bracket.sheet.courts).retain(|(other, _)| *other != number);
            self.free_court(number);
        }
        if let Some((fixture, mut game)) = tournament.unseen.pop() {
            for _ in 0..UNSEEN_TICKS {
                game.step(&[], &self.tuning);
            }
            tournament.idle_since = now;
            tournament.decide(fixture, &game, &mut self.notes);
            let goes_on = game.score().winner().is_none();
            tournament.unseen.extend(goes_on.then_some((fixture, game)));
        }
    }

    fn play_round(&mut self, now: Duration, tournament: &mut Tournament) {
        let mut due = tournament.bracket.draw().due();
        let round = (due.first()).map(|it| tournament.bracket.draw().fixtures()[*it].round);
        let people = due.iter().flat_map(|it| tournament.people_of(*it));
        let members = Vec::from_iter(
            people
                .flatten()
                .map(|who| self.members.all.get(&who.screen)),
        );
        let interval = match members.iter().flatten().any(|member| member.busy) {
            true => LONGEST_INTERVAL,
            false => INTERVAL,
        };
        let people_play = !members.is_empty();
        let left = (tournament.idle_since + interval).saturating_sub(now);
        if left.is_zero() || !people_play {
            tournament.begun = round;
        }
        let has_begun = tournament.begun == round;
        let seconds = left.as_secs_f32().ceil() as u8;
        tournament.bracket.sheet.starts_in =
            (!has_begun && self.courts.is_empty()).then_some(seconds);

        due.retain(|fixture| !tournament.is_under_way(*fixture));
        due.sort_by_key(|fixture| !tournament.has_person(*fixture));
        for fixture in due {
            let is_gone =
                |who: &Option<Who>| who.is_some_and(|it| self.members.person(it).is_none());
            let absent = tournament.people_of(fixture).iter().position(is_gone);
            if absent.is_some() || !people_play {
                self.play_unseen(tournament, fixture, absent);
            } else if has_begun {
                self.put_on_court(now, tournament, fixture);
            }
        }
    }

    fn setup_of(&mut self, tournament: &Tournament, fixture: usize, court: usize) -> Option<Setup> {
        let pair = tournament.bracket.draw().pair(fixture)?;
        let seats = pair.map(|entry| (tournament.seats[entry].clone(), None::<Who>));
        let (_, court) = self.offer.venue.center()?.courts.get(court)?;
        let setup = Lineup::of(seats.into()).setup(court, self.seeds.seed());
        Some(self.as_planned(setup))
    }

    /// It is a walkover if one side is `absent`.
    fn play_unseen(&mut self, tournament: &mut Tournament, fixture: usize, absent: Option<usize>) {
        let setup = self.setup_of(tournament, fixture, 0);
        if let Some(mut game) = setup.and_then(|setup| Match::new(setup, &self.tuning).ok()) {
            if let Some(side) = absent {
                game.forfeit(side);
            }
            tournament.unseen.push((fixture, game));
        }
    }

    /// With no court free, the fixture waits for one.
    fn put_on_court(&mut self, now: Duration, tournament: &mut Tournament, fixture: usize) {
        let show_courts_first = |center: &HostedCenter| {
            let sites = (0..).zip(&center.layout.courts);
            let free = sites.filter(|(court, _)| !self.courts.contains_key(court));
            Some(free.min_by_key(|(_, site)| !site.kept_for_people)?.0)
        };
        let Some(court) = self.offer.venue.center().and_then(show_courts_first) else {
            return;
        };
        if let Some(setup) = self.setup_of(tournament, fixture, court.into()) {
            let [one, other] = tournament.people_of(fixture);
            self.start_match(now, court, setup, Seated([one, other, None, None]));
            (tournament.bracket.sheet.courts).push((court, fixture as u8));
        }
    }
}
