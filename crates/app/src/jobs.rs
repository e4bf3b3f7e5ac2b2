//! The thinker's side of [`crate::Host::think`].

use anneau_engine::Signals;

use crate::host::{Job, Task};
use crate::learning::{exercises, help, review, rulebook};
use crate::opponents::{Appraise, ChooseMove};
use crate::practice::solving;
use crate::study::{analysis, owl};

/// Does a job, for as long as it takes. Nothing for one that another release wrote.
pub fn perform(job: &Job, signals: &dyn Signals) -> Option<String> {
    let run = match &*job.kind {
        Appraise::KIND => run::<Appraise>,
        ChooseMove::KIND => run::<ChooseMove>,
        help::ExplainLastMove::KIND => run::<help::ExplainLastMove>,
        help::FindHints::KIND => run::<help::FindHints>,
        help::Warn::KIND => run::<help::Warn>,
        exercises::ReplayExercise::KIND => run::<exercises::ReplayExercise>,
        review::ReviewStretch::KIND => run::<review::ReviewStretch>,
        rulebook::ExploreRule::KIND => run::<rulebook::ExploreRule>,
        solving::AnswerTry::KIND => run::<solving::AnswerTry>,
        solving::FindPuzzleHints::KIND => run::<solving::FindPuzzleHints>,
        analysis::Analyse::KIND => run::<analysis::Analyse>,
        owl::ExplainPosition::KIND => run::<owl::ExplainPosition>,
        owl::FindThreat::KIND => run::<owl::FindThreat>,
        _ => return None,
    };
    run(&job.input, signals)
}

fn run<T: Task>(input: &str, signals: &dyn Signals) -> Option<String> {
    serde_json::to_string(&serde_json::from_str::<T>(input).ok()?.run(signals)).ok()
}
