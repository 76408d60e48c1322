//! Starts matches and takes them away again.

use std::time::Duration;

use sweetspot_sim::center::Order;
use sweetspot_sim::score::team_of;
use sweetspot_sim::{Event, Lineup, Match, Seat, Setup};

use super::court::Court;
use super::referee::Referee;
use super::understudies::Understudies;
use super::{Host, Note, Witness};
use crate::message::{MatchId, Seated, ToClient};
use crate::{Absence, Who};

impl Host {
    pub(super) fn run_single_court(&mut self, now: Duration) {
        if self.offer.venue.single_court().is_none() {
            return;
        }
        match self.courts.get(&0).map(|court| court.over) {
            Some(None) => self.start_asked = false,
            Some(Some(over)) if self.is_time_to_clear(now, over) => self.free_court(0),
            Some(_) => {}
            None => {
                if let Some((people, court)) = self.gathered().zip(self.offer.venue.single_court())
                {
                    let lineup = self.lineup(&court.seat(&people), &court.setup.seats);
                    let setup = lineup.setup(&court.setup, self.seeds.seed());
                    self.start_match(now, 0, self.as_planned(setup), Seated::of(&lineup));
                }
            }
        }
    }

    pub(super) fn run_center(&mut self, now: Duration, seconds: f32, witness: &mut Witness) {
        let Some(mut club) = self.club.take() else {
            return;
        };
        for order in club.center.step(seconds, &self.tuning.center.gates) {
            match order {
                Order::Start { court, seats } => {
                    let people: Vec<_> = seats.iter().map(|id| id.map(Who::of)).collect();
                    people
                        .iter()
                        .flatten()
                        .for_each(|who| club.lose_sight_of(*who));
                    let meet_people = people.iter().any(Option::is_some);
                    let seed = self.seeds.seed();
                    let mut understudies = Understudies::new(self.players_in_use(court), seed);
                    let cpus = club.grounds.cpus(court, meet_people);
                    let keeps_style = meet_people && club.grounds.keeps_style;
                    let cpu = |seat: usize| {
                        understudies.cast(&cpus[seat % cpus.len()], keeps_style, &self.tuning)
                    };
                    let lineup = Lineup::new(&people, |who| self.members.seat(who), cpu);
                    let setup = lineup.setup(&club.grounds.courts[court].1, seed);
                    club.center.introduce(court, &setup.seats);
                    self.start_match(now, court as u8, setup, Seated::of(&lineup));
                }
                Order::Forfeit { court, team } => {
                    if let Some(played) = self.courts.get_mut(&(court as u8)) {
                        let mut watch =
                            |game: &Match, events: &[Event]| witness(court, game, events);
                        let seat = club
                            .leavers
                            .iter()
                            .find_map(|who| played.referee.seated.seat_of(*who));
                        played
                            .referee
                            .forfeit(seat.unwrap_or(team), Absence::Left, &mut watch);
                        played.broadcast(now, &mut self.members, &mut self.notes, &self.tuning);
                    }
                }
                Order::Stop { court, people } => {
                    people
                        .into_iter()
                        .for_each(|id| club.come_out(now, Who::of(id), court));
                    self.free_court(court as u8);
                }
            }
        }
        club.leavers.clear();
        club.broadcast(now, &mut self.members);
        self.club = Some(club);
    }

    /// Those of the roster whom people here play as, or who are on any court but `court`.
    pub(super) fn players_in_use(&self, court: usize) -> Vec<String> {
        let people = (self.members.people()).filter_map(|(who, _)| self.members.seat(who));
        let others = (self.courts.iter()).filter(|(other, _)| usize::from(**other) != court);
        let seats = others.flat_map(|(_, other)| &other.referee.game.setup().seats);
        (seats.map(|seat| seat.player.clone()))
            .chain(people.map(|seat| seat.player))
            .collect()
    }

    fn lineup(&self, people: &[Option<Who>], cpus: &[Seat]) -> Lineup<Who> {
        let person = |who| self.members.seat(who);
        Lineup::new(people, person, |seat| cpus[seat % cpus.len()].clone())
    }

    pub(super) fn start_match(&mut self, now: Duration, court: u8, setup: Setup, seated: Seated) {
        self.matches = self.matches.wrapping_add(1);
        let id = MatchId {
            court,
            number: self.matches,
        };
        let teams = [0, 1].map(|team| team_name(&setup, team));
        // The server has tried the offer's setup before it opened.
        let Ok(referee) = Referee::new(now, id, setup, seated, &self.tuning) else {
            return;
        };
        self.members
            .tell_ready(&ToClient::Match(Box::new(referee.snapshot())));
        self.courts.insert(court, Court::new(referee));
        self.notes.push(Note::Started {
            court: court.into(),
            teams,
        });
    }

    pub(super) fn free_court(&mut self, court: u8) {
        self.courts.remove(&court);
        self.members.tell_ready(&ToClient::CourtFree(court));
    }
}

pub(super) fn team_name(setup: &Setup, team: usize) -> String {
    let seats = setup.seats.iter().enumerate();
    let own = seats.filter(|(seat, _)| team_of(*seat) == team);
    own.map(|(_, seat)| &seat.name[..])
        .collect::<Vec<_>>()
        .join(" and ")
}
