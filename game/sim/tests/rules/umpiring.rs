//! Player 0 serves from +z to player 1, whose box is at x < 0. Players 2 and 3 are their partners.

use glam::Vec3;
use proptest::prelude::*;
use sweetspot_sim::court::{
    DOUBLES_HALF_WIDTH, HALF_LENGTH, Mark, SERVICE_LINE, SINGLES_HALF_WIDTH,
};
use sweetspot_sim::score::Score;
use sweetspot_sim::tuning::Format;
use sweetspot_sim::umpire::Call::{self, *};
use sweetspot_sim::umpire::{Heard, Umpire};

const PATCH: f32 = 0.02;
type Said = Option<(Call, Option<usize>)>;

fn umpire(doubles: bool) -> Umpire {
    Umpire::new(&Score::new(Format::standard(1, 6), doubles, 0), doubles)
}

fn bounce(x: f32, z: f32) -> Heard {
    Heard::Bounce(Mark {
        centre: Vec3::new(x, 0.0, z),
        skid: Vec3::ZERO,
        radius: PATCH,
    })
}

fn serve_from(x: f32, z: f32) -> Heard {
    Heard::Hit {
        player: 0,
        feet: Vec3::new(x, 0.0, z),
        ball: Vec3::new(x, 2.8, z - 0.4),
    }
}

fn serve() -> Heard {
    serve_from(1.0, 12.1)
}

fn hit_at(player: usize, z: f32) -> Heard {
    Heard::Hit {
        player,
        feet: Vec3::Z * z,
        ball: Vec3::new(0.0, 1.0, z),
    }
}

fn hit(player: usize) -> Heard {
    hit_at(
        player,
        if player.is_multiple_of(2) {
            10.0
        } else {
            -10.0
        },
    )
}

fn in_box() -> Heard {
    bounce(-2.0, -5.0)
}

/// The call on the last thing heard; there must be none before it.
#[track_caller]
fn tell(umpire: &mut Umpire, heard: &[Heard]) -> Said {
    umpire.await_serve();
    let mut said: Vec<_> = heard
        .iter()
        .map(|heard| {
            umpire
                .hear(*heard)
                .map(|ruling| (ruling.call, ruling.winner))
        })
        .collect();
    let last = said.pop().unwrap();
    assert!(said.iter().all(Option::is_none), "{said:?}");
    last
}

#[track_caller]
fn on_serve(doubles: bool, heard: &[Heard]) -> Said {
    tell(
        &mut umpire(doubles),
        &[&[Heard::Toss, serve()], heard].concat(),
    )
}

/// After a good serve and player 1's return.
#[track_caller]
fn on_return(doubles: bool, heard: &[Heard]) -> Said {
    on_serve(doubles, &[&[in_box(), hit(1)], heard].concat())
}

const FAULT: Said = Some((Fault, None));
const LET: Said = Some((Let, None));

fn to(team: usize, call: Call) -> Said {
    Some((call, Some(team)))
}

#[test]
fn any_touch_of_the_line_is_in_judged_by_the_patch() {
    for (doubles, sideline) in [(false, SINGLES_HALF_WIDTH), (true, DOUBLES_HALF_WIDTH)] {
        assert_eq!(
            on_return(doubles, &[bounce(sideline + PATCH - 0.001, 5.0)]),
            None
        );
        // The ball still overhangs the line here, but its patch does not touch it.
        assert_eq!(
            on_return(doubles, &[bounce(sideline + PATCH + 0.001, 5.0)]),
            to(0, Out)
        );
    }
    let skidding = Mark {
        centre: Vec3::Z * (HALF_LENGTH + 0.04),
        skid: Vec3::Z * 0.025,
        radius: PATCH,
    };
    assert_eq!(on_return(false, &[Heard::Bounce(skidding)]), None);
    assert_eq!(
        on_return(
            false,
            &[bounce(SINGLES_HALF_WIDTH + 0.018, HALF_LENGTH + 0.018)]
        ),
        to(0, Out)
    );
}

#[test]
fn the_box_is_the_diagonal_one_with_the_centre_line_and_no_larger_in_doubles() {
    for doubles in [false, true] {
        assert_eq!(
            on_serve(doubles, &[bounce(0.025 + PATCH - 0.001, -5.0)]),
            None
        );
        assert_eq!(
            on_serve(doubles, &[bounce(-2.0, -SERVICE_LINE - PATCH + 0.001)]),
            None
        );
        for wrong in [
            bounce(0.05, -5.0),
            bounce(2.0, -5.0),
            bounce(-4.5, -5.0),
            bounce(-2.0, -6.45),
            bounce(-2.0, 0.01),
        ] {
            assert_eq!(on_serve(doubles, &[wrong]), FAULT);
        }
    }
}

#[test]
fn a_foot_fault_is_over_the_baseline_past_the_centre_mark_or_outside_the_sideline() {
    for (x, z) in [(1.0, 11.8), (-0.2, 12.1), (4.5, 12.1)] {
        assert_eq!(
            tell(&mut umpire(false), &[Heard::Toss, serve_from(x, z)]),
            FAULT
        );
    }
    assert_eq!(
        tell(&mut umpire(true), &[Heard::Toss, serve_from(4.5, 12.1)]),
        None
    );
}

#[test]
fn a_serve_that_is_missed_or_hits_a_post_a_fixture_or_the_servers_side_is_a_fault() {
    assert_eq!(
        tell(
            &mut umpire(false),
            &[Heard::Toss, Heard::Miss { player: 0 }]
        ),
        FAULT
    );
    assert_eq!(tell(&mut umpire(false), &[Heard::ServeClockRanOut]), FAULT);
    for heard in [
        Heard::Post,
        Heard::Fixture,
        Heard::Touch { player: 0 },
        Heard::Touch { player: 2 },
    ] {
        assert_eq!(on_serve(true, &[heard]), FAULT);
    }
}

#[test]
fn a_toss_that_is_caught_or_dropped_is_no_fault() {
    let heard = [
        Heard::Toss,
        Heard::TossCaught,
        Heard::Toss,
        bounce(1.0, 12.0),
        Heard::Toss,
        serve(),
        bounce(9.0, -9.0),
    ];
    assert_eq!(tell(&mut umpire(false), &heard), FAULT);
}

#[test]
fn the_second_serve_is_from_the_same_half_and_a_second_fault_loses_the_point() {
    let mut umpire = umpire(false);
    assert_eq!(
        tell(&mut umpire, &[serve(), Heard::Net, bounce(0.0, 0.3)]),
        FAULT
    );
    assert_eq!(tell(&mut umpire.clone(), &[serve(), in_box()]), None);
    assert_eq!(
        tell(&mut umpire, &[serve(), bounce(2.0, -5.0)]),
        to(1, DoubleFault)
    );
}

#[test]
fn a_serve_off_the_net_is_a_let_if_it_lands_in_or_hits_a_receiver_and_else_a_fault() {
    for heard in [
        in_box(),
        Heard::Touch { player: 1 },
        Heard::Touch { player: 3 },
    ] {
        assert_eq!(on_serve(true, &[Heard::Net, heard]), LET);
    }
    assert_eq!(on_serve(true, &[Heard::Net, bounce(-2.0, -7.0)]), FAULT);
    assert_eq!(on_serve(false, &[Heard::ReceiverNotReady]), LET);
    assert_eq!(
        on_serve(
            false,
            &[in_box(), Heard::Miss { player: 1 }, Heard::ReceiverNotReady]
        ),
        None
    );
}

#[test]
fn lets_have_no_limit_and_keep_the_earlier_fault_but_an_interruption_does_not() {
    let mut umpire = umpire(false);
    assert_eq!(tell(&mut umpire, &[serve(), Heard::Fixture]), FAULT);
    for _ in 0..20 {
        assert_eq!(tell(&mut umpire, &[serve(), Heard::Net, in_box()]), LET);
    }
    assert_eq!(
        tell(&mut umpire.clone(), &[serve(), Heard::Fixture]),
        to(1, DoubleFault)
    );
    assert_eq!(
        tell(
            &mut umpire,
            &[serve(), in_box(), hit(1), Heard::Interruption]
        ),
        LET
    );
    assert_eq!(tell(&mut umpire, &[serve(), Heard::Fixture]), FAULT);
}

#[test]
fn a_serve_that_hits_a_receiver_or_is_volleyed_or_taken_by_the_partner_is_the_servers_point() {
    assert_eq!(on_serve(true, &[Heard::Touch { player: 1 }]), to(0, Touch));
    assert_eq!(on_serve(true, &[Heard::Touch { player: 3 }]), to(0, Touch));
    assert_eq!(on_serve(true, &[hit(1)]), to(0, FoulShot));
    assert_eq!(on_serve(true, &[in_box(), hit(3)]), to(0, FoulShot));
    assert_eq!(on_serve(true, &[in_box(), bounce(-5.0, -14.0)]), to(0, Ace));
}

#[test]
fn in_a_rally_the_net_cord_and_the_post_play_on() {
    for heard in [Heard::Net, Heard::Post] {
        assert_eq!(on_return(false, &[heard, bounce(1.0, 1.0), hit(0)]), None);
        assert_eq!(on_return(false, &[heard, bounce(1.0, -0.5)]), to(0, Net));
        assert_eq!(on_return(false, &[heard, bounce(5.0, 1.0)]), to(0, Out));
    }
}

#[test]
fn a_ball_round_the_post_or_through_the_gap_is_good_and_the_far_court_is_out_of_bounds() {
    let wide = Heard::Hit {
        player: 1,
        feet: Vec3::new(-7.5, 0.0, 0.5),
        ball: Vec3::new(-7.0, 0.2, -0.2),
    };
    assert_eq!(
        on_serve(false, &[in_box(), wide, bounce(-4.0, 9.0), Heard::Fixture]),
        to(1, Winner)
    );
    assert_eq!(
        on_serve(false, &[in_box(), wide, Heard::Trespass { player: 1 }]),
        to(0, Touch)
    );
}

#[test]
fn a_fixture_loses_the_point_before_the_bounce_and_wins_it_after() {
    assert_eq!(on_return(false, &[Heard::Fixture]), to(0, Out));
    assert_eq!(
        on_return(false, &[bounce(0.0, 8.0), Heard::Fixture]),
        to(1, Winner)
    );
}

#[test]
fn a_ball_that_spins_back_must_still_be_hit_and_only_then_may_one_reach_over() {
    assert_eq!(
        on_return(false, &[bounce(0.0, 0.5), bounce(0.0, -1.0)]),
        to(1, Winner)
    );
    assert_eq!(
        on_return(
            false,
            &[bounce(0.0, 0.5), hit_at(0, -0.3), bounce(1.0, -3.0)]
        ),
        None
    );
    assert_eq!(
        on_return(false, &[bounce(0.0, 0.5), Heard::Trespass { player: 0 }]),
        to(1, Touch)
    );
    assert_eq!(on_return(false, &[hit_at(0, -0.1)]), to(1, FoulShot));
    // Only the contact counts, wherever the racket goes next.
    assert_eq!(on_return(false, &[hit_at(0, 0.1), bounce(1.0, -3.0)]), None);
}

#[test]
fn a_ball_is_not_out_until_it_lands_so_a_touch_loses_and_a_volley_plays_on() {
    assert_eq!(
        on_return(false, &[Heard::Touch { player: 0 }]),
        to(1, Touch)
    );
    assert_eq!(on_return(true, &[Heard::Touch { player: 3 }]), to(0, Touch));
    assert_eq!(
        on_return(false, &[hit_at(0, 15.0), bounce(0.0, -8.0)]),
        None
    );
}

#[test]
fn touching_the_net_loses_only_while_the_ball_is_in_play() {
    assert_eq!(
        on_return(false, &[bounce(0.0, 3.0), Heard::Trespass { player: 1 }]),
        to(0, Touch)
    );
    let mut umpire = umpire(false);
    assert_eq!(
        tell(
            &mut umpire,
            &[
                serve(),
                in_box(),
                hit(1),
                bounce(0.0, 3.0),
                bounce(0.0, 4.0)
            ]
        ),
        to(1, Winner)
    );
    assert_eq!(umpire.hear(Heard::Trespass { player: 1 }), None);
}

#[test]
fn only_the_first_bounce_must_be_in_and_no_side_hits_twice() {
    assert_eq!(
        on_return(false, &[bounce(0.0, 11.0), bounce(0.0, 17.0)]),
        to(1, Winner)
    );
    assert_eq!(
        on_return(
            false,
            &[
                bounce(0.0, 3.0),
                Heard::Miss { player: 0 },
                bounce(0.0, 4.0)
            ]
        ),
        to(1, NotUp)
    );
    assert_eq!(on_return(false, &[bounce(0.0, -8.0)]), to(0, NotUp));
    assert_eq!(on_return(false, &[hit(1)]), to(0, FoulShot));
    assert_eq!(on_return(true, &[hit(3)]), to(0, FoulShot));
    assert_eq!(on_return(true, &[hit(2), hit(3), hit(0), hit(3)]), None);
}

fn anything() -> impl Strategy<Value = Heard> {
    prop_oneof![
        3 => (-6.0_f32..6.0, -13.0_f32..13.0).prop_map(|(x, z)| bounce(x, z)),
        3 => prop::sample::select(vec![serve(), in_box(), hit(1), hit(2), hit(3)]),
        1 => (0_usize..4).prop_flat_map(|player| prop::sample::select(vec![Heard::Miss { player }, Heard::Touch { player }, Heard::Trespass { player }])),
        2 => prop::sample::select(vec![Heard::Toss, Heard::TossCaught, Heard::Net, Heard::Post, Heard::Fixture, Heard::Lodged, Heard::Interruption]),
    ]
}

proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn a_point_is_ruled_exactly_once_and_a_dead_ball_changes_nothing(heard in prop::collection::vec(anything(), 0..40)) {
        let mut umpire = umpire(true);
        let mut points = 0;
        let way_out = [Heard::Lodged, Heard::ServeClockRanOut, Heard::ServeClockRanOut];
        for heard in heard.into_iter().chain(way_out) {
            let Some(ruling) = umpire.hear(heard) else { continue };
            points += usize::from(ruling.winner.is_some());
            let dead = umpire.clone();
            prop_assert!(umpire.hear(heard).is_none() && umpire.hear(Heard::Interruption).is_none() && umpire == dead);
            umpire.await_serve();
        }
        prop_assert_eq!(points, 1);
    }
}

#[test]
fn with_no_lets_a_serve_off_the_net_is_played_or_is_a_fault() {
    let mut format = Format::standard(1, 4);
    format.no_let = true;
    let said = |heard: &[Heard]| {
        let mut umpire = Umpire::new(&Score::new(format.clone(), false, 0), false);
        let ruling = heard.iter().find_map(|heard| umpire.hear(*heard));
        ruling.map(|ruling| (ruling.call, ruling.winner))
    };
    assert_eq!(said(&[serve(), Heard::Net, in_box(), hit(1)]), None);
    assert_eq!(
        said(&[serve(), Heard::Net, in_box(), bounce(-2.0, -6.0)]),
        Some((Ace, Some(0)))
    );
    assert_eq!(
        said(&[serve(), Heard::Net, bounce(1.0, 0.5)]),
        Some((Fault, None))
    );
}
