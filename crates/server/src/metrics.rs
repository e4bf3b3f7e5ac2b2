//! What `/metrics` tells Prometheus.

use std::sync::atomic::Ordering;
use std::time::Duration;

use anneau_app::Activity;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};

type Labels<const N: usize> = [(&'static str, String); N];

pub(crate) struct Metrics {
    registry: Registry,
    requests: Family<Labels<2>, Counter>,
    durations: Family<Labels<1>, Histogram, fn() -> Histogram>,
    moves: Counter,
    games_created: Counter,
    pub(crate) sockets: Gauge,
    connections: Gauge,
    games_in_memory: Gauge,
    engine_jobs: Gauge,
}

fn register<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
    registry.register(name, help, metric.clone());
    metric
}

impl Default for Metrics {
    fn default() -> Metrics {
        let mut registry = Registry::with_prefix("anneau");
        let all = &mut registry;
        let buckets: fn() -> Histogram = || Histogram::new(exponential_buckets(0.001, 2.0, 13));
        let durations = Family::new_with_constructor(buckets);
        Metrics {
            requests: register(all, "requests", "Requests answered", Family::default()),
            durations: register(all, "request_seconds", "Time to answer a request", durations),
            moves: register(all, "moves", "Moves made durable by this server", Counter::default()),
            games_created: register(all, "games_created", "Games created", Counter::default()),
            sockets: register(all, "sockets", "Open WebSockets", Gauge::default()),
            connections: register(
                all,
                "connections",
                "Open connections, WebSockets too",
                Gauge::default(),
            ),
            games_in_memory: register(
                all,
                "games_in_memory",
                "Games held in memory",
                Gauge::default(),
            ),
            engine_jobs: register(
                all,
                "engine_jobs",
                "Engine jobs, running or waiting",
                Gauge::default(),
            ),
            registry,
        }
    }
}

impl Metrics {
    pub(crate) fn answered(&self, route: &str, status: u16, elapsed: Duration) {
        let route = ("route", route.to_owned());
        self.requests.get_or_create(&[route.clone(), ("status", status.to_string())]).inc();
        self.durations.get_or_create(&[route]).observe(elapsed.as_secs_f64());
    }

    pub(crate) fn text(
        &self,
        activity: Activity,
        connections: usize,
        engine_jobs: usize,
    ) -> Result<String, std::fmt::Error> {
        self.moves.inner().store(activity.moves, Ordering::Relaxed);
        self.games_created.inner().store(activity.games_created, Ordering::Relaxed);
        self.games_in_memory.set(activity.games_in_memory as i64);
        self.connections.set(connections as i64);
        self.engine_jobs.set(engine_jobs as i64);
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry).map(|()| text)
    }
}
