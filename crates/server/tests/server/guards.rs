//! Keeping people out.

use anneau_server::Creators;
use anneau_testkit::eventually;

use crate::*;

#[tokio::test]
async fn only_our_own_names_are_answered() {
    let config = Config { allowed_hosts: vec!["chess.local".into()], ..behind_a_proxy() };
    let (_scratch, Site { anyone, .. }) = Site::on_sqlite(config).await;
    for name in ["localhost:80", "127.0.0.1", "[::1]:3018", "Chess.Example.org", "chess.local"] {
        anyone.with("host", name).get("/healthz").await.ok();
    }
    for name in ["a.invalid", "localhost.a.invalid", "a.invalid@localhost", "192.0.2.1", ""] {
        anyone.with("host", name).get("/").await.refused(421, "foreign-host");
    }
}

#[tokio::test]
async fn another_sites_page_can_neither_write_nor_listen() {
    let (_scratch, Site { host, address, .. }) = Site::shared().await;
    let game = host.with("origin", &format!("http://{address}")).new_game(json!({})).await;
    let proxied = host.with("host", "chess.example.org");
    proxied.with("origin", PUBLIC).play(&game, 0, "e4").await.ok();
    let foreigners = [
        host.with("origin", "http://a.invalid"),
        host.with("origin", "null"),
        host.with("origin", "http://127.0.0.1:1"),
        proxied.with("origin", "http://chess.example.org"),
    ];
    for foreigner in foreigners {
        foreigner.play(&game, 1, "e5").await.refused(403, "foreign-origin");
        assert_eq!(foreigner.open(&game).await.err(), Some(Some(403)));
    }
}

#[tokio::test]
async fn every_answer_carries_the_policy_and_only_the_clients_files_are_served() {
    let (_scratch, Site { anyone, .. }) = Site::at_home().await;
    for path in ["/", "/api/games", "/nowhere"] {
        let answer = anyone.get(path).await;
        let policy = answer.header("content-security-policy");
        assert!(policy.starts_with("default-src 'self'") && !policy.contains("unsafe"), "{path}");
        assert_eq!(answer.header("x-content-type-options"), "nosniff");
    }
    for path in ["/../Cargo.toml", "/themes/../Cargo.toml", "/%2e%2e/Cargo.toml", "/shell/"] {
        anyone.get(path).await.refused(404, "not-found");
    }
    let page = anyone.get("/").await;
    assert_eq!(anyone.with("if-none-match", page.header("etag")).get("/").await.status, 304);
}

/// Every request here comes from loopback, as it does through a proxy.
#[tokio::test]
async fn a_guest_reaches_nothing_of_the_hosts() {
    let (_scratch, site) = Site::shared().await;
    let private = site.host.new_game(json!({})).await;
    let (shared, guest) = site.shared_game(json!({})).await;
    let profile = current_profile(&site.host).await;
    let profile_id = profile.rsplit('/').next().unwrap();
    let attempts = [
        ("GET", format!("{profile}/export"), json!({}), 404),
        ("GET", format!("{profile}/progress"), json!({}), 404),
        ("PUT", format!("{profile}/progress/lesson/rook"), json!(3), 404),
        ("PATCH", profile.clone(), json!({"name": "Gollum"}), 404),
        ("DELETE", profile.clone(), json!({}), 404),
        ("GET", format!("/api/games?profile={profile_id}"), json!({}), 404),
        ("DELETE", private.clone(), json!({}), 404),
        ("POST", format!("{private}/moves"), json!({"version": 0, "move": "e4"}), 403),
        ("POST", format!("{private}/commands"), json!({"version": 0, "type": "resign"}), 403),
        ("POST", format!("{shared}/invitation"), json!({}), 403),
        ("DELETE", format!("{shared}/invitation"), json!({}), 403),
        ("GET", "/api/sharing".into(), json!({}), 403),
        ("PATCH", "/api/sharing".into(), json!({"creators": "anyone"}), 403),
    ];
    for (method, path, body, status) in attempts {
        for (client, status) in [(&guest, status), (&site.anyone, 401)] {
            let client = client.with("x-forwarded-for", "127.0.0.1");
            let answer = client.send_json(method, &path, body.clone()).await.unwrap();
            assert_eq!(answer.status, status, "{method} {path}");
        }
    }
    guest.get("/metrics").await.refused(403, "host-only");
    guest
        .post("/api/session", json!({"profile": profile_id}))
        .await
        .refused(404, "no-such-profile");
    guest.post("/api/session", json!({"key": "k-guess"})).await.refused(401, "bad-key");
    let resign_for_her = json!({"type": "resign", "side": "silver"});
    command(&guest, &shared, resign_for_her).await.refused(403, "no-seat");
    let games = guest.get("/api/games").await.ok()["games"].take();
    assert!(
        matches!(&games.as_array().unwrap()[..], [only] if shared.ends_with(only["id"].as_str().unwrap()))
    );
    assert!(!guest.get("/api/profiles").await.body.contains(profile_id));
}

#[tokio::test]
async fn the_host_chooses_who_creates_games_and_the_choice_outlasts_a_restart() {
    let (scratch, site) = Site::shared().await;
    let guest = site.guest().await;
    for client in [&guest, &site.anyone] {
        client.post("/api/games", json!({})).await.refused(403, "host-creates");
    }
    let choice = json!({"creators": "anyone"});
    site.host.send_json("PATCH", "/api/sharing", choice).await.unwrap().ok();
    site.server.shut_down().await;
    let site = Site::start(&scratch, behind_a_proxy()).await;
    guest.at(site.address).new_game(json!({})).await;
    site.anyone.new_game(json!({})).await;
    assert_eq!(site.host.get("/api/games").await.ok()["games"], json!([]));
}

#[tokio::test]
async fn rate_limits_apply_only_while_sharing_and_to_each_client_apart() {
    let (_scratch, home) = Site::at_home().await;
    let config = Config { creators: Some(Creators::Anyone), ..behind_a_proxy() };
    let (_scratch, shared) = Site::on_sqlite(config).await;
    // A refused game is counted too, and costs no write.
    let create = async |client: &Client| client.post("/api/games", json!({"fen": ""})).await.status;
    let from = |addresses| shared.anyone.with("x-forwarded-for", addresses);
    let greedy = from("192.0.2.1");
    let mut sent = 0;
    while create(&greedy).await != 429 {
        assert_eq!(create(&home.anyone).await, 422);
        sent += 1;
        assert!(sent < 1000);
    }
    assert!(sent >= 200);
    assert_eq!(create(&from("192.0.2.2")).await, 422);
    let disguised = from("192.0.2.3, 192.0.2.1");
    let mut statuses = Vec::new();
    for _ in 0..20 {
        statuses.push(create(&disguised).await);
    }
    assert!(statuses.contains(&429));
}

#[tokio::test]
async fn connections_are_bounded() {
    let (_scratch, site) =
        Site::on_sqlite(Config { max_connections: 6, ..Config::default() }).await;
    let game = site.host.new_game(json!({})).await;
    let mut pages = Vec::new();
    while let Ok(page) = site.host.open(&game).await {
        pages.push(page);
        assert!(pages.len() < 6);
    }
    pages.clear();
    eventually("there is room again", async || site.host.open(&game).await.is_ok()).await;
}

#[tokio::test]
async fn the_cookie_is_kept_from_scripts_and_other_sites_and_is_stored_hashed() {
    let (scratch, site) = Site::shared().await;
    let answer = site.anyone.with("origin", PUBLIC).post("/api/session", json!({})).await;
    let cookie = answer.header("set-cookie");
    assert!(cookie.ends_with("HttpOnly; SameSite=Strict; Secure"), "{cookie}");
    let key = cookie.split(['=', ';']).nth(1).unwrap();
    site.anyone.bearing(key).get("/api/profiles").await.ok();
    assert!(!scratch.column("SELECT hash FROM device_keys").await.concat().contains(key));
}
