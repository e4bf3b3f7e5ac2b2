//! The OpenAPI description.

use anneau_app::limits;
use anneau_app::wire::SocketMessage;
use anneau_words::{Lang, PieceSet};
use utoipa::openapi::path::{Operation, ParameterBuilder, ParameterIn};
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{self, Content, Ref, Required, ResponseBuilder, SecurityRequirement};
use utoipa::{OpenApi, PartialSchema};

use crate::failure::ErrorBody;

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Anneau",
        description = "Games of chess, their players and their coach. Any request may name its \
            player's id in `Anneau-Player`, and her time zone in `Anneau-Time-Zone`."
    ),
    components(schemas(ErrorBody, SocketMessage, Lang, PieceSet))
)]
struct Description;

/// The description of these routes, as JSON.
pub fn describe(routes: openapi::OpenApi) -> String {
    let mut description = Description::openapi().merge_from(routes);
    description.extensions = Some([("x-limits", limits::for_pages())].into_iter().collect());
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    description.components.get_or_insert_default().add_security_scheme("keyOrToken", bearer);
    description.security =
        Some(vec![SecurityRequirement::default(), SecurityRequirement::new("keyOrToken", [""; 0])]);
    let failure = ResponseBuilder::new()
        .description("Refused, with the cause")
        .content("application/json", Content::new(Some(Ref::from_schema_name("ErrorBody"))))
        .build();
    for (pattern, path) in &mut description.paths.paths {
        let operations =
            [&mut path.get, &mut path.post, &mut path.put, &mut path.patch, &mut path.delete];
        for operation in operations.into_iter().flatten() {
            operation.responses.responses.insert("default".into(), failure.clone().into());
            declare_ids(pattern, operation);
        }
    }
    description.to_pretty_json().expect("the description has only text keys")
}

/// The generator infers a path's parameters only when their types are plain, which ids are not.
fn declare_ids(pattern: &str, operation: &mut Operation) {
    for name in pattern.split('/').filter_map(|part| part.strip_prefix('{')?.strip_suffix('}')) {
        let declared = operation.parameters.get_or_insert_default();
        if declared.iter().all(|parameter| parameter.name != name) {
            let id = ParameterBuilder::new().name(name).parameter_in(ParameterIn::Path);
            declared.push(id.required(Required::True).schema(Some(String::schema())).build());
        }
    }
}
