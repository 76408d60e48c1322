//! The ranking, with a card for the player in focus.

use sweetspot_sim::looks::Looks;
use sweetspot_tour::{Career, Rules};

use super::contest::Running;
use super::hub::Hub;
use super::list::{Column, List};
use super::page::{self, GAP, NOTE};
use super::preview::in_a_line;
use super::{Screen, Step, words};
use crate::input::Nav;
use crate::language::{message, named, say, thousands};
use crate::runtime::Runtime;
use crate::ui::{Area, Canvas, Type, theme};

const COLUMNS: [Column; 7] = [
    (Some(message!("tour-column-number")), 0.95, true),
    (None, 0.9, false),
    (Some(message!("tour-column-player")), 3.6, false),
    (Some(message!("tour-column-age")), 1.1, true),
    (Some(message!("tour-column-best-on")), 1.4, false),
    (Some(message!("tour-points")), 1.5, true),
    (Some(message!("tour-head-to-head")), 2.2, true),
];

pub(super) struct Ranking {
    /// To go back to.
    hub: Hub,
    list: List,
}

impl Ranking {
    pub fn new(career: &Career, hub: Hub) -> Self {
        Self {
            hub,
            list: List::at(career.rank() as usize - 1),
        }
    }
}

fn line(career: &Career, place: usize) -> (Vec<String>, bool) {
    let (member, rank) = (&career.tour().members()[place], place as u32 + 1);
    let moved = match member.last_rank {
        0 => String::new(),
        was if was > rank => format!("▲{}", was - rank),
        was if was < rank => format!("▼{}", rank - was),
        _ => String::new(),
    };
    let met = match career.head_to_head(member.id()) {
        [0, 0] => String::new(),
        [won, lost] => format!("{won}-{lost}"),
    };
    let best = member
        .speciality
        .as_ref()
        .map_or(String::new(), |it| named("surface", it));
    let cells = vec![
        rank.to_string(),
        moved,
        member.name().into(),
        member.age.to_string(),
        best,
        thousands(member.points.into()),
        met,
    ];
    (cells, member.is_person())
}

fn card(canvas: &mut Canvas, mut room: Area, career: &Career, place: usize, looks: &Looks) {
    let member = &career.tour().members()[place];
    let (player, [won, lost]) = (member.player(), career.head_to_head(member.id()));
    let mut head = room.cut_top(78.0);
    canvas.portrait(head.cut_left(66.0).cut_top(66.0), looks);
    head.cut_left(12.0);
    page::title(canvas, &mut head, member.name(), &in_a_line(&player, looks));
    let last = match member.is_person() {
        true => (career.best_rank().to_string(), say!("tour-best-rank")),
        false => (format!("{won}-{lost}"), say!("tour-head-to-head")),
    };
    page::tiles(
        canvas,
        &mut room,
        &[
            ((place + 1).to_string(), say!("tour-rank")),
            (member.titles.to_string(), say!("tour-titles")),
            last,
        ],
    );
    page::traits(
        canvas,
        &mut room,
        player.talent.traits,
        player.talent.traits,
        28.0,
    );
    room.cut_top(10.0);
    let is_theirs = |id| member.is_person() || id == member.id();
    let meetings = Vec::from_iter(
        career
            .meetings()
            .iter()
            .rev()
            .filter(|it| is_theirs(it.opponent_id)),
    );
    page::heading(
        canvas,
        &mut room,
        &if member.is_person() {
            say!("tour-last-matches")
        } else {
            say!("tour-meetings")
        },
    );
    if meetings.is_empty() {
        canvas.text(room.cut_top(24.0), &say!("tour-none-yet"), NOTE);
    }
    for meeting in meetings.into_iter().take((room.size.y / 24.0) as usize) {
        let mut row = room.cut_top(24.0);
        let colour = if meeting.won {
            theme::ACCENT
        } else {
            theme::MUTED
        };
        canvas.text(
            row.cut_right(190.0),
            &words::result(meeting.won, &meeting.score),
            Type::bold(15.0, colour).right(),
        );
        canvas.text(
            row,
            &if member.is_person() {
                meeting.opponent.clone()
            } else {
                words::event(&meeting.event)
            },
            NOTE,
        );
    }
}

impl Screen for Ranking {
    fn update(&mut self, running: &mut Running, _: &Rules, runtime: &mut Runtime) -> Step {
        let players = running
            .career()
            .map_or(0, |career| career.tour().members().len());
        self.list.read(players, &runtime.input);
        match runtime.input.navigated(Nav::Back) {
            true => Step::to(std::mem::take(&mut self.hub)),
            false => Step::Stay,
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, running: &Running, rules: &Rules, runtime: &Runtime) {
        let Some(career) = running.career() else {
            return;
        };
        canvas.dim();
        let (mut whole, table) = (page::whole(canvas), &rules.table.ranking);
        let room = page::panel(canvas, whole.cut_right(420.0));
        let player = career.tour().members()[self.list.focus].player();
        let looks = running.looks(&player, rules, runtime);
        card(canvas, room, career, self.list.focus, &looks);
        whole.cut_right(GAP);
        let mut room = page::panel(canvas, whole);
        let about = say!(
            "tour-ranking-about",
            results = table.counted,
            weeks = table.lasts
        );
        page::title(canvas, &mut room, &say!("tour-ranking"), &about);
        let players = career.tour().members().len();
        self.list
            .draw(canvas, room, &COLUMNS, players, |place| line(career, place));
        page::reading_hints(canvas, &runtime.input, None);
    }
}
