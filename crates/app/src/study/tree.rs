//! A game's moves as nodes that can be added, moved and cut. Node 0 is the start, and the others
//! come in the order that PGN writes them, as in a [`crate::wire::RecordView`].

use anneau_rules::pgn::{Game, Ply};
use anneau_rules::{Move, Position};

use super::notes::take_in_notes;

pub(super) struct Tree {
    /// Its tags and result, with no move and no comment.
    pub game: Game,
    pub nodes: Vec<Node>,
}

pub(super) struct Node {
    /// With no variation. The start's holds the game's first comment.
    pub ply: Ply,
    pub position: Position,
    parent: usize,
    /// The main line first.
    children: Vec<usize>,
}

impl Tree {
    pub(super) fn of(mut game: Game) -> Tree {
        let ply = Ply { comment: std::mem::take(&mut game.comment), ..Ply::default() };
        let start = Node { ply, position: game.start, parent: 0, children: Vec::new() };
        let moves = std::mem::take(&mut game.moves);
        let mut tree = Tree { game, nodes: vec![start] };
        tree.add_line(0, moves);
        tree
    }

    fn add_line(&mut self, mut parent: usize, line: Vec<Ply>) {
        for mut ply in line {
            let variations = std::mem::take(&mut ply.variations);
            let node = self.add(parent, ply);
            variations.into_iter().for_each(|variation| self.add_line(parent, variation));
            parent = node;
        }
    }

    fn add(&mut self, parent: usize, ply: Ply) -> usize {
        let (node, position) = (self.nodes.len(), ply.after(&self.nodes[parent].position));
        self.nodes[parent].children.push(node);
        self.nodes.push(Node { ply, position, parent, children: Vec::new() });
        node
    }

    /// The node after a legal move, which is added unless it is there.
    pub(super) fn play(&mut self, node: usize, mv: Move) -> usize {
        self.child(node, Some(mv))
    }

    fn child(&mut self, node: usize, mv: Option<Move>) -> usize {
        let known = self.nodes[node].children.iter().find(|child| self.nodes[**child].ply.mv == mv);
        known.copied().unwrap_or_else(|| self.add(node, Ply { mv, ..Ply::default() }))
    }

    /// Adds what only another copy of the game has.
    pub(super) fn take_in(&mut self, other: Tree) {
        for (name, value) in other.game.tags.iter() {
            if self.game.tags.get(name).is_none() {
                self.game.tags.set(name, value);
            }
        }
        // For each of its nodes, ours. A parent comes before its children.
        let mut ours: Vec<usize> = Vec::new();
        for Node { ply, parent, .. } in other.nodes {
            let node = ours.get(parent).map_or(0, |&parent| self.child(parent, ply.mv));
            take_in_notes(&mut self.nodes[node].ply, &ply);
            ours.push(node);
        }
    }

    /// Puts the variation that holds a node in the place of the line that it left.
    pub(super) fn promote(&mut self, mut node: usize) {
        while node != 0 {
            let parent = self.nodes[node].parent;
            let siblings = &mut self.nodes[parent].children;
            if let Some(rank @ 1..) = siblings.iter().position(|sibling| *sibling == node) {
                return siblings[..=rank].rotate_right(1);
            }
            node = parent;
        }
    }

    /// Cuts a move and all that follows it, and returns the node before.
    pub(super) fn delete(&mut self, node: usize) -> usize {
        let parent = self.nodes[node].parent;
        self.nodes[parent].children.retain(|child| *child != node);
        parent
    }

    /// The game, and the number that `node` has in it.
    pub(super) fn into_game(mut self, node: usize) -> (Game, usize) {
        let mut order = vec![0];
        let first = self.nodes[0].children.first().copied();
        let moves = self.take_line(first, &mut order);
        let comment = std::mem::take(&mut self.nodes[0].ply.comment);
        let number = order.iter().position(|written| *written == node).unwrap_or(0);
        (Game { moves, comment, ..self.game }, number)
    }

    fn take_line(&mut self, mut next: Option<usize>, order: &mut Vec<usize>) -> Vec<Ply> {
        let mut line = Vec::new();
        while let Some(node) = next {
            order.push(node);
            let mut ply = std::mem::take(&mut self.nodes[node].ply);
            let siblings = &self.nodes[self.nodes[node].parent].children;
            let others = if siblings[0] == node { siblings[1..].to_vec() } else { Vec::new() };
            ply.variations =
                others.into_iter().map(|other| self.take_line(Some(other), order)).collect();
            line.push(ply);
            next = self.nodes[node].children.first().copied();
        }
        line
    }
}
