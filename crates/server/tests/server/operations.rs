//! Metrics, and the description of the API.

use std::collections::BTreeSet;

use crate::*;

#[tokio::test]
async fn metrics_count_moves_and_name_no_game() {
    let (_scratch, Site { host, .. }) = Site::shared().await;
    let game = host.new_game(json!({})).await;
    for _ in 0..2 {
        host.play(&game, 0, "e4").await.ok();
    }
    let metrics = host.get("/metrics").await.body;
    let requests = r#"anneau_requests_total{route="/api/games/{id}/moves",status="200"} 2"#;
    for line in ["anneau_moves_total 1", "anneau_games_in_memory 1", requests] {
        assert!(metrics.lines().any(|found| found == line), "no {line} in {metrics}");
    }
    assert!(!metrics.contains(&game));
}

fn description() -> Value {
    serde_json::from_str(&anneau_server::openapi()).unwrap()
}

#[test]
fn the_description_declares_all_that_it_refers_to() {
    let (description, mut ids) = (description(), BTreeSet::new());
    for rest in description.to_string().split("\"$ref\":\"#").skip(1) {
        let pointer = rest.split('"').next().unwrap();
        assert!(description.pointer(pointer).is_some(), "{pointer}");
    }
    for (path, operations) in description["paths"].as_object().unwrap() {
        for operation in operations.as_object().unwrap().values() {
            assert!(ids.insert(operation["operationId"].as_str()), "{path} reuses an id");
            let parameters = operation["parameters"].as_array().into_iter().flatten();
            let declared = parameters.filter(|parameter| parameter["in"] == "path").count();
            assert_eq!(declared, path.matches('{').count(), "{path}");
        }
    }
}

/// A game's JSON is joined by hand, so nothing else ties it to its description.
#[tokio::test]
async fn a_game_has_exactly_the_fields_described() {
    fn fields(description: &Value, schema: &Value) -> BTreeSet<String> {
        if let Some(name) = schema["$ref"].as_str() {
            return fields(description, description.pointer(&name[1..]).unwrap());
        }
        let parts = schema["allOf"].as_array().into_iter().flatten();
        let own = schema["properties"].as_object().into_iter().flat_map(|own| own.keys().cloned());
        parts.flat_map(|part| fields(description, part)).chain(own).collect()
    }
    let (_scratch, Site { host, .. }) = Site::at_home().await;
    let description = host.get("/api/openapi.json").await.ok();
    let state = host.get(&host.new_game(json!({})).await).await.ok();
    let sent: BTreeSet<_> = state.as_object().unwrap().keys().cloned().collect();
    assert_eq!(sent, fields(&description, &description["components"]["schemas"]["GameView"]));
}

#[test]
fn the_nginx_example_logs_no_path_and_holds_every_connection() {
    let guide = include_str!("../../../../docs/hosting.md");
    assert!(guide.contains("access_log off;") && guide.contains("error_log /dev/null"));
    let allowed = guide.split("worker_connections ").nth(1).unwrap().split(';').next().unwrap();
    // nginx counts each of ours twice.
    assert!(allowed.parse::<usize>().unwrap() >= 2 * Config::default().max_connections);
}
