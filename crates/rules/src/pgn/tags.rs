//! A game's tags.

/// The tags that the standard asks of every game, in its order.
pub(super) const ROSTER: [&str; 7] = ["Event", "Site", "Date", "Round", "White", "Black", "Result"];

#[rustfmt::skip]
const OTHER_USUAL_TAGS: &[&str] = &[
    "WhiteElo", "BlackElo", "ECO", "FEN", "SetUp", "Variant", "TimeControl", "Termination",
    "Opening", "Variation", "SubVariation", "Annotator", "PlyCount", "EventDate", "UTCDate",
    "UTCTime", "Time", "Board", "Mode", "Section", "Stage", "WhiteTitle", "BlackTitle",
    "WhiteTeam", "BlackTeam", "WhiteType", "BlackType", "WhiteRatingDiff", "BlackRatingDiff",
];

/// The usual spelling of a well-known tag's name.
pub(super) fn usual_name(name: &str) -> Option<&'static str> {
    ROSTER.iter().chain(OTHER_USUAL_TAGS).copied().find(|usual| usual.eq_ignore_ascii_case(name))
}

/// Names and values, in the order written. Letter case does not matter in a name.
///
/// ```
/// use anneau_rules::pgn::Tags;
///
/// let mut tags = Tags::default();
/// tags.set("WHITE", "Éowyn");
/// assert_eq!(tags.get("white"), Some("Éowyn"));
/// assert_eq!(tags.iter().next(), Some(("White", "Éowyn")));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    /// The value of a tag.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|(held, _)| held.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// Adds a tag, or replaces its value. Control characters, which a terminal would obey, become
    /// spaces.
    pub fn set(&mut self, name: &str, value: impl Into<String>) {
        let mut value = value.into();
        if value.contains(char::is_control) {
            value = value.replace(char::is_control, " ");
        }
        match self.0.iter_mut().find(|(held, _)| held.eq_ignore_ascii_case(name)) {
            Some((_, held)) => *held = value,
            None => self.0.push((usual_name(name).unwrap_or(name).to_owned(), value)),
        }
    }

    /// Takes a tag out, if it is there.
    pub fn remove(&mut self, name: &str) {
        self.0.retain(|(held, _)| !held.eq_ignore_ascii_case(name));
    }

    /// Each name with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }
}
