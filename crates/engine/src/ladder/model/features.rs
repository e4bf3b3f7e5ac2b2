//! What a person notices about a position, and about each move in it. Squares are seen from the
//! mover's side. Any change here calls for a new fit of the model.

use anneau_rules::{Bitboard, Board, Move, MoveList, Position, Role, Side, Square, attacks};

use super::encoder::{Choice, Encoder};
use super::tactics::{best_capture, exchange, has_mate_in_one, lead, loot, material, worth};

/// The network's inputs that are set, for a position and for each of its legal moves.
pub(super) struct Observation {
    inputs: Vec<u16>,
    /// Where the position's inputs end, then each move's.
    ends: Vec<u16>,
}

impl Observation {
    /// `positions` ends with the one to move in; `played` holds the moves that led through them.
    pub(super) fn new(
        positions: &[Position],
        played: &[Move],
        moves: &MoveList,
        rating: u16,
    ) -> Self {
        let situation = Situation::new(positions, played, moves);
        let mut inputs = Vec::with_capacity(64 + 40 * moves.len());
        let mut encoder = Encoder::new(&mut inputs, 0);
        situation.describe(rating, &mut encoder);
        let move_block = encoder.next_block;
        let mut ends = vec![inputs.len() as u16];
        for outcome in &situation.outcomes {
            let mut encoder = Encoder::new(&mut inputs, move_block);
            situation.describe_gesture(outcome, &mut encoder);
            situation.describe_safety(outcome, &mut encoder);
            situation.describe_purpose(outcome, &mut encoder);
            assert_eq!(encoder.next_block, super::network::INPUTS, "the inputs have changed");
            ends.push(inputs.len() as u16);
        }
        inputs.shrink_to_fit();
        Observation { inputs, ends }
    }

    pub(super) fn position(&self) -> &[u16] {
        &self.inputs[..self.ends[0].into()]
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = &[u16]> {
        self.ends.windows(2).map(|ends| &self.inputs[ends[0].into()..ends[1].into()])
    }
}

struct Situation<'a> {
    position: &'a Position,
    past: &'a [Position],
    us: Side,
    their_last: Option<Move>,
    our_last: Option<Move>,
    they_just_took: Option<Role>,
    /// What they would take if we passed.
    menace: Option<(Move, i32)>,
    outcomes: Vec<Aftermath>,
    best_gain: i32,
}

struct Aftermath {
    mv: Move,
    role: Role,
    after: Position,
    /// In pawns, once the captures that follow are over.
    gain: i32,
    exchange: i32,
}

impl<'a> Situation<'a> {
    fn new(positions: &'a [Position], played: &[Move], moves: &MoveList) -> Situation<'a> {
        let (position, past) = positions.split_last().expect("a game has a position");
        let outcome = |&mv: &Move| {
            let after = position.play(mv);
            let gain = -lead(&after) - loot(&after) - lead(position);
            let role = position.mover(mv).role;
            Aftermath { mv, role, after, gain, exchange: exchange(position, mv) }
        };
        let outcomes: Vec<_> = moves.iter().map(outcome).collect();
        let their_last = played.last().copied();
        Situation {
            position,
            past,
            us: position.turn(),
            their_last,
            our_last: played.iter().rev().nth(1).copied(),
            they_just_took: past.last().zip(their_last).and_then(|(p, mv)| p.captured(mv)),
            menace: position.play_null().as_ref().and_then(best_capture),
            best_gain: outcomes.iter().map(|outcome| outcome.gain).max().unwrap_or(0),
            outcomes,
        }
    }

    fn square(&self, square: Square) -> Choice {
        Choice::capped(square.relative(self.us).index(), 64)
    }

    /// Where `square` lies from `origin`, up to `reach` squares each way.
    fn offset(&self, origin: Square, square: Square, reach: i32) -> Choice {
        let (origin, square) = (origin.relative(self.us), square.relative(self.us));
        let axis = |a: u8, b: u8| {
            let steps = (i32::from(b) - i32::from(a)).clamp(-reach, reach) + reach;
            Choice::capped(steps as usize, 2 * reach as usize + 1)
        };
        axis(origin.file(), square.file()).and(axis(origin.rank(), square.rank()))
    }

    fn piece(&self, board: &Board, square: Square) -> Choice {
        Choice::flag(board.side(self.us).contains(square)).and(role_on(board, square))
    }

    /// The rating, the board, and what just happened.
    fn describe(&self, rating: u16, encoder: &mut Encoder) {
        let (position, board) = (self.position, self.position.board());
        // One input for each hundred points passed, so that near ratings share most inputs.
        let hundreds = usize::from(rating.saturating_sub(800) / 100).min(13);
        encoder.each(14, (0..=hundreds).map(|step| Choice::capped(step, 14)));
        let placed = |square| self.piece(board, square).and(self.square(square));
        encoder.each(12 * 64, board.occupied().into_iter().map(placed));
        encoder.one(Choice::capped(position.fullmove_number() as usize / 2, 24));
        encoder.one(Choice::capped(material(position, !self.us) as usize / 3, 14));
        encoder.one(Choice::flag(self.us == Side::Silver).and(Choice::flag(position.is_check())));
        encoder.one(Choice::pawns(lead(position)));
        encoder.one(Choice::pawns(self.best_gain));
        encoder.one(Choice::any_role(self.they_just_took));
        encoder.each(12 * 64, self.their_last.map(|mv| placed(mv.to())));
        let is_new = |mv: Move| self.their_last.is_some_and(|last| last.to() == mv.from());
        let menace = |(mv, gain)| Choice::pawns(gain).and(Choice::flag(is_new(mv)));
        encoder.each(26, self.menace.map(menace));
        let passed = position.play_null();
        encoder.one(Choice::flag(passed.as_ref().is_some_and(has_mate_in_one)));
    }

    /// Which piece goes where, and how that follows on from the last moves.
    fn describe_gesture(&self, outcome: &Aftermath, encoder: &mut Encoder) {
        let Aftermath { mv, ref after, .. } = *outcome;
        let (role, from, to) = (Choice::role(outcome.role), mv.from(), mv.to());
        let (board, them) = (after.board(), !self.us);
        encoder.one(role.and(self.square(from)));
        encoder.one(role.and(self.square(to)));
        encoder.one(role.and(self.offset(from, to, 4)));
        encoder.one(role.and(self.offset(after.king(them), to, 3)));
        encoder.one(role.and(self.offset(self.position.king(self.us), to, 2)));
        let neighbour = |square| self.piece(board, square).and(self.offset(to, square, 1));
        encoder.each(12 * 9, (attacks::king(to) & board.occupied()).into_iter().map(neighbour));
        let has_pawn = |side| (board.pieces(side, Role::Pawn) & Bitboard::file(to.file())).any();
        encoder.one(role.and(Choice::flag(has_pawn(self.us))).and(Choice::flag(has_pawn(them))));
        encoder.when(mv.promotion().is_some(), Choice::any_role(mv.promotion()));
        encoder.when(mv.castling().is_some(), Choice::flag(to.file() > from.file()));

        let near = |a: Square, b: Square| Choice::capped(a.distance(b).into(), 5);
        let took = Choice::flag(self.they_just_took.is_some());
        let answer = |last: Move| near(last.to(), to).and(near(last.to(), from)).and(took);
        encoder.each(50, self.their_last.map(answer));
        let sequel = |last: Move| near(last.to(), from).and(near(last.from(), to));
        encoder.each(25, self.our_last.map(sequel));
        let repeats = self.past.iter().rev().take(8).any(|earlier| earlier.repeats(after));
        encoder.when(repeats, Choice::pawns(lead(self.position)));
    }

    /// What the move takes, saves and leaves to be taken.
    fn describe_safety(&self, outcome: &Aftermath, encoder: &mut Encoder) {
        let Aftermath { mv, ref after, gain, exchange, .. } = *outcome;
        let (role, before) = (Choice::role(outcome.role), self.position.board());
        let victim = self.position.captured(mv);
        encoder.when(victim.is_some(), role.and(Choice::any_role(victim)));
        encoder.one(Choice::pawns(exchange).and(Choice::flag(victim.is_some())));
        encoder.one(Choice::pawns(gain));
        encoder.one(Choice::pawns(gain - self.best_gain));
        for (board, square) in [(before, mv.from()), (after.board(), mv.to())] {
            let attackers = board.attackers(square, !self.us);
            let guards = board.attackers(square, self.us);
            let least = Role::ALL.into_iter().find(|&r| (board.role(r) & attackers).any());
            let count = |pieces: Bitboard| Choice::capped(pieces.count() as usize, 3);
            encoder.one(role.and(Choice::any_role(least)).and(Choice::flag(guards.any())));
            let nearest = attackers.into_iter().map(|from| from.distance(square)).min();
            let distance = Choice::capped(nearest.unwrap_or(0).into(), 6);
            encoder.one(count(attackers).and(count(guards)).and(distance));
        }
        let aimed_at = self.their_last.map_or(Bitboard::EMPTY, |l| before.attacks_from(l.to()));
        encoder.when(aimed_at.contains(mv.from()), role);

        // A long or uncovered capture is the kind that people overlook.
        let reply = best_capture(after);
        let how = |(reply, _): (Move, i32)| {
            let distance = Choice::capped(reply.from().distance(reply.to()).into(), 6);
            Choice::role(after.mover(reply).role).and(distance)
        };
        encoder.each(36, reply.map(how));
        let what = |(reply, loss): (Move, i32)| {
            let was_there = self.menace.is_some_and(|(menace, _)| menace.to() == reply.to());
            let takes_mover = Choice::flag(reply.to() == mv.to());
            Choice::pawns(loss).and(Choice::flag(was_there)).and(takes_mover)
        };
        encoder.each(52, reply.map(what));
        let parry = |(menace, _): (Move, i32)| {
            let guards = after.board().attacks_from(mv.to()).contains(menace.to());
            let ways = [
                mv.from() == menace.to(),
                mv.to() == menace.from(),
                attacks::between(menace.from(), menace.to()).contains(mv.to()),
                guards,
            ];
            let way = ways.iter().position(|&holds| holds).unwrap_or(ways.len());
            Choice::capped(way, 5).and(Choice::flag(reply.is_some()))
        };
        encoder.each(10, self.menace.map(parry));
        encoder.when(has_mate_in_one(after), Choice::capped(0, 1));
    }

    /// What the move attacks, guards and threatens.
    fn describe_purpose(&self, outcome: &Aftermath, encoder: &mut Encoder) {
        let Aftermath { mv, ref after, exchange, .. } = *outcome;
        let (board, them, to) = (after.board(), !self.us, mv.to());
        let (role, safe) = (Choice::role(outcome.role), Choice::flag(exchange >= 0));
        let (reach, old_reach) =
            (board.attacks_from(to), self.position.board().attacks_from(mv.from()));
        let covered = |square| Choice::flag(board.attackers(square, them).any());
        let aim = |square| role.and(self.piece(board, square)).and(covered(square));
        encoder.each(144, (reach & !old_reach & board.occupied()).into_iter().map(aim));
        let left = |square| self.piece(board, square).and(covered(square));
        let abandoned = old_reach & !reach & board.occupied() & !to.bit();
        encoder.each(24, abandoned.into_iter().map(left));
        let joined = |square| {
            let others = board.attackers(square, self.us) & !to.bit();
            let count = |pieces: Bitboard| Choice::capped(pieces.count() as usize, 3);
            role_on(board, square).and(count(others)).and(count(board.attackers(square, them)))
        };
        encoder.each(54, (reach & board.side(them)).into_iter().map(joined));
        let is_prey = |&square: &Square| {
            let bigger = |r| r == Role::King || worth(r) > worth(outcome.role);
            board.role_at(square).is_some_and(bigger) || board.attackers(square, them).is_empty()
        };
        let prey = (reach & board.side(them)).into_iter().filter(is_prey).count();
        encoder.when(prey > 0, role.and(Choice::capped(prey.saturating_sub(1), 2)).and(safe));

        let mover = self.position.mover(mv);
        let through = attacks::of(mover, to, board.occupied() & !reach) & !reach & board.side(them);
        let lined_up = |back| {
            let front = (attacks::between(to, back) & board.occupied()).first().unwrap_or(back);
            self.piece(board, front).and(role_on(board, back))
        };
        encoder.each(72, through.into_iter().map(lined_up));
        let near_king = reach & attacks::king(after.king(them));
        let shared = |&square: &Square| board.attackers(square, self.us).several();
        let both = Choice::capped(near_king.into_iter().filter(shared).count(), 3);
        encoder.when(near_king.any(), role.and(both));
        let freedom = (reach & !board.side(self.us)).count() as usize;
        encoder.one(role.and(Choice::capped(freedom / 2, 8)));

        let replies = Choice::capped(after.count_legal_moves(), 6);
        let uncovered = Choice::flag((after.checkers() & !to.bit()).any());
        encoder.when(after.is_check(), role.and(safe).and(uncovered));
        encoder.one(replies.and(Choice::flag(after.is_check())));
        let again = after.play_null();
        let threat = |(next, gain): (Move, i32)| {
            Choice::pawns(gain).and(Choice::flag(next.from() == to)).and(safe)
        };
        encoder.each(52, again.as_ref().and_then(best_capture).map(threat));
        encoder.when(again.as_ref().is_some_and(has_mate_in_one), safe);
    }
}

fn role_on(board: &Board, square: Square) -> Choice {
    Choice::role(board.role_at(square).unwrap_or(Role::King))
}
