//! Whom people play as.

use super::*;
use sweetspot_sim::racket::Racket;
use sweetspot_sim::{Backhand, Talent, Traits};

fn own(height: f32, traits: [f32; 7]) -> Seat {
    let mut seat = Seat::person("");
    seat.talent = Talent::new(height, Backhand::OneHanded, Traits::from_array(traits));
    seat
}

fn join_as(rig: &mut Rig, player: Seat) -> usize {
    let mut visitor = rig.visitor(1);
    visitor.players = vec![player];
    rig.join(visitor, bad_line(0.1))
}

#[test]
fn every_screen_plays_with_the_same_talents_and_rackets() {
    let mut rig = Rig::new(offer("quick", 2), 1, &tuning()).unwrap();
    let pro = Seat::person("").as_pro("halvorn", &tuning()).unwrap();
    let mut made = own(1.6, [2.0, 8.0, 5.0, 5.0, 3.0, 9.0, 3.0]);
    made.racket = Racket::named("whip", &tuning()).unwrap();
    assert!(made.racket.is_some());
    let mut boast = pro.clone();
    boast.talent.traits = Traits::from_array([10.0; 7]);
    let bots = [boast, made.clone()].map(|player| join_as(&mut rig, player));
    play_points(&mut rig, 4);
    let seats = &referee(&rig).setup().seats;
    for wanted in [pro, made] {
        let is_them = |seat: &&Seat| seat.player == wanted.player;
        let seated = seats.iter().find(is_them).unwrap();
        assert_eq!(
            (seated.talent, &seated.racket),
            (wanted.talent, &wanted.racket)
        );
        assert!(seated.is_person());
    }
    for bot in bots {
        assert_eq!(&replica(&rig, bot).game().setup().seats, seats);
        assert_eq!(rig.bots[bot].connection.client.corrections(), 0);
    }
}

#[test]
fn a_player_whom_the_tables_do_not_allow_is_turned_away_and_the_game_goes_on() {
    let mut rig = Rig::new(offer("quick", 1), 1, &tuning()).unwrap();
    let mut stranger = Seat::person("");
    stranger.player = "nobody".into();
    let mut rocket = Seat::person("");
    let mut parts = serde_json::to_value(Racket::named("whip", &tuning()).unwrap()).unwrap();
    parts["swing"] = 1.5.into();
    rocket.racket = serde_json::from_value(parts).unwrap();
    let why = rocket
        .racket
        .as_ref()
        .unwrap()
        .check(&tuning())
        .unwrap_err();
    for (player, cause) in [
        (rocket, &why[..]),
        (own(1.8, [5.1; 7]), "add up to 35 at most"),
        (
            own(1.8, [30.0, -25.0, 5.0, 5.0, 5.0, 5.0, 5.0]),
            "from 0 to 10",
        ),
        (own(1.8, [f32::NAN; 7]), "from 0 to 10"),
        (own(2.5, [5.0; 7]), "a height must be from 1.55 to 2.11 m"),
        (own(f32::NAN, [5.0; 7]), "a height must be"),
        (stranger, "there is no player \"nobody\""),
    ] {
        let bot = join_as(&mut rig, player);
        let error = error_of(&mut rig, bot, 5.0);
        assert!(
            error.contains("does not allow your player") && error.contains(cause),
            "{error}"
        );
        assert!(rig.server.as_ref().unwrap().game(0).is_none());
    }
    join_as(&mut rig, own(2.11, [5.0; 7]));
    play_points(&mut rig, 1);
}
