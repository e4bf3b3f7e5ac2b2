//! Token buckets, and counts of open connections, for each client address.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use anneau_api::Budget;
use anneau_app::lock;

/// From one address, while sharing. A class behind one router stays well below.
const CONNECTIONS_PER_CLIENT: usize = 512;

/// Where a request comes from. One IPv6 subscriber has a whole /64, which counts as one client.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Client(IpAddr);

impl Client {
    /// Stands for all clients together.
    pub(crate) const EVERYONE: Client = Client(IpAddr::V6(Ipv6Addr::from_bits(u128::MAX)));

    pub(crate) fn at(address: IpAddr) -> Client {
        Client(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

/// The burst, and what comes back each second. A class of thirty behind one router fits.
fn allowance(client: Client, budget: Budget) -> (f64, f64) {
    match budget {
        Budget::Api => (1000.0, 100.0),
        Budget::Files => (10_000.0, 500.0),
        Budget::Creations => (200.0, 1.0),
        Budget::Reviews => (100.0, 0.2),
        Budget::Tries => (200.0, 15.0),
        Budget::WrongCodes if client == Client::EVERYONE => (300.0, 2.0),
        Budget::WrongCodes => (20.0, 1.0 / 6.0),
    }
}

/// Wrong codes are also counted for all clients together, against guessing from many addresses.
fn payers(client: Client, budget: Budget) -> impl Iterator<Item = Client> {
    std::iter::once(client).chain((budget == Budget::WrongCodes).then_some(Client::EVERYONE))
}

struct Bucket {
    tokens: f64,
    at: Instant,
}

impl Bucket {
    fn refill(&mut self, (burst, per_second): (f64, f64), now: Instant) {
        self.tokens = burst.min(self.tokens + per_second * (now - self.at).as_secs_f64());
        self.at = now;
    }
}

type Counts = Arc<Mutex<HashMap<Client, usize>>>;

#[derive(Default)]
pub(crate) struct Rates {
    buckets: Mutex<HashMap<(Client, Budget), Bucket>>,
    open: Counts,
}

impl Rates {
    pub(crate) fn spend(&self, client: Client, budget: Budget) -> bool {
        payers(client, budget).all(|payer| self.spend_at(payer, budget, Instant::now()))
    }

    fn spend_at(&self, client: Client, budget: Budget, now: Instant) -> bool {
        let mut buckets = lock(&self.buckets);
        let full = Bucket { tokens: allowance(client, budget).0, at: now };
        let bucket = buckets.entry((client, budget)).or_insert(full);
        bucket.refill(allowance(client, budget), now);
        let allowed = bucket.tokens >= 1.0;
        bucket.tokens -= f64::from(allowed);
        allowed
    }

    pub(crate) fn refund(&self, client: Client, budget: Budget) {
        for payer in payers(client, budget) {
            lock(&self.buckets).entry((payer, budget)).and_modify(|bucket| bucket.tokens += 1.0);
        }
    }

    /// A full bucket says no more than a missing one.
    pub(crate) fn forget_idle_clients(&self) {
        let now = Instant::now();
        lock(&self.buckets).retain(|&(client, budget), bucket| {
            bucket.refill(allowance(client, budget), now);
            bucket.tokens < allowance(client, budget).0
        });
    }

    /// Counts a connection until the result is dropped. Nothing when the client has too many.
    pub(crate) fn admit(&self, client: Client) -> Option<Admitted> {
        let mut open = lock(&self.open);
        let count = open.entry(client).or_default();
        (*count < CONNECTIONS_PER_CLIENT).then(|| {
            *count += 1;
            Admitted { client, open: self.open.clone() }
        })
    }
}

pub(crate) struct Admitted {
    client: Client,
    open: Counts,
}

impl Drop for Admitted {
    fn drop(&mut self) {
        let mut open = lock(&self.open);
        if let Some(count) = open.remove(&self.client).filter(|&count| count > 1) {
            open.insert(self.client, count - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn client(address: &str) -> Client {
        Client::at(address.parse().unwrap())
    }

    #[test]
    fn a_spent_budget_comes_back_with_time_and_binds_nobody_else() {
        let (rates, start) = (Rates::default(), Instant::now());
        let guesses = |who, seconds| {
            let now = start + Duration::from_secs(seconds);
            (0..100).filter(|_| rates.spend_at(client(who), Budget::WrongCodes, now)).count()
        };
        assert_eq!(guesses("192.0.2.1", 0), 20);
        assert_eq!(guesses("::ffff:192.0.2.1", 61), 10);
        assert_eq!(guesses("2001:db8::1", 61), 20);
        assert_eq!(guesses("2001:db8::2", 61), 0);
    }

    #[test]
    fn a_closed_connection_makes_room_for_another() {
        let (rates, client) = (Rates::default(), client("192.0.2.1"));
        let mut open: Vec<_> = std::iter::from_fn(|| rates.admit(client)).collect();
        assert_eq!(open.len(), CONNECTIONS_PER_CLIENT);
        open.pop();
        assert!(rates.admit(client).is_some());
    }
}
