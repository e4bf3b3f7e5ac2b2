//! FIDE's Tournament Report File, whose fields have fixed columns.

use std::fmt::Write;

use crate::past::Turn;
use crate::tournament::{System, Tournament};

impl Tournament {
    /// `names` go with the players, and hold no line break.
    pub fn trf(&self, title: &str, names: &[&str], planned_rounds: usize) -> String {
        let kind = if self.system == System::Swiss { "Swiss-System" } else { "Round-Robin" };
        let mut text = format!("012 {title}\r\n062 {}\r\n092 Individual: {kind}\r\n", self.players);
        let _ = write!(text, "XXR {planned_rounds}\r\n");
        let mut standings = self.standings();
        standings.sort_by_key(|standing| standing.player);
        for ((standing, past), name) in
            standings.iter().zip(self.pasts(self.rounds.len())).zip(names)
        {
            let (number, points) = (standing.player + 1, f64::from(standing.score) / 2.0);
            // Sex and title come before the name; rating, federation, id and birth after it.
            let _ = write!(
                text,
                "001 {number:>4}{:6}{name:<33.33}{:33}{points:>4.1} {:>4}",
                "", "", standing.place
            );
            past.0.into_iter().for_each(|turn| text += &round(turn));
            text += "\r\n";
        }
        text
    }
}

fn round(turn: Turn) -> String {
    let against = |opponent: usize, silver, result| {
        format!("  {:>4} {} {result}", opponent + 1, if silver { 'w' } else { 'b' })
    };
    match turn {
        Turn::Absent | Turn::Bye { score: 0 } => "  0000 - Z".into(),
        Turn::Bye { .. } => "  0000 - U".into(),
        Turn::Forfeit { opponent, silver, score } => {
            against(opponent, silver, if score > 0 { '+' } else { '-' })
        }
        Turn::Game { opponent, silver, score } => {
            against(opponent, silver, score.map_or(' ', |score| ['0', '=', '1'][score as usize]))
        }
    }
}
