//! The owl on the analysis board: why a move works or fails, who stands better and why, and what
//! is threatened.

use anneau_coach::review::{ReviewedMove, explain_move};
use anneau_engine::{Searcher, Signals, Term, term_scores};
use anneau_rules::{History, Notation, Piece, Position, Role};
use anneau_words::{Explanation, Phrase, Picture, Tone, explain};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::analysis::{StudiedLine, search};
use crate::app::App;
use crate::error::Result;
use crate::host::Task;
use crate::wire::CoachScene;

const NODES: u64 = 60_000;
/// In centipawns: the least that a term, or a threat, must weigh to be spoken of.
const TELLING_TERM: i32 = 25;
const REAL_THREAT: i32 = 90;
/// How far a search may differ from a mere look, where nothing is about to happen.
const CALM: i32 = 200;
const MOST_TERMS: usize = 2;

#[derive(Serialize, ToSchema)]
pub struct OwlRemark {
    /// Its picture is of the position asked about.
    explanation: Explanation,
    tone: Tone,
    /// The moves that prove it.
    #[schema(required)]
    scene: Option<CoachScene>,
}

impl App {
    /// Judges the last move, if there is one, and then the position.
    pub async fn explain_position(&self, line: &StudiedLine) -> Result<OwlRemark> {
        let history = line.history()?;
        let position = *history.position();
        let (reviewed, standing) = self.host.run(&ExplainPosition(history)).await?;
        let Some(mv) = reviewed else {
            let explanation = Explanation { phrases: standing, ..Explanation::default() };
            return Ok(OwlRemark { explanation, tone: Tone::Info, scene: None });
        };
        let told = &mv.demonstration.explanation;
        // With no cause to tell, the better move is already the subject.
        let better = (mv.cause().is_some() && mv.best() != mv.played()).then(|| {
            Phrase::new("study-better").san("move", mv.position().san(mv.best(), Notation::English))
        });
        let phrases =
            [mv.headline()].into_iter().chain(told.phrases.clone()).chain(better).chain(standing);
        let picture = if mv.demonstration.position == position {
            told.picture.clone()
        } else {
            Picture::default()
        };
        Ok(OwlRemark {
            explanation: Explanation { phrases: phrases.collect(), picture, rule: None },
            tone: if mv.is_fault() { Tone::Danger } else { Tone::Info },
            scene: Some(mv.demonstration.into()),
        })
    }

    /// What the other army would play if it could move again.
    pub async fn find_threat(&self, line: &StudiedLine) -> Result<OwlRemark> {
        let history = line.history()?;
        let explanation = match explain::ending(&history) {
            Some(ending) => ending,
            None => self.host.run(&FindThreat(*history.position())).await?,
        };
        Ok(OwlRemark { explanation, tone: Tone::Hint, scene: None })
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ExplainPosition(History);

impl Task for ExplainPosition {
    const KIND: &'static str = "explanation";
    type Output = (Option<ReviewedMove>, Vec<Phrase>);

    fn run(self, signals: &dyn Signals) -> Self::Output {
        let (history, mut before) = (&self.0, self.0.clone());
        let last = before.undo().map(|mv| explain_move(&before, mv));
        let standing = match explain::ending(history) {
            Some(ending) if last.is_none() => ending.phrases,
            Some(_) => Vec::new(),
            None => {
                standing(history, last.as_ref().is_some_and(|it| it.cause().is_some()), signals)
            }
        };
        (last, standing)
    }
}

/// Who stands better, then the terms of the evaluation that weigh most, for either army. Those
/// describe a calm position, and would mislead beside a trick, a capture or a mate.
fn standing(history: &History, has_trick: bool, signals: &dyn Signals) -> Vec<Phrase> {
    let position = history.position();
    let army = |score: i32| if score >= 0 { position.turn() } else { !position.turn() };
    let found = search(history, NODES, 1, signals);
    let score = found.score().map_or(0, |score| score.centipawns());
    let is_calm = !has_trick
        && !position.is_check()
        && found.best_move().is_some_and(|mv| !position.is_capture(mv))
        && (score - Searcher::new(1).evaluate(position)).abs() <= CALM;
    let lead = match score.abs() {
        ..45 => "even",
        45..120 => "slight",
        120..350 => "ahead",
        _ => "winning",
    };
    let named =
        term_scores(position).into_iter().filter_map(|(term, score)| Some((code(term)?, score)));
    let mut terms: Vec<_> =
        named.filter(|(_, score)| is_calm && score.abs() >= TELLING_TERM).collect();
    // Equal armies may still differ a little in the engine's material, which is not worth a word.
    terms.retain(|(code, score)| *code != "material" || score.abs() >= 2 * TELLING_TERM);
    terms.sort_by_key(|(_, score)| -score.abs());
    let term =
        |(code, score)| Phrase::new("study-term").text("term", code).side("army", army(score));
    let lead = Phrase::new("study-lead").text("lead", lead).side("army", army(score));
    [lead].into_iter().chain(terms.into_iter().take(MOST_TERMS).map(term)).collect()
}

fn code(term: Term) -> Option<&'static str> {
    Some(match term {
        Term::Material => "material",
        Term::Placement => "placement",
        Term::Mobility => "mobility",
        Term::PieceActivity => "activity",
        Term::PawnStructure => "structure",
        Term::PassedPawns => "passed",
        Term::KingSafety => "king",
        Term::Threats => "threats",
        Term::Space => "space",
        Term::Endgame => "endgame",
        Term::Tempo => return None,
    })
}

#[derive(Serialize, Deserialize)]
pub(crate) struct FindThreat(Position);

impl Task for FindThreat {
    const KIND: &'static str = "threat";
    type Output = Explanation;

    fn run(self, signals: &dyn Signals) -> Explanation {
        let (position, us) = (self.0, self.0.turn());
        let Some(passed) = position.play_null() else {
            let check = Explanation::new(
                Phrase::new("study-threat-check").piece("king", Piece::new(us, Role::King)),
            );
            let attack =
                |drawn: Explanation, from| drawn.arrow(from, position.king(us), Tone::Danger);
            return position.checkers().into_iter().fold(check, attack);
        };
        let found = search(&History::new(passed), NODES, 1, signals);
        let Some((mv, score)) = found.best_move().zip(found.score()) else {
            return Explanation::new(Phrase::new("study-no-lines"));
        };
        let score = score.centipawns();
        // The evaluation already counts part of a piece that hangs.
        let cost_of_passing = || {
            let now = search(&History::new(position), NODES, 1, signals);
            score + now.score().map_or(0, |now| now.centipawns())
        };
        let is_real = score - Searcher::new(1).evaluate(&passed) >= REAL_THREAT
            || passed.is_capture(mv) && cost_of_passing() >= REAL_THREAT / 2;
        let (id, tone) = if is_real {
            ("study-threat-is", Tone::Danger)
        } else {
            ("study-threat-none", Tone::Info)
        };
        let phrase =
            Phrase::new(id).san("move", passed.san(mv, Notation::English)).side("army", !us);
        Explanation::new(phrase).arrow(mv.from(), mv.to(), tone)
    }
}
