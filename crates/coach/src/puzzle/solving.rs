//! What the coach says while a puzzle is solved. A turn is one that [`Puzzle::at`] gave.

use anneau_rules::{History, Move};
use anneau_words::{Explanation, Phrase, Tone};

use super::answer::Answer;
use super::mate::mating_line;
use super::play::Puzzle;
use super::theme::Theme;
use crate::explain::{self, Demonstration};
use crate::hint::hints_along;
use crate::retry::refute_try;

impl Puzzle {
    /// What is left of the solution.
    fn rest(&self, turn: &History) -> &[Move] {
        &self.moves()[turn.moves().len()..]
    }

    fn mate_from(&self, turn: &History) -> Option<i32> {
        self.is_mate().then(|| self.rest(turn).len().div_ceil(2) as i32)
    }

    /// What is asked, without saying by which trick.
    pub fn aim(&self, turn: &History) -> Phrase {
        if let Some(count) = self.mate_from(turn) {
            return Phrase::new("puzzle-goal-mate").number("count", count);
        }
        Phrase::new(match self.themes.main() {
            _ if self.themes.contains(Theme::Equality) => "puzzle-goal-draw",
            _ if self.themes.contains(Theme::DefensiveMove) => "puzzle-goal-defend",
            Theme::DefendMate => "puzzle-goal-stop-mate",
            Theme::BestMove => "puzzle-goal-best",
            theme if theme.is_ending() || theme == Theme::Promotion => "puzzle-goal-win",
            _ => "puzzle-goal-material",
        })
    }

    /// The side and the aim.
    pub fn goal(&self, turn: &History) -> Explanation {
        let opening = match turn.moves().len() {
            1 => Phrase::new("puzzle-your-army").side("army", turn.position().turn()),
            _ => Phrase::new("puzzle-go-on"),
        };
        Explanation::new(opening).then(self.aim(turn))
    }

    /// The idea, the piece and the move.
    pub fn hints(&self, turn: &History) -> Option<[Explanation; 3]> {
        let (position, rest) = (turn.position(), self.rest(turn));
        let mut hints = hints_along(turn, rest, self.mate_from(turn))?;
        let is_first = turn.moves().len() == 1;
        let idea = match self.themes.main() {
            // The goal has already said that there is a mate.
            _ if self.is_mate() && position.play(rest[0]).is_check() => Some("hint-every-check"),
            _ if self.is_mate() => Some("hint-prepare"),
            Theme::Stalemate => Some("puzzle-hint-stalemate"),
            Theme::PerpetualCheck => Some("puzzle-hint-perpetual"),
            Theme::PawnSquare if is_first => Some("puzzle-hint-square"),
            Theme::Opposition if is_first => Some("puzzle-hint-opposition"),
            _ => None,
        };
        if let Some(idea) = idea {
            hints[0] = Explanation::new(Phrase::new(idea));
        }
        Some(hints)
    }

    /// Answers a legal move. Any mate as quick as the solution is right, and takes its place.
    pub fn answer(&mut self, turn: &History, mv: Move) -> Answer {
        let position = turn.position();
        if position.play(mv).is_checkmate() {
            let mut scene = explain::checkmate(position, mv);
            let is_ours = self.rest(turn) == [mv];
            scene.explanation.phrases.extend(self.lesson_learnt().filter(|_| is_ours));
            return Answer::Solved(scene);
        }
        if mv != self.rest(turn)[0] {
            let mut play = turn.clone();
            play.push(mv);
            match self.mate_from(turn).and_then(|moves| mating_line(play, moves as usize - 1)) {
                Some(play) => {
                    // The trick that the solution showed may play no part in this one.
                    self.themes = self.themes.iter().filter(|theme| theme.is_mate()).collect();
                    self.play = play;
                }
                None => {
                    return Answer::Wrong(refute_try(
                        turn,
                        mv,
                        self.rest(turn),
                        self.mate_from(turn),
                    ));
                }
            }
        }
        let rest = self.rest(turn);
        if rest.len() > 1 {
            let right = Explanation::new(Phrase::new("puzzle-right"));
            return Answer::Right(Demonstration::after(position, mv, right).showing(&rest[1..], 1));
        }
        let solved = Explanation::new(Phrase::new("puzzle-solved")).mark(mv.to(), Tone::Good);
        let named = self.lesson_learnt().into_iter().fold(solved, Explanation::then);
        Answer::Solved(Demonstration::after(position, mv, named))
    }

    /// Names the trick of a solution that is found.
    fn lesson_learnt(&self) -> Option<Phrase> {
        let theme = self.themes.main();
        let has_name = !theme.is_mate() && theme != Theme::BestMove;
        has_name.then(|| Phrase::new("puzzle-solved-by").text("theme", theme.code()))
    }
}
