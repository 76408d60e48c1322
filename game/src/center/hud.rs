//! What someone on foot is told: what a gate offers, who is who, and the board of wins.

use glam::{Vec2, Vec3};
use sweetspot_sim::center::{Board, CourtStatus, Status, Use};

use super::walker::OnFoot;
use super::{Grounds, Stranger, words};
use crate::court::View;
use crate::input::Action;
use crate::language::say;
use crate::runtime::Runtime;
use crate::ui::{Area, Canvas, PlayerCard, Type, theme};

/// Metres after which someone knows how to walk.
const PRACTISED: f32 = 25.0;
/// A name is shown this high over the feet, out to this distance.
const NAME_TAG: (f32, f32) = (2.15, 45.0);
/// The roster are named only this near, since from afar their names would hang on fences.
const PROS_NAMED: f32 = 10.0;
const BOARD_ROWS: usize = 5;
const BOARD_WIDTH: f32 = 270.0;
const ROW: f32 = 24.0;

impl Grounds {
    /// Draws on the views of people on foot. The matches' own HUD is [`crate::court::hud::draw`].
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        runtime: &Runtime,
        status: &Status,
        strangers: &[Stranger],
    ) {
        let on_foot = || self.walkers.iter().filter(|walker| walker.court.is_none());
        for walker in self.walkers.iter().filter(|walker| walker.is_roaming()) {
            let mut views = runtime.views.all().iter();
            let Some(view) = views.find(|view| view.people.contains(&walker.person)) else {
                continue;
            };
            canvas.within(view.share, |canvas| {
                for other in on_foot().filter(|other| other.id != walker.id) {
                    let name = runtime.settings.players[other.person].shown_name(other.person);
                    name_tag(canvas, view, &name, other.position);
                }
                let pros = self.pros.shown();
                let pros = pros.filter(|pro| pro.position.distance(walker.position) < PROS_NAMED);
                for other in strangers.iter().chain(pros) {
                    name_tag(canvas, view, &other.name, other.position);
                }
                board(canvas, &status.board);
                self.prompt(canvas, runtime, status, walker);
            });
        }
    }

    fn prompt(&self, canvas: &mut Canvas, runtime: &Runtime, status: &Status, walker: &OnFoot) {
        let (size, input) = (canvas.area().size, &runtime.input);
        let key = |action, text: String| (input.glyph(walker.person, action), text);
        if walker.way_out.is_some() {
            canvas.hints(size.y - 10.0, &[key(Action::Topspin, say!("hud-skip"))]);
            return;
        }
        let reach = runtime.tuning.center.gates.reach;
        let near = self.survey.layout.court_at(walker.position, reach);
        let queued = status.queue_of(walker.id);
        if let Some(pro) = self
            .pro_near(walker.position, runtime)
            .filter(|_| queued.is_none())
        {
            let top = canvas.hints(
                size.y - 10.0,
                &[key(Action::Topspin, say!("center-challenge"))],
            );
            let about = PlayerCard::of(pro, &runtime.tuning).about;
            let text = say!("center-pro", name = &pro.name, about = about);
            let centre = Vec2::new(size.x / 2.0, top - 22.0);
            canvas.pill(centre, &text, Type::bold(19.0, theme::WHITE), theme::PANEL);
            return;
        }
        let Some((number, court)) =
            (near.or(queued)).and_then(|number| Some((number, status.courts.get(number)?)))
        else {
            if walker.walked < PRACTISED {
                let walk = (input.stick_glyph(walker.person), say!("center-walk"));
                let menu =
                    Some(key(Action::Pause, say!("center-menu"))).filter(|hint| hint.0.is_some());
                canvas.hints(
                    size.y - 10.0,
                    &Vec::from_iter([walk].into_iter().chain(menu)),
                );
            }
            return;
        };
        let waits = queued == Some(number);
        let cpu = match court.queue.len() + usize::from(!waits) {
            1 => say!("center-play-cpu"),
            2 => say!("center-team-up"),
            _ => say!("center-start"),
        };
        let leave = key(Action::Slice, say!("center-leave-queue"));
        let hints = match (waits, court.queue.len()) {
            (true, 1) => vec![key(Action::Topspin, cpu), leave],
            (true, _) => vec![key(Action::Lob, cpu), leave],
            _ if self.is_alone() => vec![key(Action::Topspin, say!("play"))],
            _ => vec![
                key(Action::Topspin, say!("center-join")),
                key(Action::Lob, cpu),
            ],
        };
        let top = canvas.hints(size.y - 10.0, &hints);
        let text = situation(&words::court(&runtime.courts[number]), court, waits);
        let (ink, ground) = if waits {
            (theme::INK, theme::ACCENT)
        } else {
            (theme::WHITE, theme::PANEL)
        };
        let centre = Vec2::new(size.x / 2.0, top - 22.0);
        canvas.pill(centre, &text, Type::bold(21.0, ink), ground);
    }
}

fn situation(name: &str, court: &CourtStatus, waits: bool) -> String {
    match (court.used_by, court.countdown, court.queue.len(), waits) {
        (Use::People, _, _, true) => say!("center-after-match", court = name),
        (Use::People, _, 0, _) => say!("center-in-use", court = name),
        (_, Some(left @ 1..), 2, _) => say!("center-singles-in", court = name, seconds = left),
        (_, Some(left @ 1..), _, _) => say!("center-doubles-in", court = name, seconds = left),
        (_, Some(0), _, true) => say!("center-after-point", court = name),
        (_, _, _, true) => say!("center-no-opponent", court = name),
        (Use::Cpus, _, 0, _) => say!("center-cpus-make-way", court = name),
        (_, _, 0, _) => say!("center-free", court = name),
        (_, _, waiting, _) => say!("center-queue", court = name, count = waiting),
    }
}

fn name_tag(canvas: &mut Canvas, view: &View, name: &str, feet: Vec3) {
    let at = view
        .lens
        .project(feet + Vec3::Y * NAME_TAG.0, canvas.area().size);
    if let Some(at) = at.filter(|at| canvas.area().contains(*at))
        && feet.distance(view.lens.eye) < NAME_TAG.1
    {
        canvas.pill(at, name, Type::bold(15.0, theme::WHITE), theme::SHADE);
    }
}

fn board(canvas: &mut Canvas, board: &Board) {
    let Some(latest) = board.latest.first() else {
        return;
    };
    let small = Type::plain(15.0, theme::MUTED);
    let latest = canvas.wrapped(&words::outcome(latest), BOARD_WIDTH - 28.0, small);
    let rows = board.standings.len().min(BOARD_ROWS);
    let height = (1 + rows + latest.len()) as f32 * ROW + 18.0;
    let panel = Area::new(18.0, 18.0, BOARD_WIDTH, height);
    canvas.rounded(panel, 10.0, theme::PANEL);
    let mut room = panel.inset(14.0, 9.0);
    canvas.text(
        room.cut_top(ROW),
        &say!("center-board"),
        Type::bold(17.0, theme::ACCENT),
    );
    for standing in &board.standings[..rows] {
        let (mut row, style) = (room.cut_top(ROW), Type::bold(17.0, theme::WHITE));
        canvas.text(
            row.cut_right(44.0),
            &standing.won.to_string(),
            style.right(),
        );
        canvas.text(row, &words::standing(standing), style);
    }
    for line in latest {
        canvas.text(room.cut_top(ROW), &line, small);
    }
}
