//! One device. It sends exactly the headers that it is given, a false `Host` included.

use std::collections::BTreeMap;
use std::io;
use std::net::SocketAddr;
use std::sync::Mutex;

use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::PATIENCE;

pub struct Client {
    pub(crate) address: SocketAddr,
    pub(crate) headers: BTreeMap<&'static str, String>,
    kept_alive: Mutex<Option<TcpStream>>,
}

impl Client {
    pub fn new(address: SocketAddr) -> Client {
        let headers = [("host", address.to_string()), ("content-type", "application/json".into())];
        Client { address, headers: headers.into(), kept_alive: Mutex::default() }
    }

    /// The same device, talking to another server.
    pub fn at(&self, address: SocketAddr) -> Client {
        Client { headers: self.headers.clone(), ..Client::new(address) }
    }

    /// `name` is in lower case.
    pub fn with(&self, name: &'static str, value: &str) -> Client {
        let mut client = self.at(self.address);
        client.headers.insert(name, value.into());
        client
    }

    pub fn bearing(&self, secret: &str) -> Client {
        self.with("authorization", &format!("Bearer {secret}"))
    }

    /// Opens a session as a browser does, and keeps its cookie.
    pub async fn sign_in(&self, request: Value) -> Client {
        let answer = self.post("/api/session", request).await;
        answer.ok();
        self.with("cookie", answer.header("set-cookie").split(';').next().unwrap())
    }

    pub async fn get(&self, path: &str) -> Answer {
        self.send("GET", path, b"").await.unwrap()
    }

    pub async fn delete(&self, path: &str) -> Answer {
        self.send("DELETE", path, b"").await.unwrap()
    }

    pub async fn post(&self, path: &str, body: Value) -> Answer {
        self.send_json("POST", path, body).await.unwrap()
    }

    pub async fn send_json(&self, method: &str, path: &str, body: Value) -> io::Result<Answer> {
        self.send(method, path, body.to_string().as_bytes()).await
    }

    /// Creates a game, and gives its path.
    pub async fn new_game(&self, request: Value) -> String {
        format!(
            "/api/games/{}",
            self.post("/api/games", request).await.ok()["id"].as_str().unwrap()
        )
    }

    /// Gives bronze's seat to a guest.
    pub async fn seat(&self, game: &str, guest: &Client) {
        let invitation = self.post(&format!("{game}/invitation"), json!({"side": "bronze"})).await;
        let request = json!({"invitation": invitation.ok()["code"]});
        guest.post("/api/invitations/accept", request).await.ok();
    }

    pub async fn try_move(&self, game: &str, version: usize, text: &str) -> io::Result<Answer> {
        let request = json!({"version": version, "move": text});
        self.send_json("POST", &format!("{game}/moves"), request).await
    }

    pub async fn play(&self, game: &str, version: usize, text: &str) -> Answer {
        self.try_move(game, version, text).await.unwrap()
    }

    pub async fn send(&self, method: &str, path: &str, body: &[u8]) -> io::Result<Answer> {
        let mut head = format!("{method} {path} HTTP/1.1\r\ncontent-length: {}\r\n", body.len());
        head.extend(self.headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")));
        let request = [head.as_bytes(), b"\r\n", body].concat();
        let kept_alive = self.kept_alive.lock().unwrap().take().filter(is_open);
        let mut stream = match kept_alive {
            Some(stream) => stream,
            None => self.connect().await?,
        };
        // A server that refuses a body may answer, and close, before it has all been sent.
        let _ = stream.write_all(&request).await;
        let answer = tokio::time::timeout(PATIENCE, read_answer(&mut stream)).await??;
        // After a refusal the body may lie unread, and the server then closes the connection.
        *self.kept_alive.lock().unwrap() = (answer.status < 400).then_some(stream);
        Ok(answer)
    }

    pub(crate) async fn connect(&self) -> io::Result<TcpStream> {
        let stream = TcpStream::connect(self.address).await?;
        stream.set_nodelay(true)?;
        Ok(stream)
    }
}

fn is_open(stream: &TcpStream) -> bool {
    stream.try_read(&mut [0]).is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock)
}

async fn read_answer(stream: &mut TcpStream) -> io::Result<Answer> {
    let mut bytes = Vec::with_capacity(8 << 10);
    loop {
        if stream.read_buf(&mut bytes).await? == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        let mut headers = [httparse::EMPTY_HEADER; 32];
        let mut head = httparse::Response::new(&mut headers);
        let httparse::Status::Complete(start) = head.parse(&bytes).unwrap() else { continue };
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        let headers = head.headers.iter().map(|line| (line.name.into(), text(line.value)));
        let mut answer =
            Answer { status: head.code.unwrap(), headers: headers.collect(), body: String::new() };
        if answer.header("transfer-encoding") == "chunked" {
            // Sizes and chunks alternate, as no chunk of ours holds a CRLF.
            if let Some(chunks) = text(&bytes[start..]).strip_suffix("\r\n0\r\n\r\n") {
                answer.body = chunks.split("\r\n").skip(1).step_by(2).collect();
                return Ok(answer);
            }
        } else if bytes.len() - start >= answer.header("content-length").parse().unwrap_or(0) {
            answer.body = text(&bytes[start..]);
            return Ok(answer);
        }
    }
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub body: String,
    headers: BTreeMap<String, String>,
}

impl Answer {
    /// Empty when absent.
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", String::as_str)
    }

    /// Null when the body is not JSON.
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_default()
    }

    /// The body of a success.
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert!((200..300).contains(&self.status), "{} {}", self.status, self.body);
        self.json()
    }

    /// Checks that this is that failure, and gives its message.
    #[track_caller]
    pub fn refused(&self, status: u16, code: &str) -> String {
        let error = &self.json()["error"];
        assert_eq!((self.status, error["code"].as_str()), (status, Some(code)), "{}", self.body);
        error["message"].as_str().unwrap().into()
    }
}
