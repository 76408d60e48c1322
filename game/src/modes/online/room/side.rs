//! The side of the room: the code to give out, the router, and the venue and format.

use sweetspot_net::{Invitation, Reach, Router};

use super::{BUTTON, GAP, Item, Room, Showing, columns, draw_size};
use crate::language::{named, say};
use crate::modes::online::session::Session;
use crate::modes::online::words;
use crate::modes::options::names;
use crate::modes::tour;
use crate::runtime::Runtime;
use crate::ui::theme::{self, Signals};
use crate::ui::{Area, Canvas, Caption, Type};
use crate::venues;

const CODE_HEIGHT: f32 = 118.0;
/// Seconds for which the card says how copying went.
const COPIED_FOR: f64 = 3.0;

/// The clipboard is the canvas's, so the code is copied when its card is next drawn.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Copying {
    #[default]
    No,
    Asked,
    /// Whether it worked, and the real time.
    Done(bool, f64),
}

/// A guest has the one that they came by, to pass on.
fn invitations(session: &Session) -> Vec<Invitation> {
    let own = || vec![Invitation::to(session.connection.host())];
    session
        .door
        .as_ref()
        .map_or_else(own, |door| door.invitations())
}

impl Room {
    /// Draws what takes no focus.
    pub(super) fn lay_side(
        &mut self,
        canvas: &mut Canvas,
        mut area: Area,
        session: &Session,
        runtime: &Runtime,
    ) -> Vec<(Item, Area)> {
        let mut cards = vec![(Item::Code, area.cut_top(CODE_HEIGHT))];
        let mut add_row = |strip: Area, items: &[Item]| {
            cards.extend(items.iter().copied().zip(columns(strip, items.len())));
        };
        area.cut_top(GAP);
        if let Some(door) = &session.door {
            let (router, all) = (door.router(), door.invitations());
            let needs_router = router.is_some() || all[0].reach != Reach::Internet;
            let may_ask =
                needs_router && matches!(router, None | Some(Router::Refused | Router::NoAnswer));
            let items = [
                may_ask.then_some(Item::Router),
                (all.len() > 1).then_some(Item::OtherCode),
            ];
            let items = Vec::from_iter(items.into_iter().flatten());
            if !items.is_empty() {
                add_row(area.cut_top(BUTTON), &items);
                area.cut_top(GAP);
            }
            if needs_router {
                draw_router(
                    canvas,
                    &mut area,
                    router,
                    door.hosting.address().port(),
                    runtime,
                );
            }
            if self.showing == Showing::Waiting {
                let has_draw = session.client().is_tournament();
                add_row(
                    area.cut_bottom(BUTTON),
                    &[Item::Format, Item::Entries][..1 + usize::from(has_draw)],
                );
                area.cut_bottom(GAP);
            }
        }
        self.draw_plan(canvas, area, session, runtime);
        cards
    }

    pub(super) fn draw_code(
        &mut self,
        canvas: &mut Canvas,
        area: Area,
        session: &Session,
        runtime: &Runtime,
    ) {
        let (all, now) = (invitations(session), runtime.clock.real_seconds);
        // The router has just given one, which is now the first.
        if self.code[1] != all.len() {
            (self.code, self.copying) = ([0, all.len()], Copying::No);
        }
        let invitation = all[self.code[0] % all.len()];
        let (code, (ink, dim)) = (
            invitation.code(),
            theme::inks(self.tiles.is_lit(Item::Code)),
        );
        if self.copying == Copying::Asked {
            self.copying = Copying::Done(canvas.copy(&code), now);
        }
        let note = match self.copying {
            Copying::Done(true, at) if now < at + COPIED_FOR => say!("online-copied"),
            Copying::Done(false, at) if now < at + COPIED_FOR => say!("online-not-copied"),
            _ => say!("online-copy"),
        };
        let mut room = area.inset(14.0, 10.0);
        let whom = words::reach(invitation.reach).to_uppercase();
        canvas.text(room.cut_top(20.0), &whom, Type::bold(13.0, dim).centred());
        canvas.text(
            room.cut_bottom(20.0),
            &note,
            Type::plain(15.0, dim).centred(),
        );
        // An IPv6 code takes two lines of four groups.
        match code.split_at_checked(20) {
            Some((first, second)) => {
                for line in [first, second] {
                    canvas.text(room.cut_top(29.0), line, Type::bold(24.0, ink).centred());
                }
            }
            None => canvas.text(room, &code, Type::bold(46.0, ink).centred()),
        }
    }

    fn draw_plan(&mut self, canvas: &mut Canvas, area: Area, session: &Session, runtime: &Runtime) {
        let (client, place) = (session.client(), &runtime.stage.place);
        let plan = &client.roster().plan;
        let (label, title, picture) = match client.layout() {
            Some(_) if client.is_tournament() => {
                let lines = draw_size(client.roster());
                (
                    say!("online-draw-of", lines = lines),
                    say!("online-tournament"),
                    "tournament",
                )
            }
            Some(_) => (String::new(), say!("online-center"), "center"),
            None => {
                let surface = named("surface", &plan.surface);
                let label = match plan.doubles || client.roster().people.len() > 2 {
                    true => say!("online-doubles-on", surface = surface),
                    false => say!("online-singles-on", surface = surface),
                };
                (label, names::venue(&place.name, &place.title), "match")
            }
        };
        let format = runtime.tuning.formats.formats.get(&plan.format);
        let note = format.map(tour::words::format).unwrap_or_default();
        let caption = Caption {
            label: &label,
            title: &title,
            note: &note,
            note_lines: 1,
        };
        canvas.rounded(area, 12.0, theme::PANEL);
        let well = canvas.card(area, caption, false);
        let own = self
            .picture
            .get_or_insert_with(|| venues::find(&runtime.files, runtime.venue()?).ok()?.picture);
        if !own
            .as_ref()
            .is_some_and(|file| self.pictures.draw(canvas, well, file, false, runtime))
        {
            self.pictures
                .draw_own(canvas, well, picture, false, runtime);
        }
    }
}

fn draw_router(
    canvas: &mut Canvas,
    area: &mut Area,
    router: Option<Router>,
    port: u16,
    runtime: &Runtime,
) {
    let signals = Signals::new(runtime.settings.colour_blind);
    let colour = match router {
        None | Some(Router::Asking | Router::Needless) => theme::MUTED,
        Some(Router::Open(_)) => signals.good,
        Some(_) => signals.bad,
    };
    let (text, style) = (words::router(router, port), Type::plain(15.0, theme::WHITE));
    let lines = canvas.wrapped(&text, area.size.x - 46.0, style).len();
    let panel = area.cut_top(lines as f32 * style.size * 1.35 + 16.0);
    canvas.rounded(panel, 12.0, theme::PANEL);
    let mut room = panel.inset(12.0, 8.0);
    canvas.disc(
        room.cut_left(22.0).corner + glam::Vec2::new(6.0, 10.0),
        6.0,
        colour,
    );
    canvas.paragraph(&mut room, &text, style);
    area.cut_top(GAP);
}
