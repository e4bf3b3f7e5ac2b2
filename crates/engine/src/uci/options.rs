//! The options that an interface can set.

use super::command::quoted;
use crate::ladder::Rung;

const LOWEST_ELO: u32 = Rung::FIRST.manner().rating() as u32;
const HIGHEST_ELO: u32 = Rung::LAST.manner().rating() as u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Setting {
    Hash,
    ClearHash,
    Threads,
    MultiPv,
    MoveOverhead,
    Ponder,
    LimitStrength,
    Elo,
    Seed,
}

#[derive(Clone, Copy)]
enum Kind {
    Spin {
        default: u32,
        min: u32,
        max: u32,
    },
    /// Off by default.
    Check,
    Button,
}

/// In the order of [`Setting`].
const DECLARED: [(Setting, &str, Kind); 9] = [
    (Setting::Hash, "Hash", Kind::Spin { default: 16, min: 1, max: 16_384 }),
    (Setting::ClearHash, "Clear Hash", Kind::Button),
    (Setting::Threads, "Threads", Kind::Spin { default: 1, min: 1, max: 256 }),
    (Setting::MultiPv, "MultiPV", Kind::Spin { default: 1, min: 1, max: 256 }),
    (Setting::MoveOverhead, "Move Overhead", Kind::Spin { default: 30, min: 0, max: 5000 }),
    (Setting::Ponder, "Ponder", Kind::Check),
    (Setting::LimitStrength, "UCI_LimitStrength", Kind::Check),
    (Setting::Elo, "UCI_Elo", Kind::Spin { default: 1500, min: LOWEST_ELO, max: HIGHEST_ELO }),
    (Setting::Seed, "Seed", Kind::Spin { default: 0, min: 0, max: i32::MAX as u32 }),
];

/// Each option's value; a check box holds 0 or 1.
pub(super) struct Options([u32; DECLARED.len()]);

impl Options {
    pub(super) fn new() -> Options {
        Options(DECLARED.map(|(.., kind)| match kind {
            Kind::Spin { default, .. } => default,
            Kind::Check | Kind::Button => 0,
        }))
    }

    pub(super) fn get(&self, setting: Setting) -> u32 {
        self.0[setting as usize]
    }

    /// Says which option was set. A value that is refused leaves the old one.
    pub(super) fn set(&mut self, name: &str, value: &str) -> Result<Setting, String> {
        let found = DECLARED.iter().find(|(_, known, _)| known.eq_ignore_ascii_case(name));
        let &(setting, name, kind) = found.ok_or_else(|| format!("no option {}", quoted(name)))?;
        let refuse = |expected: &str| format!("{name} takes {expected}, not {}", quoted(value));
        self.0[setting as usize] = match kind {
            Kind::Spin { min, max, .. } => {
                let number = value.parse().ok().filter(|number| (min..=max).contains(number));
                number.ok_or_else(|| refuse(&format!("a whole number from {min} to {max}")))?
            }
            Kind::Check => value
                .to_ascii_lowercase()
                .parse::<bool>()
                .map_err(|_| refuse("true or false"))?
                .into(),
            Kind::Button => 0,
        };
        Ok(setting)
    }

    pub(super) fn declarations() -> impl Iterator<Item = String> {
        DECLARED.iter().map(|(_, name, kind)| match kind {
            Kind::Spin { default, min, max } => {
                format!("option name {name} type spin default {default} min {min} max {max}")
            }
            Kind::Check => format!("option name {name} type check default false"),
            Kind::Button => format!("option name {name} type button"),
        })
    }
}
