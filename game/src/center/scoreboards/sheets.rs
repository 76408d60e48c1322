//! What each screen says, laid out on a sheet of 512 by 256.

use fyrox::core::color::Color;
use sweetspot_sim::center::{Board, CourtStatus};
use sweetspot_sim::score::team_of;

use crate::center::words;
use crate::court::hud::team_name;
use crate::court::words::points;
use crate::language::{named, say};
use crate::runtime::{CourtState, Play};
use crate::ui::{Align, theme};

const LEFT: f32 = 20.0;
const RIGHT: f32 = 492.0;
const BOARD_ROWS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Words {
    pub text: String,
    /// It is squeezed, and then cut, to stay between these.
    pub span: [f32; 2],
    pub baseline: f32,
    pub size: f32,
    pub colour: Color,
    pub align: Align,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Sheet(pub Vec<Words>);

impl Sheet {
    fn write(&mut self, text: impl ToString, span: [f32; 2], line: (f32, f32), colour: Color) {
        let align = match span {
            [LEFT, RIGHT] => Align::Centre,
            [_, RIGHT] => Align::Right,
            [..100.0, _] => Align::Left,
            _ => Align::Centre,
        };
        self.0.push(Words {
            text: text.to_string(),
            span,
            baseline: line.0,
            size: line.1,
            colour,
            align,
        });
    }

    pub fn of_court(court: &CourtState, status: Option<&CourtStatus>) -> Self {
        let mut sheet = Self::default();
        let waiting = status.map_or(0, |status| status.queue.len());
        let note = match waiting {
            0 => named("surface", court.surface()),
            _ => say!("center-sign-queue", count = waiting),
        };
        sheet.write(words::court(court), [LEFT, 300.0], (50.0, 52.0), theme::INK);
        sheet.write(note, [310.0, RIGHT], (47.0, 38.0), theme::INK);
        match (&court.play, status.and_then(|status| status.countdown)) {
            (Some(play), _) => sheet.score(play),
            (None, Some(seconds)) => {
                sheet.write(
                    say!("center-sign-starting"),
                    [LEFT, RIGHT],
                    (126.0, 44.0),
                    theme::WHITE,
                );
                sheet.write(seconds, [LEFT, RIGHT], (226.0, 110.0), theme::ACCENT);
            }
            (None, None) => {
                sheet.write(
                    say!("center-sign-free"),
                    [LEFT, RIGHT],
                    (166.0, 100.0),
                    theme::ACCENT,
                );
                sheet.write(
                    say!("center-sign-join"),
                    [LEFT, RIGHT],
                    (222.0, 40.0),
                    theme::WHITE,
                );
            }
        }
        sheet
    }

    fn score(&mut self, play: &Play) {
        let score = play.game.score();
        let points = points(score);
        for (team, baseline) in [136.0, 220.0].into_iter().enumerate() {
            let (small, large) = ((baseline - 4.0, 46.0), (baseline, 66.0));
            let (last_set, is_over) = (score.sets().last(), score.winner().is_some());
            let games = last_set
                .filter(|_| is_over)
                .map_or(score.games(), |set| set.games);
            let mut name_end = 345.0;
            if score.format().sets > 1 {
                self.write(score.sets_won(team), [300.0, 345.0], large, theme::MUTED);
                name_end = 296.0;
            }
            if !is_over && team_of(score.server()) == team {
                self.write("•", [8.0, 40.0], small, theme::ACCENT);
            }
            self.write(
                team_name(&play.game, team),
                [38.0, name_end],
                small,
                theme::WHITE,
            );
            self.write(games[team], [350.0, 405.0], large, theme::WHITE);
            let last = match score.winner() {
                None => &points[team],
                Some(winner) if winner == team => "✓",
                Some(_) => "",
            };
            self.write(last, [412.0, RIGHT], large, theme::ACCENT);
        }
    }

    pub fn of_board(board: &Board) -> Self {
        let mut sheet = Self::default();
        sheet.write(
            say!("center-board"),
            [LEFT, RIGHT],
            (49.0, 48.0),
            theme::INK,
        );
        for (rank, standing) in board.standings.iter().take(BOARD_ROWS).enumerate() {
            let line = (102.0 + 36.0 * rank as f32, 35.0);
            sheet.write(words::standing(standing), [LEFT, 420.0], line, theme::WHITE);
            sheet.write(standing.won, [430.0, RIGHT], line, theme::ACCENT);
        }
        match board.latest.first() {
            Some(outcome) => sheet.write(
                words::outcome(outcome),
                [LEFT, RIGHT],
                (244.0, 26.0),
                theme::MUTED,
            ),
            None => sheet.write(
                say!("center-board-empty"),
                [LEFT, RIGHT],
                (175.0, 48.0),
                theme::MUTED,
            ),
        }
        sheet
    }
}
