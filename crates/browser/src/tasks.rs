//! Runs futures on the worker's one thread, and lets them wait for the script.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use futures_channel::oneshot;
use futures_executor::{LocalPool, LocalSpawner};
use futures_util::FutureExt;
use futures_util::future::{AbortHandle, abortable};
use futures_util::task::LocalSpawnExt;

use crate::messages::{Failure, Outgoing};

type Answer = Result<Vec<u8>, Failure>;

struct Tasks {
    pool: RefCell<LocalPool>,
    spawner: LocalSpawner,
    abortable: RefCell<BTreeMap<u32, AbortHandle>>,
    questions: RefCell<BTreeMap<u32, oneshot::Sender<Answer>>>,
    last_question: Cell<u32>,
}

thread_local! {
    static TASKS: Tasks = {
        let pool = LocalPool::new();
        Tasks {
            spawner: pool.spawner(),
            pool: pool.into(),
            abortable: RefCell::default(),
            questions: RefCell::default(),
            last_question: Cell::new(0),
        }
    };
}

/// Returns once every task waits for the script.
pub(crate) fn run() {
    TASKS.with(|tasks| tasks.pool.borrow_mut().run_until_stalled());
}

pub(crate) fn spawn(task: impl Future<Output = ()> + 'static) {
    TASKS.with(|tasks| tasks.spawner.spawn_local(task)).expect("the pool lasts for ever");
}

/// Spawns a task that [`abort`] can end. However it ends, the script is told.
pub(crate) fn spawn_as(id: u32, task: impl Future<Output = ()> + 'static) {
    let (task, handle) = abortable(task);
    TASKS.with(|tasks| tasks.abortable.borrow_mut().insert(id, handle));
    spawn(task.map(move |_| {
        TASKS.with(|tasks| tasks.abortable.borrow_mut().remove(&id));
        Outgoing::End { id }.send(&[]);
    }));
}

pub(crate) fn abort(id: u32) {
    TASKS.with(|tasks| tasks.abortable.borrow().get(&id).map(AbortHandle::abort));
}

/// Asks the script at once. Dropping the future withdraws the question.
pub(crate) fn ask<Q: FnOnce(u32) -> Outgoing<'static>>(
    question: Q,
    body: &[u8],
) -> impl Future<Output = Answer> + Send + use<Q> {
    let (sender, answer) = oneshot::channel();
    let open = TASKS.with(|tasks| {
        let id = tasks.last_question.get().wrapping_add(1);
        tasks.last_question.set(id);
        tasks.questions.borrow_mut().insert(id, sender);
        OpenQuestion(id)
    });
    question(open.0).send(body);
    async move {
        let _open = open;
        answer.await.unwrap_or(Err(Failure::Failed))
    }
}

pub(crate) fn settle(id: u32, answer: Answer) {
    if let Some(sender) = withdraw(id) {
        let _ = sender.send(answer);
    }
}

fn withdraw(id: u32) -> Option<oneshot::Sender<Answer>> {
    TASKS.with(|tasks| tasks.questions.borrow_mut().remove(&id))
}

struct OpenQuestion(u32);

impl Drop for OpenQuestion {
    fn drop(&mut self) {
        if withdraw(self.0).is_some() {
            Outgoing::Cancel { id: self.0 }.send(&[]);
        }
    }
}
