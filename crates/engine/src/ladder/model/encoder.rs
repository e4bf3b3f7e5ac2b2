//! Turns observations into the indices of the network's inputs.

use anneau_rules::Role;

/// One value out of `range`. Pairs of them combine into one, so that the network sees the pair.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    value: usize,
    range: usize,
}

impl Choice {
    /// Values past the range count as its last.
    pub(super) fn capped(value: usize, range: usize) -> Choice {
        Choice { value: value.min(range - 1), range }
    }

    pub(super) fn flag(holds: bool) -> Choice {
        Choice::capped(usize::from(holds), 2)
    }

    pub(super) fn role(role: Role) -> Choice {
        Choice::capped(role.index(), 6)
    }

    pub(super) fn any_role(role: Option<Role>) -> Choice {
        Choice::capped(role.map_or(6, Role::index), 7)
    }

    /// A number of pawns, finely near zero and coarsely beyond.
    pub(super) fn pawns(pawns: i32) -> Choice {
        const STEPS: [i32; 12] = [-8, -5, -3, -2, -1, 0, 1, 2, 3, 4, 6, 9];
        Choice::capped(STEPS.iter().filter(|&&step| pawns >= step).count(), STEPS.len() + 1)
    }

    pub(super) fn and(self, other: Choice) -> Choice {
        Choice { value: self.value * other.range + other.value, range: self.range * other.range }
    }
}

/// Gives each observation its own block of inputs. Blocks follow the order of the calls, so every
/// call is made for every move, whatever was observed.
pub(super) struct Encoder<'a> {
    inputs: &'a mut Vec<u16>,
    pub next_block: usize,
}

impl Encoder<'_> {
    pub(super) fn new(inputs: &mut Vec<u16>, first_block: usize) -> Encoder<'_> {
        Encoder { inputs, next_block: first_block }
    }

    pub(super) fn one(&mut self, choice: Choice) {
        self.when(true, choice);
    }

    pub(super) fn when(&mut self, holds: bool, choice: Choice) {
        self.each(choice.range, holds.then_some(choice));
    }

    pub(super) fn each(&mut self, range: usize, choices: impl IntoIterator<Item = Choice>) {
        for choice in choices {
            assert_eq!(choice.range, range, "a block holds one kind of choice");
            self.inputs.push((self.next_block + choice.value) as u16);
        }
        self.next_block += range;
    }
}
