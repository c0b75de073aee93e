//! A board's candidates, numbered, with the links between them.

use std::ops::Range;

use crate::grid::{Cell, Digit};
use crate::logic::Candidate;
use crate::logic::board::{Board, positions};

/// A candidate's number: by cell, then digit.
pub type Id = u16;

/// Chain searches take memory by the square of the candidates, so a board with more has none.
const MOST_CANDIDATES: usize = 2048;

/// Which links may turn a candidate on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Links {
    /// A digit's two places in a house. The chain then keeps to one digit.
    Houses,
    /// A cell's two candidates.
    Cells,
    Both,
}

/// Candidates of which exactly one is true: a cell's, or a digit's places in a house.
#[derive(Debug, Clone)]
pub struct Group {
    pub house: Option<u16>,
    members: Range<u32>,
}

pub struct Graph {
    candidates: Vec<Candidate>,
    /// The number of each cell's lowest candidate.
    firsts: Vec<Id>,
    groups: Vec<Group>,
    members: Vec<Id>,
    /// Each candidate's groups, `width` apart: its cell, box, row, column and any others.
    groups_of: Vec<u16>,
    width: usize,
    rivals: Vec<Id>,
    lists: Vec<Lists>,
}

/// Where a candidate's rivals lie (its cell's first, then its peers'), and how many groups it has.
#[derive(Debug, Clone, Copy)]
struct Lists {
    start: u32,
    peers: u32,
    end: u32,
    groups: u32,
}

impl Graph {
    pub fn new(board: &Board) -> Option<Self> {
        let (geometry, tables) = (board.geometry(), board.tables());
        let (size, mut candidates) = (board.size(), Vec::with_capacity(256));
        let mut firsts = Vec::with_capacity(geometry.cell_count());
        for cell in geometry.cells() {
            firsts.push(candidates.len() as Id);
            board.candidates(cell).iter().for_each(|digit| candidates.push((cell, digit)));
        }
        if candidates.len() > MOST_CANDIDATES {
            return None;
        }
        let mut ids = vec![0; geometry.cell_count() * size];
        candidates
            .iter()
            .zip(0..)
            .for_each(|(&(cell, digit), id)| ids[cell.index() * size + digit.index()] = id);
        let id = |cell: Cell, digit: Digit| ids[cell.index() * size + digit.index()];
        let (count, width) = (candidates.len(), 1 + tables.most_seats);
        let mut graph = Self {
            candidates,
            firsts,
            groups: Vec::with_capacity(2 * count),
            members: Vec::with_capacity(count * width),
            groups_of: vec![0; count * width],
            width,
            rivals: Vec::with_capacity(count * 12),
            lists: vec![Lists { start: 0, peers: 0, end: 0, groups: 0 }; count],
        };
        for cell in geometry.cells().filter(|&cell| !board.candidates(cell).is_empty()) {
            graph.add_group(None, board.candidates(cell).iter().map(|digit| id(cell, digit)));
        }
        for house in (2 * size..3 * size).chain(0..2 * size).chain(3 * size..geometry.houses().len()) {
            let (cells, masks) = (&geometry.houses()[house].cells, board.places_by_digit(house));
            for digit in board.open_digits(house).iter() {
                let places = positions(masks[digit.index()]);
                graph.add_group(Some(house as u16), places.map(|at| id(cells[at], digit)));
            }
        }
        graph.add_rivals(board, id);
        Some(graph)
    }

    fn add_group(&mut self, house: Option<u16>, members: impl Iterator<Item = Id>) {
        let start = self.members.len() as u32;
        for member in members {
            self.members.push(member);
            let count = &mut self.lists[usize::from(member)].groups;
            self.groups_of[usize::from(member) * self.width + *count as usize] = self.groups.len() as u16;
            *count += 1;
        }
        self.groups.push(Group { house, members: start..self.members.len() as u32 });
    }

    fn add_rivals(&mut self, board: &Board, id: impl Fn(Cell, Digit) -> Id) {
        for (&(cell, digit), lists) in self.candidates.iter().zip(&mut self.lists) {
            lists.start = self.rivals.len() as u32;
            let others = board.candidates(cell).iter().filter(|&other| other != digit);
            others.for_each(|other| self.rivals.push(id(cell, other)));
            lists.peers = self.rivals.len() as u32;
            // Writing every peer and keeping only the holders spares a branch that cannot be predicted.
            let (peers, mut end) = (board.tables().peers(cell), self.rivals.len());
            self.rivals.resize(end + peers.len(), 0);
            for &peer in peers {
                self.rivals[end] = id(peer, digit);
                end += usize::from(board.candidates(peer).contains(digit));
            }
            self.rivals.truncate(end);
            lists.end = end as u32;
        }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.candidates.len()
    }

    #[inline]
    pub fn ids(&self) -> Range<Id> {
        0..self.len() as Id
    }

    #[inline]
    pub fn candidate(&self, id: Id) -> Candidate {
        self.candidates[usize::from(id)]
    }

    pub fn id(&self, candidate: Candidate) -> Option<Id> {
        let mut own = (self.firsts[candidate.0.index()]..self.len() as Id)
            .take_while(|&id| self.candidate(id).0 == candidate.0);
        own.find(|&id| self.candidate(id) == candidate)
    }

    /// What the candidate turns off: the rest of its cell, then its digit in peer order.
    #[inline]
    pub fn rivals(&self, id: Id, links: Links) -> &[Id] {
        let lists = self.lists[usize::from(id)];
        &self.rivals
            [if links == Links::Houses { lists.peers } else { lists.start } as usize..lists.end as usize]
    }

    #[inline]
    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    #[inline]
    pub fn members(&self, group: u16) -> &[Id] {
        let members = &self.groups[usize::from(group)].members;
        &self.members[members.start as usize..members.end as usize]
    }

    pub fn house(&self, group: u16) -> Option<usize> {
        self.groups[usize::from(group)].house.map(usize::from)
    }

    /// The groups through which the candidate, when off, may turn another on.
    #[inline]
    pub fn groups_of(&self, id: Id, links: Links) -> &[u16] {
        let all =
            &self.groups_of[usize::from(id) * self.width..][..self.lists[usize::from(id)].groups as usize];
        match links {
            Links::Houses => &all[1..],
            Links::Cells => &all[..1],
            Links::Both => all,
        }
    }

    /// What the candidate turns on by being off, and through which group.
    #[inline]
    pub fn partners(&self, id: Id, links: Links) -> impl Iterator<Item = (Id, u16)> + Clone {
        self.groups_of(id, links).iter().filter_map(move |&group| match *self.members(group) {
            [first, second] => Some((first ^ second ^ id, group)),
            _ => None,
        })
    }
}
