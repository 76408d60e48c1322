//! A challenge to one of the roster who is strolling about. To the rules, the challenger is at a gate.

use glam::Vec3;
use sweetspot_sim::center::{Center, Command, PersonId, Use};
use sweetspot_sim::tuning::GateTable;

struct Challenge {
    person: PersonId,
    /// A name in the roster.
    pro: String,
    gate: Vec3,
}

#[derive(Default)]
pub(super) struct Challenges(Vec<Challenge>);

impl Challenges {
    /// Asks for the nearest free court, or else the nearest that CPUs have. False if people want them all.
    pub fn make(
        &mut self,
        person: PersonId,
        from: Vec3,
        pro: &str,
        rules: &mut Center,
        table: &GateTable,
    ) -> bool {
        let courts = rules.layout().courts.iter().zip(&rules.status().courts);
        let open =
            courts.filter(|(_, status)| status.used_by != Use::People && status.queue.is_empty());
        let gates = open
            .filter_map(|(site, status)| Some((status.used_by != Use::Free, *site.gates.first()?)));
        let nearest = gates.min_by_key(|(is_busy, gate)| (*is_busy, gate.distance(from) as u32));
        let Some((_, gate)) = nearest.filter(|_| self.0.iter().all(|other| other.pro != pro))
        else {
            return false;
        };
        rules.place(person, gate);
        rules.command(person, Command::PlayCpu, table);
        let pro = pro.into();
        self.0.push(Challenge { person, pro, gate });
        true
    }

    /// Where the rules are to think that someone is.
    pub fn gate_of(&self, person: PersonId) -> Option<Vec3> {
        Some(self.0.iter().find(|it| it.person == person)?.gate)
    }

    /// The pros whom these people have challenged.
    pub fn of(&self, people: &[Option<PersonId>]) -> Vec<String> {
        let theirs = self.0.iter().filter(|it| people.contains(&Some(it.person)));
        theirs.map(|it| it.pro.clone()).collect()
    }

    /// Forgets those of people who no longer wait.
    pub fn tidy(&mut self, rules: &Center) {
        self.0
            .retain(|it| rules.status().queue_of(it.person).is_some());
    }
}
