//! Token buckets, and counts of open connections, for each device and each address.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Instant;

use anneau_api::Budget;
use anneau_app::lock;

/// From one address, while sharing. A class behind one router stays well below.
const CONNECTIONS_PER_CLIENT: usize = 512;

/// Where a request comes from. One IPv6 subscriber has a whole /64, which counts as one client.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Client(IpAddr);

impl Client {
    /// Stands for all whose address is unknown.
    pub(crate) const UNKNOWN: Client = Client(IpAddr::V6(Ipv6Addr::from_bits(u128::MAX)));

    pub(crate) fn at(address: IpAddr) -> Client {
        Client(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

/// One device at an address. All those that show no secret count as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sender {
    client: Client,
    secret_hash: u64,
}

impl Sender {
    pub(crate) fn new(client: Client, secret: Option<&str>) -> Sender {
        static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::new);
        Sender { client, secret_hash: HASHER.hash_one(secret) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Payer {
    Device(Sender),
    Address(Client),
    Everyone,
}

/// An address has this many times a device's allowance, so a room behind one router has enough,
/// and no one pupil can use it up.
const ROOM: f64 = 5.0;

/// The burst, and what comes back each second.
fn allowance(payer: Payer, budget: Budget) -> (f64, f64) {
    let (burst, per_second) = match (budget, payer) {
        (Budget::WrongCodes, Payer::Everyone) => return (300.0, 2.0),
        (Budget::WrongCodes, _) => return (20.0, 1.0 / 6.0),
        // A card has nine letters to an invitation's six, and a whole room types them at once.
        (Budget::WrongCards, Payer::Everyone) => return (3000.0, 5.0),
        (Budget::WrongCards, Payer::Address(_)) => return (600.0, 1.0),
        (Budget::WrongCards, _) => return (60.0, 0.1),
        (Budget::Api, _) => (1000.0, 100.0),
        (Budget::Files, _) => (10_000.0, 500.0),
        (Budget::Creations, _) => (200.0, 1.0),
        (Budget::Reviews, _) => (100.0, 0.2),
        (Budget::Tries, _) => (200.0, 15.0),
    };
    let devices = if let Payer::Address(_) = payer { ROOM } else { 1.0 };
    (devices * burst, devices * per_second)
}

/// A guesser can pose as many devices, at many addresses.
fn payers(sender: Sender, budget: Budget) -> Vec<Payer> {
    let (device, address) = (Payer::Device(sender), Payer::Address(sender.client));
    match budget {
        Budget::WrongCodes => vec![address, Payer::Everyone],
        Budget::WrongCards => vec![device, address, Payer::Everyone],
        _ => vec![device, address],
    }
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
    buckets: Mutex<HashMap<(Payer, Budget), Bucket>>,
    open: Counts,
}

impl Rates {
    pub(crate) fn spend(&self, sender: Sender, budget: Budget) -> bool {
        self.spend_at(sender, budget, Instant::now())
    }

    /// A request that one payer cannot afford costs the other nothing.
    fn spend_at(&self, sender: Sender, budget: Budget, now: Instant) -> bool {
        let (mut buckets, payers) = (lock(&self.buckets), payers(sender, budget));
        let allowed = payers.iter().all(|&payer| {
            buckets.get_mut(&(payer, budget)).is_none_or(|bucket| {
                bucket.refill(allowance(payer, budget), now);
                bucket.tokens >= 1.0
            })
        });
        for payer in payers.into_iter().filter(|_| allowed) {
            let full = Bucket { tokens: allowance(payer, budget).0, at: now };
            buckets.entry((payer, budget)).or_insert(full).tokens -= 1.0;
        }
        allowed
    }

    pub(crate) fn refund(&self, sender: Sender, budget: Budget) {
        for payer in payers(sender, budget) {
            lock(&self.buckets).entry((payer, budget)).and_modify(|bucket| bucket.tokens += 1.0);
        }
    }

    /// A full bucket says no more than a missing one.
    pub(crate) fn forget_idle_clients(&self) {
        let now = Instant::now();
        lock(&self.buckets).retain(|&(payer, budget), bucket| {
            bucket.refill(allowance(payer, budget), now);
            bucket.tokens < allowance(payer, budget).0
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
            (0..100)
                .filter(|_| rates.spend_at(Sender::new(client(who), None), Budget::WrongCodes, now))
                .count()
        };
        assert_eq!(guesses("192.0.2.1", 0), 20);
        assert_eq!(guesses("::ffff:192.0.2.1", 61), 10);
        assert_eq!(guesses("2001:db8::1", 61), 20);
        assert_eq!(guesses("2001:db8::2", 61), 0);
    }

    #[test]
    fn one_pupil_cannot_use_up_the_room_nor_one_room_the_server() {
        let (rates, now) = (Rates::default(), Instant::now());
        let reviews = |address, key: &str, asked| {
            let sender = Sender::new(client(address), Some(key));
            (0..asked).filter(|_| rates.spend_at(sender, Budget::Reviews, now)).count()
        };
        assert_eq!(reviews("192.0.2.1", "greedy", 10_000), 100);
        let class: Vec<_> =
            (0..50).map(|pupil| reviews("192.0.2.1", &pupil.to_string(), 10)).collect();
        assert_eq!(class, [[10; 40].as_slice(), &[0; 10]].concat());
        assert_eq!(reviews("192.0.2.2", "elsewhere", 10), 10);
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
