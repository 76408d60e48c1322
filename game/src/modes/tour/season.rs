//! Where a career's season stands: the calendar, this week's events, and the news.

use glam::Vec2;
use sweetspot_tour::{Career, Offer, Rules};

use super::{page, words};
use crate::language::{decimal, named, say};
use crate::modes::cards::draw_tick;
use crate::ui::theme::{self, faded};
use crate::ui::{Area, Canvas, Type};

/// Once the week's draws are made: the tier that the person plays in, if any.
pub fn entered(career: &Career) -> Option<Option<usize>> {
    let is_in = career.event()?.entries().iter().any(|it| it.has_person());
    let event = career.tour().events().nth(career.event_index());
    Some(event.filter(|_| is_in).map(|(tier, _)| tier))
}

/// Of one of the week's events.
pub struct Card {
    pub area: Area,
    pub is_lit: bool,
    pub is_chosen: bool,
}

impl Card {
    /// With no `offer`, it is that of a week off.
    pub fn draw(&self, canvas: &mut Canvas, offer: Option<&Offer>, career: &Career, rules: &Rules) {
        let (ink, dim) = theme::inks(self.is_lit);
        canvas.rounded(self.area, 10.0, theme::ROW);
        let mut inside = self.area.inset(12.0, 4.0);
        if self.is_chosen {
            draw_tick(canvas, inside.end() - Vec2::splat(14.0));
        }
        let Some(offer) = offer else {
            return canvas.text(inside, &say!("tour-week-off"), Type::bold(18.0, ink));
        };
        let event = career.tour().events().find(|(tier, _)| *tier == offer.tier);
        let is_shut = !offer.is_open && event.is_none();
        let mut top = inside.cut_top(25.0);
        let tier = words::tier(offer.tier, rules).to_uppercase();
        canvas.text(top.cut_right(84.0), &tier, Type::bold(14.0, dim).right());
        let title = Type::bold(18.0, if is_shut { dim } else { ink });
        canvas.text(top, &words::event(&offer.title), title);
        inside.cut_right(if self.is_chosen { 32.0 } else { 0.0 });
        let place = [words::site(&offer.site), named("surface", &offer.surface)].join(words::DOT);
        canvas.text(inside.cut_top(18.0), &place, Type::plain(14.0, dim));
        let (state, colour) = match event.and_then(|(_, event)| event.champion()) {
            Some(champion) => (
                say!("tour-won-by", name = words::entry(champion)),
                page::GOLD,
            ),
            None if is_shut => (
                say!("tour-offer-shut", rank = offer.entry, points = offer.points),
                dim,
            ),
            None => (say!("tour-offer-open", points = offer.points), ink),
        };
        canvas.text(inside, &state, Type::plain(14.0, colour));
    }
}

/// A tile for each week in its surface's colour, with the points that the person won in it.
pub fn calendar(canvas: &mut Canvas, mut room: Area, career: &Career, rules: &Rules) {
    let (tour, table) = (career.tour(), &rules.table);
    let weeks = table.weeks.iter().map(|week| (&week.surface, week.worth));
    let width = room.size.x / (table.weeks.len() + 1) as f32;
    for (index, (surface, worth)) in weeks.chain([(&table.finals.surface, 1.0)]).enumerate() {
        let mut tile = room.cut_left(width).inset(2.5, 0.0);
        let (now, is_finals) = (
            tour.week().min(table.weeks.len()),
            index == table.weeks.len(),
        );
        if index == now {
            canvas.rounded(tile.inset(-2.5, -2.5), 9.0, theme::WHITE);
        }
        canvas.rounded(
            tile,
            7.0,
            faded(
                page::surface_colour(surface),
                if index < now { 0.4 } else { 1.0 },
            ),
        );
        let name = if is_finals {
            say!("tour-finals")
        } else {
            (index + 1).to_string()
        };
        canvas.text(
            tile.cut_top(tile.size.y * 0.56),
            &name,
            Type::bold(16.0, theme::WHITE).centred(),
        );
        let week = tour.weeks_gone() + index as i32 - now as i32;
        let (note, colour) = match career.own().awards.iter().find(|award| award.week == week) {
            Some(award) => (format!("+{}", award.points), theme::ACCENT),
            None if worth > 1.0 && index >= now => (
                format!("×{}", decimal(worth, usize::from(worth.fract() != 0.0))),
                theme::WHITE,
            ),
            None => continue,
        };
        tile.cut_bottom(4.0);
        canvas.text(tile, &note, Type::bold(13.0, colour).centred());
    }
}

/// The one line that matters most this week.
pub fn news(career: &Career, rules: &Rules) -> String {
    let (tour, own, rank) = (career.tour(), career.own(), career.rank());
    let expiring = career.expiring(rules);
    let next_tier = rules
        .table
        .tiers
        .iter()
        .enumerate()
        .find(|(_, tier)| tier.entry < rank);
    match (tour.retired(), next_tier) {
        _ if tour.is_week_over() && rank < own.last_rank => {
            say!("tour-news-up", was = own.last_rank, rank = rank)
        }
        _ if tour.is_week_over() && rank > own.last_rank => {
            say!("tour-news-down", was = own.last_rank, rank = rank)
        }
        ([best, ..], _) if tour.week() == 0 => say!("tour-news-retired", name = best),
        _ if expiring > 0 => say!("tour-news-expiring", points = expiring),
        (_, Some((index, tier))) => {
            let short =
                (tour.members()[tier.entry as usize - 1].points + 1).saturating_sub(own.points);
            say!(
                "tour-news-next-tier",
                points = short,
                tier = words::tier(index, rules)
            )
        }
        _ => say!("tour-news-finals"),
    }
}
