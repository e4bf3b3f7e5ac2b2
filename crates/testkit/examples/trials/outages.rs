//! Servers that die under load.

use std::time::{Duration, Instant};

use anneau_testkit::Scratch;
use tokio::process::Command;

use crate::fleet::Fleet;
use crate::{Finding, Options, postgres};

pub(crate) async fn kills(options: &Options) -> Finding {
    let (kills, scratch) = (options.sized(200), Scratch::sqlite());
    let mut server = options.serve(&scratch, &[]).await;
    let (fleet, mut random) = (Fleet::start(16, &[&server]), fastrand::Rng::with_seed(1));
    for _ in 0..kills {
        tokio::time::sleep(Duration::from_millis(random.u64(20..300))).await;
        fleet.send_to(&[]);
        server.kill().await;
        server = options.serve(&scratch, &[]).await;
        fleet.send_to(&[&server]);
    }
    let ledger = fleet.stop().await;
    Finding { met: true, text: format!("{kills} kills; {}", ledger.check(&server).await) }
}

pub(crate) async fn failover(options: &Options) -> Finding {
    let scratch = postgres().await;
    let (doomed, survivor) =
        tokio::join!(options.serve(&scratch, &[]), options.serve(&scratch, &[]));
    let fleet = Fleet::start(options.sized(100), &[&doomed, &survivor]);
    fleet.advance(10).await;

    fleet.send_to(&[&survivor]);
    doomed.kill().await;
    let after_the_kill = time_to_resume(&fleet).await;
    fleet.advance(10).await;

    // With no checkpoint, so that it starts again as it does after a crash.
    let mut restart = Command::new(std::env::var("ANNEAU_TEST_PG_CTL").unwrap());
    assert!(restart.args(["restart", "--mode=immediate"]).status().await.unwrap().success());
    let after_the_restart = time_to_resume(&fleet).await;
    fleet.advance(10).await;

    let ledger = fleet.stop().await;
    let text = format!(
        "every game went on {after_the_kill:.1?} after the kill and {after_the_restart:.1?} after \
         PostgreSQL was back; {}",
        ledger.check(&options.serve(&scratch, &[]).await).await
    );
    Finding { met: true, text }
}

/// Two moves, since one may have been acknowledged just before.
async fn time_to_resume(fleet: &Fleet) -> Duration {
    let started = Instant::now();
    fleet.advance(2).await;
    started.elapsed()
}
