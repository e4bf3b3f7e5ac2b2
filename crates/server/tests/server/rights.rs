//! Every route, tried as everyone, against one table.

use std::collections::BTreeSet;

use anneau_testkit::Client;
use serde_json::{Value, json};

use crate::Site;
use crate::club::School;

/// Host, teacher, another class's teacher, the pupil, her classmate, a guest, nobody.
const ROLES: &str = "htopcgn";

/// Who is let through. Every id in a path is of the teacher's class, of its first pupil, or of her
/// game. Where a route acts on the caller's own things, the letters say who has any.
const RIGHTS: &str = include_str!("rights.txt");

struct Row {
    who: &'static str,
    method: &'static str,
    pattern: &'static str,
    body: &'static str,
}

fn rows() -> Vec<Row> {
    let row = |line: &'static str| {
        let mut parts = line.splitn(4, ' ');
        let mut next = || parts.next().unwrap_or("{}");
        Row { who: next(), method: next(), pattern: next(), body: next() }
    };
    RIGHTS.lines().filter(|line| !line.is_empty()).map(row).collect()
}

#[test]
fn the_table_lists_every_route_and_no_other() {
    let description: Value = serde_json::from_str(&anneau_server::openapi()).unwrap();
    let paths = description["paths"].as_object().unwrap().iter();
    let served: BTreeSet<_> = paths
        .flat_map(|(path, methods)| {
            methods
                .as_object()
                .unwrap()
                .keys()
                .map(move |it| format!("{} {path}", it.to_uppercase()))
        })
        .collect();
    let listed = rows()
        .iter()
        .map(|row| format!("{} {}", row.method, row.pattern.split('?').next().unwrap()))
        .collect();
    assert_eq!(served.symmetric_difference(&listed).collect::<Vec<_>>(), [""; 0]);
}

/// A school with one of everything, and what each word of the table stands for in it.
async fn furnish(site: &Site) -> (Vec<Client>, Vec<(&'static str, String)>) {
    let school = School::open(site, &["Zoé", "Max"]).await;
    let other = site.host.post("/api/teachers", json!({"name": "M. Blanc"})).await.ok();
    let (teacher, class, pupil) = (&school.teacher, &school.class, &school.pupils[0]);
    let id = |value: &Value| value["id"].as_str().unwrap().to_owned();
    let helped = json!({"coach": {"danger": true, "warnings": true, "hints": true}});
    let game = pupil.new_game(json!({"silver": helped})).await;
    let start = pupil.get(&game).await.ok()["fen"].take();
    let task = json!({"kind": "position", "fen": start, "answers": ["e2e4"]});
    teacher.post(&format!("{class}/homework"), json!({"task": task, "due": "2999-01-01"})).await;
    let cup = json!({"name": "Cup", "players": school.ids, "system": "swiss"});
    let cup = id(&teacher.post("/api/tournaments", cup).await.ok());
    teacher.post(&format!("/api/tournaments/{cup}/rounds"), json!({})).await.ok();
    pupil.send("POST", "/api/kept", b"1. e4 *").await.unwrap().ok();
    let kept = id(&pupil.get("/api/kept").await.ok()[0]);
    pupil.post("/api/inbox", json!({})).await.ok();
    let words = vec![
        ("/api/kept/{id}", format!("/api/kept/{kept}")),
        ("{game}", game.rsplit('/').next().unwrap().into()),
        ("/api/games/{id}", game),
        ("/api/classes/{id}", class.clone()),
        ("/api/tournaments/{id}", format!("/api/tournaments/{cup}")),
        (
            "/api/homework/{id}",
            format!("/api/homework/{}", id(&pupil.get("/api/homework").await.ok()[0])),
        ),
        ("/api/profiles/{id}", format!("/api/profiles/{}", school.ids[0])),
        ("/api/pupils/{id}", format!("/api/pupils/{}", school.ids[0])),
        ("CLASS", class.rsplit('/').next().unwrap().into()),
        ("PUPILS", json!(school.ids).to_string()),
        ("PUPIL", school.ids[0].clone()),
        ("START", start.to_string()),
        ("{lesson}", "rook".into()),
        ("{place}", "shire".into()),
        ("{land}", "shire".into()),
        ("{test}", "placement".into()),
        ("{road}", "first".into()),
    ];
    let other = site.anyone.sign_in(json!({"card": other["card"]})).await;
    let everyone =
        [&site.host, teacher, &other, pupil, &school.pupils[1], &site.guest().await, &site.anyone];
    (everyone.map(|client| client.at(site.address)).into(), words)
}

#[tokio::test]
async fn everyone_may_do_what_the_table_says_and_nothing_else() {
    let (_scratch, site) = Site::shared().await;
    let (mut furnished, mut faults) = (None, Vec::new());
    for Row { who, method, pattern, body } in rows() {
        // Those who must be refused go first, while there is still something to take.
        let mut roles: Vec<_> = ROLES.char_indices().collect();
        roles.sort_by_key(|&(_, role)| who.contains(role));
        for (place, role) in roles {
            let (everyone, words) = match &furnished {
                Some(furnished) => furnished,
                None => furnished.insert(furnish(&site).await),
            };
            let filled = |text: &str| {
                words.iter().fold(text.to_owned(), |text, (word, value)| text.replace(word, value))
            };
            let parts: Vec<_> = filled(pattern)
                .split('/')
                .map(|part| if part.starts_with('{') { "1".into() } else { part.to_owned() })
                .collect();
            let body = if method == "GET" { String::new() } else { filled(body) };
            let answer =
                everyone[place].send(method, &parts.join("/"), body.as_bytes()).await.unwrap();
            let hides = ["no-such-profile", "no-such-class", "no-such-game"]
                .map(|code| format!("\"code\":\"{code}\""));
            let is_hidden = |code: &String| answer.body.contains(code);
            let is_hidden = hides.iter().any(is_hidden)
                || pattern.starts_with("/api/homework/") && answer.status == 404
                || pattern == "/api/challenges" && answer.status == 409;
            let is_refused = matches!(answer.status, 401 | 403) || is_hidden;
            // A request that is not understood would prove nothing.
            let is_unread =
                answer.body.contains("\"code\":\"bad-request\"") && !pattern.ends_with("socket");
            if is_refused == who.contains(role) || is_unread || answer.status >= 500 {
                faults.push(format!(
                    "{role} {method} {pattern}: {} {:.90}",
                    answer.status, answer.body
                ));
            }
            let destroys =
                method == "DELETE" || pattern.ends_with("card") || pattern.ends_with("cards");
            if destroys && answer.status < 300 && pattern.contains('{')
                || pattern == "/api/session" && method == "DELETE"
            {
                furnished = None;
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
