//! The rulebook, and free play on its boards. Nothing is stored.

use anneau_coach::lessons::{Rule, Stage, StepVerdict, journey, rulebook};
use anneau_rules::UciMove;
use anneau_words::{Explanation, Phrase};
use axum::Json;
use axum::extract::{Path, State};
use utoipa_axum::routes;

use super::Routes;
use crate::app::App;
use crate::error::{ApiError, ApiResult};
use crate::limits;
use crate::pool::Priority;
use crate::wire::{DiagramRequest, DiagramView, RuleView, SceneMove};

pub fn routes() -> Routes {
    Routes::new().routes(routes!(list_rules)).routes(routes!(try_rule))
}

/// Lists the rules, each with a board to try.
#[utoipa::path(get, path = "/api/rulebook", tag = "lessons", responses((status = 200, body = Vec<RuleView>)))]
async fn list_rules() -> Json<Vec<RuleView>> {
    Json(rulebook().iter().map(rule_view).collect())
}

fn rule_view(rule: &'static Rule) -> RuleView {
    let lesson = journey().find(|lesson| lesson.rules.contains(&rule.id));
    RuleView {
        id: &rule.id,
        aliases: rule.aliases.clone(),
        part: &rule.part,
        text: rule.text(),
        lesson: lesson.map(|lesson| &*lesson.id),
        diagram: diagram_view(StepVerdict::Onward, rule.diagram.stage(), rule.invitation()),
    }
}

fn diagram_view(verdict: StepVerdict, scene: Stage, explanation: Explanation) -> DiagramView {
    let setup = &scene.setup;
    let moves = if verdict == StepVerdict::Solved { Vec::new() } else { setup.legal_moves() };
    let legal = SceneMove::all(setup, moves);
    DiagramView { verdict, turn: setup.turn.into(), legal, scene: scene.into(), explanation }
}

/// Plays moves on a rule's board, up to the first that is refused.
#[utoipa::path(post, path = "/api/rulebook/{id}", tag = "lessons", responses((status = 200, body = DiagramView)))]
async fn try_rule(
    State(app): State<App>,
    Path(id): Path<String>,
    Json(request): Json<DiagramRequest>,
) -> ApiResult<Json<DiagramView>> {
    let rule = rulebook().iter().find(|rule| rule.id == id).ok_or_else(ApiError::not_found)?;
    limits::check_moves(&request.moves)?;
    let read = |(number, text): (usize, &String)| {
        let foreign = || ApiError::invalid(Phrase::new("error-bad-step").number("number", number));
        UciMove::parse(text).ok_or_else(foreign)
    };
    let moves = (1..).zip(&request.moves).map(read).collect::<ApiResult<Vec<_>>>()?;
    let tried = app.pool.run(Priority::Play, move |_| rule.explore(&moves)).await?;
    let scene = *tried.stages.last().expect("exploring always gives a scene");
    Ok(Json(diagram_view(tried.verdict, scene, tried.explanation)))
}
