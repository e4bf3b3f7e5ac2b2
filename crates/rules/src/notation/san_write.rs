//! Writing standard algebraic notation.

use crate::{Bitboard, Move, Notation, Position, Role, Wing};

impl Position {
    /// A legal move in standard algebraic notation, with its `+` or `#`.
    pub fn san(&self, mv: Move, notation: Notation) -> String {
        let mut text = String::new();
        self.write_san(mv, notation, &mut text);
        text
    }

    /// As [`Position::san`], appended to `text`.
    pub fn write_san(&self, mv: Move, notation: Notation, text: &mut String) {
        match mv.castling() {
            Some(Wing::Short) => text.push_str("O-O"),
            Some(Wing::Long) => text.push_str("O-O-O"),
            None => {
                self.write_mover(mv, notation, text);
                text.extend(self.is_capture(mv).then_some('x'));
                text.extend([mv.to().file_char(), mv.to().rank_char()]);
                text.extend(mv.promotion().iter().flat_map(|&role| ['=', notation.sign(role)]));
            }
        }
        let after = self.play(mv);
        if after.is_check() {
            text.push(if after.count_legal_moves() == 0 { '#' } else { '+' });
        }
    }

    fn write_mover(&self, mv: Move, notation: Notation, text: &mut String) {
        let (from, role) = (mv.from(), self.mover(mv).role);
        if role == Role::Pawn {
            text.extend(self.is_capture(mv).then(|| from.file_char()));
            return;
        }
        text.push(notation.sign(role));
        let others = self.board().pieces(self.turn(), role) ^ from.bit();
        let rivals = self.legal_origins(role, others, mv.to());
        let file_is_shared = (rivals & Bitboard::file(from.file())).any();
        let rank_is_shared = (rivals & Bitboard::rank(from.rank())).any();
        if rivals.any() && (rank_is_shared || !file_is_shared) {
            text.push(from.file_char());
        }
        if file_is_shared {
            text.push(from.rank_char());
        }
    }
}
