//! Opened files, kept games and the editor's judge.

use anneau_testkit::{Answer, Client};
use serde_json::{Value, json};

use crate::{Site, current_profile};

const ANNOTATED: &str = "[White \"Éowyn\"]\n[Date \"????.??.??\"]\n\n{Hello} 1. e4 $1 \
    {Best. [%clk 0:04:58] [%cal Ge2e4] [%csl Rd5]} ({Or} 1. d4 -- 2. c4 (2. Nf3)) 1... e5 1-0";

async fn open(client: &Client, query: &str, bytes: impl AsRef<[u8]>) -> Answer {
    client.send("POST", &format!("/api/files?{query}"), bytes.as_ref()).await.unwrap()
}

async fn keep(client: &Client, pgn: &str) -> Answer {
    client.send("POST", "/api/kept", pgn.as_bytes()).await.unwrap()
}

/// One field of each item of a list.
fn each(list: &Value, pointer: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item.pointer(pointer).unwrap().clone()).collect()
}

#[tokio::test]
async fn a_game_comes_with_its_tree_and_notes_in_any_encoding() {
    let (_scratch, site) = Site::at_home().await;
    let game = open(&site.host, "game=1", ANNOTATED).await.ok()["game"].take();
    let nodes = &game["nodes"];
    assert_eq!(each(nodes, "/san"), json!(["", "e4", "d4", "--", "c4", "Nf3", "e5"]));
    assert_eq!(each(nodes, "/parent"), json!([null, 0, 0, 2, 3, 3, 1]));
    assert_eq!(each(nodes, "/comment"), json!(["Hello", "Best.", "", "", "", "", ""]));
    assert_eq!(nodes[1]["clockMs"], 298_000);
    assert_eq!(nodes[1]["glyphs"], json!([{"number": 1, "sign": "!"}]));
    let arrow = json!({"from": "e2", "to": "e4", "tone": "good"});
    let mark = json!({"square": "d5", "tone": "danger"});
    assert_eq!(nodes[1]["picture"], json!({"arrows": [arrow], "marks": [mark]}));
    assert_eq!(nodes[2]["leadIn"], "Or");
    assert_eq!(nodes[5]["fen"], "rnbqkbnr/pppppppp/8/8/3P4/5N2/PPP1PPPP/RNBQKB1R b KQkq - 2 2");
    assert_eq!(nodes[6]["fen"], "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2");
    assert_eq!(game["summary"]["date"], "");

    let utf16 = format!("\u{feff}{ANNOTATED}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1 = ANNOTATED.chars().map(|c| c as u8).collect();
    for bytes in [utf16, latin1, Vec::from(game["pgn"].as_str().unwrap())] {
        let other = open(&site.host, "game=1", bytes).await.ok()["game"].take();
        assert_eq!((&other["nodes"], &other["summary"]), (nodes, &game["summary"]));
    }
}

#[tokio::test]
async fn a_file_of_many_batches_is_paged_and_searched_by_its_household_alone() {
    let (_scratch, site) = Site::at_home().await;
    let game = |number| match number {
        4000 => "[White \"Lefèvre, Zoé\"]\n[Event \"Noël\"]\n\n1. d4 *\n".into(),
        4500 => "[White \"Tom\"]\n\n1. e4 e5\n2. Ke3 *\n".into(),
        _ => format!("[White \"Player {number}\"]\n[Black \"Sam\"]\n\n1. e4 e5 2. Nf3 *\n"),
    };
    let file = open(&site.host, "page=2", (1..=5000).map(game).collect::<String>()).await.ok();
    assert_eq!([&file["total"], &file["broken"], &file["pages"]], [5000, 1, 417]);
    assert_eq!(each(&file["entries"], "/number"), json!((13..=24).collect::<Vec<_>>()));

    let path = format!("/api/files/{}", file["id"].as_str().unwrap());
    let ask = async |query: &str| site.host.get(&format!("{path}?{query}")).await;
    assert_eq!(each(&ask("search=ZOE+noel").await.ok()["entries"], "/number"), json!([4000]));
    assert_eq!(
        ask("search=Player+12+vs+Sam").await.ok()["found"],
        ask("search=12+sam").await.ok()["found"]
    );
    assert_eq!(ask("search=Zoe+-+Noel,+pion+dame").await.ok()["found"], 1);
    assert_eq!(ask("search=zoe+sam").await.ok()["found"], 0);
    assert_eq!(ask("page=418").await.ok()["entries"], json!([]));
    assert_eq!(ask("game=5000").await.ok()["game"]["summary"]["players"]["silver"], "Player 5000");
    let fault = ask("broken=true").await.ok()["entries"][0]["summary"]["fault"].take();
    assert_eq!(json!([fault["line"], fault["turn"], fault["text"]]), json!([18_000, "2.", "Ke3"]));
    let lead_up = ask("game=4500").await.ok()["game"]["nodes"].take();
    assert_eq!(each(&lead_up, "/san"), json!(["", "e4", "e5"]));
    for number in [0, 5001] {
        ask(&format!("game={number}")).await.refused(422, "file-no-such-game");
    }
    site.guest().await.get(&path).await.refused(404, "file-forgotten");
    open(&site.anyone, "", "1. e4").await.refused(401, "no-key");
}

#[tokio::test]
async fn the_choice_of_letters_touches_only_a_game_with_two_readings() {
    let (_scratch, site) = Site::at_home().await;
    let file = "1. Nf3 Nf6 2. Rg1 *\n\n[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"]\n\n1. Rd1 *";
    let file = format!("{file}\n\n1. Pf3 *");
    for (query, last, doubtful) in [
        ("game=3&letters=nl", "g1f3", true),
        ("game=2", "a1d1", true),
        ("game=2&letters=fr", "e1d1", true),
        ("game=1&letters=fr", "h1g1", false),
    ] {
        let game = open(&site.host, query, &file).await.ok()["game"].take();
        assert_eq!(game["nodes"].as_array().unwrap().last().unwrap()["uci"], last);
        assert_eq!(game["twoReadings"], doubtful);
    }
}

#[tokio::test]
async fn a_fen_is_recognised_as_people_copy_it() {
    let (_scratch, site) = Site::at_home().await;
    let fen = "4k3/8/8/8/8/8/4P3/4K3 b - - 0 1";
    for text in [
        "\u{feff}4k3/8/8/8/8/8/4P3/4K3 b - - 0 1\r\n",
        "FEN\u{a0}: “4k3/8/8/8/8/8/4P3/4K3\u{a0}b – – 0 1”",
        "4k3/8/8/8/8/8/4P3/4K3\nb - -",
        "4k3/8/8/8/8/8/4P3/4K3 b - - bm Kd7; id \"one\";",
    ] {
        assert_eq!(open(&site.host, "", text).await.ok()["position"], fen, "{text}");
    }
    let several = format!("{fen}\n\n8/8/8/8/8/8/8/8 w - -\n{fen}\n1... Kd7 2. e4");
    let entries = open(&site.host, "", several).await.ok()["entries"].take();
    assert_eq!(each(&entries, "/summary/plies"), json!([0, 0, 2]));
    assert_eq!(entries[1]["summary"]["fault"]["line"], 3);
    open(&site.host, "", "4k3/8/8/8/8/8/4K3 w - -").await.refused(422, "fen-rank-count");
    let titled = open(&site.host, "", "Groups/of/the/club\n1. e4 *").await.ok();
    assert_eq!([&titled["total"], &titled["broken"]], [1, 0]);
}

#[tokio::test]
async fn what_is_no_game_or_past_a_limit_is_refused_with_its_cause() {
    let (_scratch, site) = Site::at_home().await;
    open(&site.host, "", "").await.refused(422, "pgn-no-game");
    open(&site.host, "", "Dear Léa, see you soon.").await.refused(422, "pgn-no-game");
    open(&site.host, "", b"PK\x03\x04\0\0\0\0").await.refused(422, "unpack-damaged");
    let endless = "Nf3 Nf6 Ng1 Ng8 ".repeat(5001);
    open(&site.host, "game=1", endless).await.refused(422, "file-game-too-long");
    let crowded = "1. e4 *\n\n".repeat(250_001);
    open(&site.host, "", crowded).await.refused(422, "file-too-many-games");
    let large = open(&site.guest().await, "", vec![b' '; (10 << 20) + 1]).await;
    assert!(large.refused(413, "file-too-large").contains("10 MB"));
}

#[tokio::test]
async fn a_kept_game_is_whole_private_and_travels_with_its_player() {
    let (_scratch, site) = Site::at_home().await;
    let pgn = ANNOTATED.replace("Hello", &"A long story. ".repeat(2000));
    let id = keep(&site.host, &pgn).await.ok()["id"].take();
    keep(&site.host, &pgn).await.ok();
    assert_eq!(each(&site.host.get("/api/kept").await.ok(), "/id"), json!([id]));
    assert_eq!(site.host.get("/api/games").await.ok()["games"], json!([]));
    keep(&site.host, "1. e4 * 1. d4 *").await.refused(422, "kept-one-game");
    assert_eq!(keep(&site.host, "1. e5 *").await.status, 422);

    let (path, guest) = (format!("/api/kept/{}", id.as_str().unwrap()), site.guest().await);
    guest.get(&path).await.refused(404, "no-such-game");
    guest.delete(&path).await.ok();
    let export = site.host.get(&format!("{}/export", current_profile(&site.host).await)).await.ok();
    let copy = guest.post("/api/profiles/import", export).await.ok();
    guest.post("/api/session", json!({"profile": copy["id"]})).await.ok();
    let opened = open(&site.host, "game=1", pgn).await.ok();
    assert_eq!(guest.get(&path).await.ok()["nodes"], opened["game"]["nodes"]);

    site.host.delete(&path).await.ok();
    assert_eq!(site.host.get("/api/kept").await.ok(), json!([]));
}

#[tokio::test]
async fn the_judge_names_the_rights_and_the_fault_of_a_placement() {
    let (_scratch, site) = Site::at_home().await;
    let judge = async |fen| site.anyone.post("/api/position/judge", json!({"fen": fen})).await;
    let sound = judge("r3k3/8/8/8/1PpP4/8/8/4K2R b KQkq d3").await.ok();
    assert_eq!(sound["fen"], "r3k3/8/8/8/1PpP4/8/8/4K2R b Kq d3 0 1");
    assert_eq!(json!([sound["castlings"], sound["enPassant"]]), json!([["K", "q"], ["b3", "d3"]]));
    let pinned = judge("4k3/8/8/K2pP2r/8/8/8/8 w - d6").await.ok();
    assert_eq!(pinned["enPassant"], json!([]));
    let kingless = judge("8/8/8/8/8/8/8/4K2R w K -").await.ok();
    assert_eq!(json!([kingless["fen"], kingless["castlings"]]), json!([null, ["K"]]));
    assert_eq!(kingless["explanation"]["phrases"][0]["id"], "fen-no-king");
    assert_eq!(judge("7k/5Q2/6K1/8/8/8/8/8 b - -").await.ok()["over"], true);
    judge("8/8 w - -").await.refused(422, "fen-rank-count");
}

#[tokio::test]
async fn a_compressed_file_opens_unless_it_holds_more_than_the_limit() {
    use ruzstd::encoding::{CompressionLevel, compress_to_vec};
    let (_scratch, site) = Site::at_home().await;
    let packed = |text: &[u8]| compress_to_vec(text, CompressionLevel::Fastest);
    let file = open(&site.host, "text=true", packed(b"1. e4 *\r\n1. e5 *")).await.ok();
    assert_eq!(
        json!([file["total"], file["firstBroken"], file["text"]]),
        json!([2, 2, "1. e4 *\n1. e5 *"])
    );
    let bomb = packed(&[b' '; 1 << 17]).repeat(81);
    assert!(bomb.len() < 4000);
    open(&site.guest().await, "", bomb).await.refused(413, "file-too-large");
}

#[tokio::test]
async fn a_game_of_glyphs_is_shown_with_each_once() {
    let (_scratch, site) = Site::at_home().await;
    let answer = open(&site.host, "game=1", format!("1. e4 {}*", "$1$2".repeat(1_000_000))).await;
    assert_eq!(each(&answer.ok()["game"]["nodes"][1]["glyphs"], "/number"), json!([1, 2]));
    assert!(answer.body.len() < 3000);
}
