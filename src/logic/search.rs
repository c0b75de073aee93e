//! How a finder hands over its steps, so that one finder serves both "the first" and "all".

use std::ops::ControlFlow;

use super::step::Step;

/// `Break` once the caller has enough; finders pass it up with `?`.
pub type Flow = ControlFlow<()>;

/// What a finder returns when it has searched to the end.
pub const DONE: Flow = ControlFlow::Continue(());

/// One run of one finder.
pub struct Search<'a> {
    /// The board's clock when this finder last found nothing, or 0.
    pub since: u32,
    receive: &'a mut dyn FnMut(Step) -> Flow,
}

impl<'a> Search<'a> {
    pub fn new(since: u32, receive: &'a mut dyn FnMut(Step) -> Flow) -> Self {
        Self { since, receive }
    }

    /// Hands over a step, unless it neither places nor removes anything.
    pub fn offer(&mut self, step: Step) -> Flow {
        if step.place.is_empty() && step.remove.is_empty() { DONE } else { (self.receive)(step) }
    }
}
