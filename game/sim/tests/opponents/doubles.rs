//! Partners keep out of each other's way, and one of them goes for the ball.

use sweetspot_sim::math::flat;
use sweetspot_sim::score::team_of;
use sweetspot_sim::tuning::Level;
use sweetspot_sim::umpire::Call;
use sweetspot_sim::{Event, Match, Phase, Player, SwingPhase, TICK, Tuning};

use crate::judge::{Figures, Meetings, Run, at_most, short_and_long};
use crate::play::{Fixture, MEETING};
use crate::shipped;

/// Whether `player`, reacting and then running from a standstill, gets a racket to the ball in
/// flight. It is worked out apart from the CPU's own search, which it checks.
fn can_reach(game: &Match, player: &Player, level: &Level, tuning: &Tuning) -> bool {
    let Some(flight) = game.forecast() else {
        return false;
    };
    let (run, reach) = (&tuning.players.run, &tuning.players.reach);
    let acceleration = run.acceleration * level.agility;
    flight
        .between(game.tick(), flight.end())
        .any(|(tick, ball)| {
            let seconds = ((tick - game.tick()) as f32 * TICK - level.reaction).max(0.0);
            let speeding_up = seconds.min(level.run_speed / acceleration);
            let covered = acceleration * speeding_up * (seconds - speeding_up / 2.0);
            seconds > tuning.strokes.volley.forward
                && ball.position.z * player.end > 0.0
                && (reach.height[1]..reach.overhead_height[2]).contains(&ball.position.y)
                && flat(ball.position - player.position).length() < covered + reach.side[2]
        })
}

struct Teamwork {
    closest: f32,
    left_by_both: u32,
}

fn teamwork(fixture: &Fixture, level: &Level, meeting: u64) -> Teamwork {
    let mut found = Teamwork {
        closest: f32::MAX,
        left_by_both: 0,
    };
    let mut left = false;
    fixture.watch(meeting, |game, events| {
        let players = game.players();
        for team in 0..2 {
            let apart = players[team].position.distance(players[team + 2].position);
            found.closest = found.closest.min(apart);
        }
        for event in events {
            match event {
                Event::Hit(hit) => {
                    let mut others = players.iter().enumerate();
                    left = others.any(|(index, player)| {
                        team_of(index) != team_of(hit.player)
                            && can_reach(game, player, level, fixture.tuning)
                    });
                }
                Event::Call(ruling) if matches!(ruling.call, Call::Winner | Call::Touch) => {
                    found.left_by_both += u32::from(left);
                }
                _ => {}
            }
        }
        let swings = |player: &Player| player.swing.phase == SwingPhase::Forward;
        left &= !(game.phase() == Phase::Rally && players.iter().any(swings));
    });
    found
}

short_and_long!(partners_never_collide_and_seldom_both_leave_the_ball);
fn partners_never_collide_and_seldom_both_leave_the_ball(run: Run) {
    let (tuning, mut figures) = (shipped(), Figures::new(run, 4));
    let touching = 2.0 * tuning.players.body.elbow_room + 0.01;
    for (name, [a, b]) in [
        ("expert", ["expert:allcourt", "expert:volleyer"]),
        ("easy", ["easy:baseliner", "easy:counterpuncher"]),
    ] {
        let fixture = Fixture {
            doubles: true,
            ..Fixture::new(&tuning, a, b)
        };
        let level = tuning.cpu.levels.get(name).unwrap();
        let meetings = Meetings::new(|meeting| teamwork(&fixture, level, meeting));
        let left = |found: &Teamwork| 100.0 * f64::from(found.left_by_both) / MEETING as f64;
        figures.expect(
            &format!("balls that {name} partners both left"),
            at_most(1.99),
            at_most(4.5),
            |sample| meetings.mean(sample, left),
        );
        // One collision is a fault, so this needs no interval.
        let closest = meetings
            .played()
            .fold(f32::MAX, |least, found| least.min(found.closest));
        println!("{name} partners' least distance: {closest:.2}");
        assert!(
            closest >= touching,
            "{name} partners came within {closest} m"
        );
    }
    figures.finish();
}
