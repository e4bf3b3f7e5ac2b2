//! A class or a family: cards, progress, homework, questions, challenges and tournaments.

mod cards;
mod challenges;
mod classes;
mod homework;
mod inbox;
mod name_list;
mod people;
mod progress;
mod question;
mod rounds;
mod saved;
mod seats;
mod spreadsheet;
mod tournament;
mod tournament_view;
mod tournaments;
mod tries;

pub use cards::{Card, CardDeviceView, CardSecrets};
pub use challenges::{ChallengeWish, GameToJoin};
pub use classes::{ClassChange, ClassView, ClubView, Enrolled, NameList, NewClass};
pub use homework::{ClassHomework, HomeworkAnswer, HomeworkTask, NewHomework, OwnHomework};
pub use inbox::Inbox;
pub use people::{NewTeacher, Placement};
pub use progress::{ClassProgress, PupilReport};
pub use question::{ClassAnswer, ClassAnswers, NewQuestion};
pub use rounds::{BoardsChange, NewRound, ResultChange};
pub(crate) use saved::SavedClub;
pub use seats::Named;
pub use tournament_view::{RoundView, TournamentSummary, TournamentView};
pub use tournaments::{ClassTournaments, NewTournament, TournamentChange};
pub(crate) use tries::Topic;
