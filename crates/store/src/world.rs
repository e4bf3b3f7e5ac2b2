//! Time and chance, which are handed in so that the store also runs in a browser.

pub trait World: Send + Sync {
    /// Milliseconds since 1970. For dates only: chess clocks read [`crate::Uptime`].
    fn date(&self) -> i64;

    /// Milliseconds since any fixed moment. It never goes back.
    fn elapsed(&self) -> u64;

    /// Bytes that nobody can guess.
    fn random(&self, bytes: &mut [u8]);

    /// 128 random bits as 26 characters that survive an address, a file name and a change of case.
    fn new_id(&self) -> String {
        const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
        let mut bytes = [0; 16];
        self.random(&mut bytes);
        let bits = u128::from_le_bytes(bytes);
        (0..26).map(|place| char::from(ALPHABET[(bits >> (5 * place)) as usize & 31])).collect()
    }
}
