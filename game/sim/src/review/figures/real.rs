//! Men's professional singles on hard courts. `docs/measurements.md` gives the sources.

/// One figure of real tennis.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Real {
    pub name: &'static str,
    pub title: &'static str,
    pub unit: &'static str,
    pub value: f32,
    /// The least and the most that still look like professional tennis.
    pub band: [f32; 2],
}

const fn real(
    name: &'static str,
    title: &'static str,
    unit: &'static str,
    value: f32,
    band: [f32; 2],
) -> Real {
    Real {
        name,
        title,
        unit,
        value,
        band,
    }
}

impl Real {
    pub fn holds(&self, value: f32) -> bool {
        (self.band[0]..=self.band[1]).contains(&value)
    }

    #[rustfmt::skip]
    pub const ALL: &[Self] = &[
        real("rally_mean", "Shots that land in, in a point", "", 3.8, [3.6, 4.5]),
        real("rally_0_4", "Points of up to 4 shots", "%", 72.0, [63.0, 75.0]),
        real("rally_5_8", "Points of 5 to 8 shots", "%", 18.0, [16.0, 24.0]),
        real("rally_9_up", "Points of 9 shots or more", "%", 10.0, [8.0, 14.0]),
        real("first_serve_in", "First serves in", "%", 64.0, [59.0, 66.0]),
        real("aces", "Aces", "%", 9.1, [7.0, 11.0]),
        real("double_faults", "Double faults", "%", 3.3, [2.5, 4.5]),
        real("serve_points_won", "Points to the server", "%", 64.0, [62.0, 66.0]),
        real("holds", "Games to the server", "%", 80.0, [77.0, 84.0]),
        real("return_winners", "Points won by the return", "%", 1.6, [1.0, 2.5]),
        real("rallies_ended_by_winner", "Rallies that end in a winner", "%", 33.0, [28.0, 39.0]),
        real("errors_net", "Rally errors into the net", "%", 43.0, [36.0, 48.0]),
        real("errors_long", "Rally errors that are long", "%", 32.0, [27.0, 40.0]),
        real("errors_wide", "Rally errors that are only wide", "%", 25.0, [19.0, 30.0]),
        real("net_points", "Visits to the net in 100 points", "", 10.0, [8.0, 17.0]),
        real("net_points_won", "Those that are won", "%", 66.0, [60.0, 72.0]),
        real("first_serve_speed", "First serve: speed", "m/s", 51.2, [49.0, 54.0]),
        real("first_serve_won", "First serve: points won", "%", 72.0, [69.0, 75.0]),
        real("first_serve_aces", "First serve: aces", "%", 14.0, [11.0, 17.0]),
        real("first_serve_unreturned", "First serve: not returned", "%", 37.0, [33.0, 42.0]),
        real("first_serve_t", "First serve: down the T", "%", 45.0, [39.0, 51.0]),
        real("first_serve_body", "First serve: at the body", "%", 9.0, [5.0, 14.0]),
        real("first_serve_wide", "First serve: wide", "%", 46.0, [40.0, 52.0]),
        real("first_serve_depth", "First serve: depth", "m", 5.2, [5.0, 5.5]),
        real("first_return_behind", "First serve: met behind the baseline", "m", 1.2, [0.6, 2.2]),
        real("first_return_height", "First serve: met at a height of", "m", 1.25, [1.1, 1.4]),
        real("first_return_middle", "First serve: returns to the middle", "%", 51.0, [44.0, 57.0]),
        real("first_return_depth", "First serve: depth of the return", "m", 7.8, [7.4, 8.2]),
        real("second_serve_speed", "Second serve: speed", "m/s", 42.3, [39.0, 45.0]),
        real("second_serve_won", "Second serve: points won", "%", 51.0, [48.0, 54.0]),
        real("second_serve_aces", "Second serve: aces", "%", 1.1, [0.3, 2.0]),
        real("second_serve_unreturned", "Second serve: not returned", "%", 18.0, [14.0, 22.0]),
        real("second_serve_t", "Second serve: down the T", "%", 36.0, [28.0, 43.0]),
        real("second_serve_body", "Second serve: at the body", "%", 35.0, [28.0, 42.0]),
        real("second_serve_wide", "Second serve: wide", "%", 30.0, [24.0, 38.0]),
        real("second_serve_depth", "Second serve: depth", "m", 4.9, [4.6, 5.2]),
        real("second_return_behind", "Second serve: met behind the baseline", "m", 0.1, [-0.8, 1.5]),
        real("second_return_height", "Second serve: met at a height of", "m", 1.46, [1.3, 1.6]),
        real("second_return_middle", "Second serve: returns to the middle", "%", 45.0, [38.0, 52.0]),
        real("second_return_depth", "Second serve: depth of the return", "m", 8.0, [7.6, 8.5]),
        real("crosscourt", "Shots from a side that go across", "%", 48.0, [42.0, 55.0]),
        real("to_middle", "Those that go to the middle", "%", 21.0, [17.0, 28.0]),
        real("down_the_line", "Those that go down the line", "%", 30.0, [23.0, 35.0]),
        real("to_backhand_half", "Groundstrokes to the backhand half", "%", 59.0, [54.0, 64.0]),
        real("near_sideline", "Within 1 m of a sideline", "%", 20.0, [16.0, 25.0]),
        real("depth", "Depth of a groundstroke", "m", 8.2, [7.9, 8.6]),
        real("short", "Short of the service line", "%", 15.0, [11.0, 20.0]),
        real("deep", "In the last 2.7 m", "%", 33.0, [27.0, 39.0]),
        real("contact_behind", "Met behind the baseline", "m", 1.0, [0.6, 1.5]),
        real("contact_inside", "Met inside the baseline", "%", 23.0, [17.0, 33.0]),
        real("contact_far_back", "Met over 2 m behind it", "%", 23.0, [10.0, 33.0]),
        real("contact_height", "Met at a height of", "m", 0.95, [0.85, 1.1]),
        real("contact_to_contact", "From a player's hit to their next", "m", 4.2, [3.7, 4.7]),
        real("height_at_net", "Height of the ball at the net", "m", 1.52, [1.4, 1.65]),
        real("hit_to_bounce", "From hit to bounce", "s", 0.9, [0.82, 0.98]),
        real("bounce_to_hit", "From bounce to hit", "s", 0.4, [0.33, 0.47]),
        real("hit_to_hit", "From hit to hit", "s", 1.3, [1.2, 1.4]),
        real("serve_to_return", "From serve to return", "s", 0.77, [0.7, 0.85]),
        real("forehands", "Forehands, of drives and slices", "%", 52.0, [48.0, 58.0]),
        real("forehand_winners", "Forehands, of their winners", "%", 71.0, [63.0, 77.0]),
        real("slices", "Slices, of all shots", "%", 12.0, [8.0, 17.0]),
        real("forehand_slices", "Forehands that are sliced", "%", 4.0, [2.0, 8.0]),
        real("backhand_slices", "Backhands that are sliced", "%", 21.0, [12.0, 32.0]),
        real("drop_shots", "Drop shots", "%", 0.8, [0.4, 2.0]),
        real("lobs", "Lobs", "%", 0.9, [0.5, 1.6]),
        real("volleys", "Volleys", "%", 2.7, [1.5, 4.5]),
        real("smashes", "Smashes", "%", 0.8, [0.4, 1.3]),
        real("forehand_spin", "Spin of a forehand drive", "rpm", 2750.0, [2400.0, 3100.0]),
        real("backhand_spin", "Spin of a backhand drive", "rpm", 1950.0, [1600.0, 2350.0]),
        real("forehand_speed", "Speed of a forehand drive", "m/s", 33.8, [32.0, 36.0]),
        real("backhand_speed", "Speed of a backhand drive", "m/s", 31.0, [29.0, 33.0]),
    ];
}
