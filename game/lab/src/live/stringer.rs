//! Fits a racket's law in the background, so that no frame waits for a new stringing.

use crate::Error;
use crate::rackets::{known_law, strung_while};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::sync::{Arc, Weak};
use sweetspot_sim::Tuning;
use sweetspot_sim::racket::{Racket, Stringing};

type Strung = Result<Option<Racket>, String>;

/// Strings one racket at a time. Asked for another, it drops the one in hand.
#[derive(Default)]
pub struct Stringer {
    order: Option<Order>,
}

struct Order {
    stringing: Stringing,
    tuning: Weak<Tuning>,
    work: Work,
}

enum Work {
    Going(Receiver<Strung>, Arc<AtomicBool>),
    Done(Strung),
}

impl Drop for Work {
    fn drop(&mut self) {
        if let Self::Going(_, wanted) = self {
            wanted.store(false, Ordering::Relaxed);
        }
    }
}

impl Stringer {
    /// Call every frame. `None` until the racket is ready, and then what [`crate::strung`] gives.
    pub fn string(&mut self, stringing: &Stringing, tuning: &Arc<Tuning>) -> Option<&Strung> {
        (self.order).take_if(|order| {
            order.stringing != *stringing || order.tuning.as_ptr() != Arc::as_ptr(tuning)
        });
        let order = self.order.get_or_insert_with(|| Order {
            stringing: stringing.clone(),
            tuning: Arc::downgrade(tuning),
            work: begin(stringing, tuning)
                .unwrap_or_else(|error| Work::Done(Err(error.to_string()))),
        });
        if let Work::Going(result, _) = &order.work {
            order.work = Work::Done(match result.try_recv() {
                Ok(strung) => strung,
                Err(TryRecvError::Empty) => return None,
                Err(TryRecvError::Disconnected) => Err(Error::Stopped.to_string()),
            });
        }
        match &order.work {
            Work::Done(strung) => Some(strung),
            Work::Going(..) => None,
        }
    }
}

fn begin(stringing: &Stringing, tuning: &Arc<Tuning>) -> Result<Work, Error> {
    stringing.check(tuning).map_err(Error::Racket)?;
    if let Some(law) = known_law(stringing, tuning) {
        return Ok(Work::Done(Racket::with_law(stringing, law, tuning)));
    }
    let ((sender, result), wanted) = (channel(), Arc::new(AtomicBool::new(true)));
    let (stringing, tuning, go_on) = (stringing.clone(), tuning.clone(), wanted.clone());
    // Someone is waiting and the fit is brief, so on two cores it takes both.
    super::at_least(2, "stringer")?.spawn(move || {
        let strung = strung_while(&stringing, &tuning, &|_| go_on.load(Ordering::Relaxed));
        let _ = sender.send(strung.map_err(|error| error.to_string()));
    });
    Ok(Work::Going(result, wanted))
}
