//! Passes speech on to the screens that are near enough to hear it.

use glam::Vec3;

use super::Host;
use crate::Who;
use crate::limits::EARSHOT;
use crate::message::ToClient;
use crate::transport::Delivery;
use crate::voice::COURTSIDE;

impl Host {
    /// In the sport center's scene, or in the space of the one court.
    fn whereabouts(&self, who: Who) -> Vec3 {
        let playing = self.courts.iter().find_map(|(number, court)| {
            let seat = court.referee.seated.seat_of(who)?;
            let feet = court.referee.game.players().get(seat)?.position;
            let center = self.offer.venue.center();
            let site = center.and_then(|center| center.courts.get(usize::from(*number)));
            Some(site.map_or(feet, |(placement, _)| placement.transform_point3(feet)))
        });
        playing
            .or_else(|| self.club.as_ref()?.position(who))
            .unwrap_or(COURTSIDE)
    }

    pub(super) fn relay_voice(&mut self, speaker: Who, number: u16, opus: Vec<u8>) {
        let from = self.whereabouts(speaker);
        let in_earshot = |screen: &u16| {
            // A screen with nobody at it listens from where a first person would be.
            let people = self.members.all[screen].people.len().max(1) as u8;
            let mut ears = (0..people).map(|index| {
                self.whereabouts(Who {
                    screen: *screen,
                    index,
                })
            });
            *screen != speaker.screen && ears.any(|ear| ear.distance(from) <= EARSHOT)
        };
        let listeners: Vec<_> = self
            .members
            .ready()
            .into_iter()
            .filter(in_earshot)
            .collect();
        let message = ToClient::Voice {
            speaker,
            from,
            number,
            opus,
        };
        for screen in listeners {
            self.members.send(screen, Delivery::Loose, &message);
        }
    }
}
