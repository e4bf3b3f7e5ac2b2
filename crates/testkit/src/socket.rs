//! A page that has a game open.

use futures_util::StreamExt;
use serde_json::Value;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message, Utf8Bytes};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::{Client, PATIENCE};

/// Pings are answered only while it is being read.
pub struct Socket {
    stream: WebSocketStream<TcpStream>,
    /// Why the server closed it, once it has.
    pub close_code: Option<u16>,
}

impl Client {
    /// On a refusal, gives its HTTP status when there is one.
    pub async fn open(&self, game: &str) -> Result<Socket, Option<u16>> {
        let address = format!("ws://{}{game}/socket", self.address);
        let mut request = address.into_client_request().unwrap();
        for (&name, value) in &self.headers {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        let config = WebSocketConfig::default().read_buffer_size(8 << 10);
        let stream = self.connect().await.map_err(|_| None)?;
        match client_async_with_config(request, stream, Some(config)).await {
            Ok((stream, _)) => Ok(Socket { stream, close_code: None }),
            Err(Error::Http(answer)) => Err(Some(answer.status().as_u16())),
            Err(_) => Err(None),
        }
    }
}

impl Socket {
    /// The next message, or nothing once closed.
    pub async fn text(&mut self) -> Option<Utf8Bytes> {
        loop {
            match self.stream.next().await?.ok()? {
                Message::Text(text) => return Some(text),
                Message::Close(frame) => self.close_code = frame.map(|frame| frame.code.into()),
                _ => {}
            }
        }
    }

    /// The first state from now on that is `wanted`.
    pub async fn state_where(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        let mut last = Value::Null;
        let search = async {
            while let Some(text) = self.text().await {
                let mut message: Value = serde_json::from_str(&text).unwrap();
                if message["type"] == "state" {
                    last = message["game"].take();
                    if wanted(&last) {
                        return true;
                    }
                }
            }
            false
        };
        let found = tokio::time::timeout(PATIENCE, search).await;
        assert_eq!(found, Ok(true), "the last state was {last}");
        last
    }

    /// Reads until the server closes it, and gives the last message.
    pub async fn last_words(&mut self) -> Value {
        let mut last = Value::Null;
        let read_all = async {
            while let Some(text) = self.text().await {
                last = serde_json::from_str(&text).unwrap();
            }
        };
        tokio::time::timeout(PATIENCE, read_all).await.expect("the socket stays open");
        last
    }
}
