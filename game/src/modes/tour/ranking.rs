//! The ranking, with a card for the player in focus.

use sweetspot_sim::looks::Looks;
use sweetspot_tour::{Career, Rules};

use super::contest::Running;
use super::hub::Hub;
use super::list::{Column, List};
use super::page::{self, GAP, NOTE};
use super::preview::in_a_line;
use super::{Screen, Step};
use crate::input::Nav;
use crate::runtime::Runtime;
use crate::ui::{Area, Canvas, Type, capitalised, theme};

const COLUMNS: [Column; 7] = [
    ("No.", 0.95, true),
    ("", 0.9, false),
    ("Player", 3.6, false),
    ("Age", 1.1, true),
    ("Best on", 1.4, false),
    ("Points", 1.5, true),
    ("Head to head", 2.2, true),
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
    let best = capitalised(member.speciality.as_deref().unwrap_or_default());
    let cells = vec![
        rank.to_string(),
        moved,
        member.name().into(),
        member.age.to_string(),
        best,
        member.points.to_string(),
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
    page::title(canvas, &mut head, member.name(), &in_a_line(&player));
    let last = match member.is_person() {
        true => (career.best_rank().to_string(), "Best rank"),
        false => (format!("{won}-{lost}"), "Head to head"),
    };
    page::tiles(
        canvas,
        &mut room,
        &[
            ((place + 1).to_string(), "Rank"),
            (member.titles.to_string(), "Titles"),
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
        if member.is_person() {
            "Your last matches"
        } else {
            "Your meetings"
        },
    );
    if meetings.is_empty() {
        canvas.text(room.cut_top(24.0), "None yet.", NOTE);
    }
    for meeting in meetings.into_iter().take((room.size.y / 24.0) as usize) {
        let mut row = room.cut_top(24.0);
        let (verb, colour) = if meeting.won {
            ("Won", theme::ACCENT)
        } else {
            ("Lost", theme::MUTED)
        };
        canvas.text(
            row.cut_right(150.0),
            &format!("{verb} {}", meeting.score),
            Type::bold(15.0, colour).right(),
        );
        canvas.text(
            row,
            if member.is_person() {
                &meeting.opponent
            } else {
                &meeting.event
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
        let (mut whole, table) = (page::whole(canvas), &rules.table.ranking);
        let room = page::panel(canvas, whole.cut_right(420.0));
        let seat = running.seat(
            &career.tour().members()[self.list.focus].player(),
            rules,
            runtime,
        );
        let outfit = runtime.outfit(0, &seat);
        let looks = outfit.looks(runtime.wardrobe.features_of(&outfit));
        card(canvas, room, career, self.list.focus, &looks);
        whole.cut_right(GAP);
        let mut room = page::panel(canvas, whole);
        let about = format!(
            "The best {} results of the last {} weeks",
            table.counted, table.lasts
        );
        page::title(canvas, &mut room, "Ranking", &about);
        let players = career.tour().members().len();
        self.list
            .draw(canvas, room, &COLUMNS, players, |place| line(career, place));
        page::reading_hints(canvas, &runtime.input, None);
    }
}
