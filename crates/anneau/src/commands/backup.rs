//! `anneau backup` and `anneau restore`.

use std::io::{self, Write};
use std::path::PathBuf;

use anneau_store::{Copied, Database, StoreError};
use anneau_words::Phrase;

use crate::audience::Audience;
use crate::database::{DatabaseArg, claim, failure_in};
use crate::failure::{Failure, Fallible, warn};

#[derive(clap::Args)]
pub(crate) struct BackupArgs {
    /// The file to write. It must not exist yet
    file: PathBuf,

    #[command(flatten)]
    database: DatabaseArg,
}

#[derive(clap::Args)]
pub(crate) struct RestoreArgs {
    /// A backup, or any SQLite database of Anneau's
    file: PathBuf,

    #[command(flatten)]
    database: DatabaseArg,

    /// Erases the games and players that the database already holds. A damaged file is renamed
    #[arg(long)]
    replace: bool,
}

pub(super) fn back_up(args: &BackupArgs, audience: Audience) -> Fallible {
    let (database, file) = (args.database.locate()?, &args.file);
    if file.symlink_metadata().is_ok() {
        return Err(Phrase::new("backup-exists").text("path", file.display()).into());
    }
    if let Database::Sqlite(path) = &database {
        path.metadata().map_err(|error| Failure::file(path, &error))?;
    }
    let copied = tokio::runtime::Runtime::new()?.block_on(async {
        let source =
            database.backup_source().await.map_err(|error| failure_in(&database, &error))?;
        source.save_to(file).await.map_err(|error| match error {
            StoreError::Full => Phrase::new("backup-disk-full").text("path", file.display()).into(),
            error => failure_in(&Database::Sqlite(file.clone()), &error),
        })
    })?;
    report(audience, "backup-done", copied, &file.display())
}

pub(super) fn restore(args: &RestoreArgs, audience: Audience) -> Fallible {
    let (database, file) = (args.database.locate()?, &args.file);
    let backup =
        Database::Sqlite(file.canonicalize().map_err(|error| Failure::file(file, &error))?);
    if matches!(&database, Database::Sqlite(path) if path.canonicalize().ok().map(Database::Sqlite).as_ref() == Some(&backup))
    {
        return Err(Phrase::new("backup-same-file").into());
    }
    let copied = tokio::runtime::Runtime::new()?.block_on(async {
        let source = backup.backup_source().await.map_err(|error| match error {
            // The usual advice for damage is to restore a backup.
            StoreError::Damaged(detail) => Failure::Refused(vec![
                Phrase::new("backup-damaged").text("path", file.display()),
                Phrase::new("store-detail").text("detail", detail),
            ]),
            // What a backup that was killed leaves is an empty database.
            StoreError::Foreign => {
                Phrase::new("backup-damaged").text("path", file.display()).into()
            }
            _ if file.is_dir() => Failure::file(file, &io::ErrorKind::IsADirectory.into()),
            error => failure_in(&backup, &error),
        })?;
        // A server would go on playing from the games that it holds in memory.
        let _no_server = claim(&database)?.ok_or(StoreError::InUse)?;
        if args.replace
            && let Some(aside) = database.set_aside_if_damaged().await?
        {
            warn(
                &audience.words.say(&Phrase::new("backup-set-aside").text("path", aside.display())),
            );
        }
        let store = args.database.open().await?;
        let copied = source.restore_into(&store, args.replace).await;
        store.close().await;
        copied.map_err(|error| failure_in(&database, &error))
    })?;
    report(audience, "backup-restored", copied, &database)
}

fn report(audience: Audience, id: &str, copied: Copied, place: &dyn std::fmt::Display) -> Fallible {
    let phrase = Phrase::new(id).number("games", copied.games).number("players", copied.profiles);
    Ok(writeln!(io::stdout(), "{}", audience.words.say(&phrase.text("place", place)))?)
}
