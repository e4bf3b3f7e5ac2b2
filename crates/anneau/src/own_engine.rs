//! The flags that name a user's own UCI engine.

use std::path::PathBuf;

use anneau_server::EngineProgram;

use crate::failure::Fallible;

#[derive(clap::Args)]
pub(crate) struct EngineArgs {
    /// A UCI engine of your own, to play against
    #[arg(long, value_name = "PROGRAM")]
    engine: Option<PathBuf>,

    /// An argument to start that engine with; may be repeated
    #[arg(long, value_name = "ARG", requires = "engine", allow_hyphen_values = true)]
    engine_arg: Vec<String>,

    /// Sets one of that engine's options; may be repeated
    #[arg(long, value_name = "NAME=VALUE", requires = "engine", value_parser = option)]
    engine_option: Vec<(String, String)>,
}

impl EngineArgs {
    pub(crate) fn start(&self) -> Fallible<Option<EngineProgram>> {
        let start = |program| {
            EngineProgram::start(program, self.engine_arg.clone(), self.engine_option.clone())
        };
        Ok(self.engine.clone().map(start).transpose()?)
    }
}

fn option(text: &str) -> Result<(String, String), &'static str> {
    let halves = text.split_once('=').filter(|_| !text.contains(char::is_control));
    let (name, value) = halves.ok_or("expected NAME=VALUE")?;
    Ok((name.trim().into(), value.trim().into()))
}
