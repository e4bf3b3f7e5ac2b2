//! What a typed line asks for. The words of both languages always work.

use anneau_app::wire::GameCommand;

#[derive(Clone)]
pub(super) enum Request {
    /// Anything that is no command: one move, or several.
    Moves,
    Act(GameCommand),
    /// Claims a draw if there is one to claim, and otherwise offers it.
    Draw,
    Accept,
    Help,
    Hint,
    Board,
    Flip,
    LegalMoves,
    ScoreSheet,
    Fen,
    New,
    Games,
    /// With a number from the list of games.
    Resume(Option<usize>),
    Quit,
}

#[rustfmt::skip]
const COMMANDS: &[(&[&str], Request)] = &[
    (&["help", "aide", "?"], Request::Help),
    (&["hint", "indice"], Request::Hint),
    (&["board", "echiquier", "plateau"], Request::Board),
    (&["flip", "tourner", "retourner"], Request::Flip),
    (&["moves", "coups"], Request::LegalMoves),
    (&["history", "historique", "feuille"], Request::ScoreSheet),
    (&["fen"], Request::Fen),
    (&["undo", "back", "takeback", "take back", "annuler", "reprendre", "reprendre le coup"],
        Request::Act(GameCommand::TakeBack)),
    (&["draw", "nulle"], Request::Draw),
    (&["claim", "reclamer"], Request::Act(GameCommand::ClaimDraw)),
    (&["yes", "accept", "oui", "accepter"], Request::Accept),
    (&["no", "decline", "non", "refuser"], Request::Act(GameCommand::Decline)),
    (&["resign", "abandonner", "abandon"], Request::Act(GameCommand::Resign)),
    (&["swap", "echanger"], Request::Act(GameCommand::Swap)),
    (&["pause"], Request::Act(GameCommand::Pause)),
    (&["new", "nouvelle"], Request::New),
    (&["games", "parties"], Request::Games),
    (&["resume", "continuer"], Request::Resume(None)),
    (&["quit", "exit", "q", "quitter"], Request::Quit),
];

impl Request {
    pub(super) fn read(line: &str) -> Request {
        let line = line.trim_start_matches(['/', ':']).to_lowercase().replace('é', "e");
        let named = |name: &str| {
            let found = COMMANDS.iter().find(|(names, _)| names.contains(&name));
            found.map(|(_, request)| request.clone())
        };
        let numbered = || {
            let (name, number) = line.split_once(' ')?;
            let number = number.trim().parse().ok()?;
            matches!(named(name)?, Request::Resume(_)).then_some(Request::Resume(Some(number)))
        };
        named(&line).or_else(numbered).unwrap_or(Request::Moves)
    }
}
