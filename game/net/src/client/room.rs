//! A screen's part in the room: ready marks, phrases, news, and the host's say.

use std::time::Duration;

use super::Client;
use crate::limits::MOST_PEOPLE_PER_SCREEN;
use crate::message::ToHost;
use crate::person::tidy_name;
use crate::transport::Delivery;
use crate::{Bracket, Change, Happening, News, Phrase, Presence};

/// News kept for a screen that does not collect it.
const MOST_NEWS: usize = 64;

impl Client {
    /// How this screen stands, as the host last said.
    pub fn presence(&self) -> Option<&Presence> {
        self.roster.presence(self.screen?)
    }

    /// Between the host and any screen.
    pub fn ping_of(&self, screen: u16) -> Option<Duration> {
        let (_, millis) = self.pings.iter().find(|(other, _)| *other == screen)?;
        Some(Duration::from_millis((*millis).into()))
    }

    /// Whether the host's sport center is given over to tournaments.
    pub fn is_tournament(&self) -> bool {
        self.is_tournament
    }

    /// The tournament that is being played, or the last.
    pub fn bracket(&self) -> Option<&Bracket> {
        self.bracket.as_ref()
    }

    /// Whether anyone here is in a match that is not over, or still in a tournament.
    pub fn has_seat(&self) -> bool {
        let mut replicas = self.courts.values();
        replicas.any(|it| it.is_playing() && it.game().score().winner().is_none())
            || (self.bracket().zip(self.screen)).is_some_and(|(it, screen)| it.awaits(screen))
    }

    /// Says whether the people here are ready to play.
    pub fn mark(&mut self, is_ready: bool) {
        self.tell(ToHost::Mark(is_ready));
    }

    /// Has a person on this couch say something to everyone.
    pub fn say_phrase(&mut self, index: u8, phrase: Phrase) {
        self.tell(ToHost::Phrase(index, phrase));
    }

    /// Sends a screen away for good. Only the host's own screen is heeded.
    pub fn remove(&mut self, screen: u16) {
        self.tell(ToHost::Remove(screen));
    }

    /// Only the host's own screen is heeded.
    pub fn change(&mut self, change: Change) {
        self.tell(ToHost::Change(change));
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    fn tell(&mut self, message: ToHost) {
        self.outbox.push((Delivery::Reliable, message));
    }

    pub(crate) fn hear_news(&mut self, mut news: News) {
        news.names.truncate(MOST_PEOPLE_PER_SCREEN);
        (news.names.iter_mut()).for_each(|name| *name = tidy_name(name));
        if let Happening::Forfeited(court, why) = news.what
            && let Some(replica) = self.courts.get_mut(&court)
        {
            replica.game.explain_forfeit(why.name());
        }
        if self.news.len() < MOST_NEWS {
            self.news.push(news);
        }
    }
}
