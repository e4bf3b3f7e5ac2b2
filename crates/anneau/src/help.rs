//! Sets the texts of `--help` in French, from Fluent. The English is in the commands' doc comments.

use clap::{Arg, Command};
use fluent_bundle::{FluentBundle, FluentResource};

const FRENCH: &str = include_str!("../../../locales/help/fr.ftl");

pub(crate) fn in_french(mut command: Command) -> Command {
    // Adds `--help`, `--version` and the global flags to each command.
    command.build();
    Texts::new().set(command, "anneau")
}

struct Texts(FluentBundle<FluentResource>);

impl Texts {
    fn new() -> Texts {
        let mut bundle = FluentBundle::default();
        let resource = FluentResource::try_new(FRENCH.into()).unwrap_or_else(|(sound, _)| sound);
        bundle.add_resource_overriding(resource);
        Texts(bundle)
    }

    fn get(&self, id: &str, attribute: Option<&str>) -> Option<String> {
        let message = self.0.get_message(id)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        Some(self.0.format_pattern(pattern, None, &mut Vec::new()).into_owned())
    }

    fn frame(&self, part: &str) -> String {
        self.get("frame", Some(part)).unwrap_or_default()
    }

    /// `id` is the command's path: `pgn-convert`.
    fn set(&self, command: Command, id: &str) -> Command {
        let about = self.get(id, None).or_else(|| command.get_about().map(ToString::to_string));
        let style = *command.get_styles().get_usage();
        let usage = format!("{style}{}:{style:#}", self.frame("usage"));
        (command.about(about.unwrap_or_default()).long_about(None))
            .help_template(format!("{{about-with-newline}}\n{usage} {{usage}}\n\n{{all-args}}"))
            .subcommand_help_heading(self.frame("commands"))
            .mut_args(|flag| self.set_flag(flag, id))
            .mut_subcommands(|inner| match inner.get_name().to_owned() {
                name if name == "help" => inner.about(self.frame("help")),
                name if id == "anneau" => self.set(inner, &name),
                name => self.set(inner, &format!("{id}-{name}")),
            })
    }

    fn set_flag(&self, flag: Arg, command: &str) -> Arg {
        let name = Some(flag.get_id().as_str());
        let text = self.get(command, name).or_else(|| self.get("shared", name));
        let mut text =
            text.or_else(|| flag.get_help().map(ToString::to_string)).unwrap_or_default();
        let defaults = flag.get_default_values().iter().map(|value| value.to_string_lossy().into());
        let choices = flag.get_possible_values().into_iter().filter(|choice| !choice.is_hide_set());
        let notes: [(_, Vec<String>); 3] = [
            ("variable", flag.get_env().iter().map(|name| name.to_string_lossy().into()).collect()),
            ("default", defaults.filter(|_| flag.get_action().takes_values()).collect()),
            ("choices", choices.map(|choice| choice.get_name().into()).collect()),
        ];
        for (label, values) in notes.iter().filter(|(_, values)| !values.is_empty()) {
            text += &format!(" [{}: {}]", self.frame(label), values.join(", "));
        }
        let heading = self.frame(if flag.is_positional() { "arguments" } else { "options" });
        let takes_values = flag.get_action().takes_values();
        (flag.help(text).long_help(None).help_heading(heading).hide_env(true))
            .hide_default_value(takes_values)
            .hide_possible_values(takes_values)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use clap::CommandFactory;

    use super::*;

    /// Each command and flag, with the message and attribute that serve it, if any do.
    fn uses(texts: &Texts, command: &Command, id: &str, found: &mut Vec<(String, Option<String>)>) {
        found.push((id.into(), texts.get(id, None).map(|_| id.into())));
        for name in command.get_arguments().map(|flag| flag.get_id().as_str()) {
            let message = [id, "shared"].into_iter().find(|id| texts.get(id, Some(name)).is_some());
            found.push((format!("{id}.{name}"), message.map(|id| format!("{id}.{name}"))));
        }
        for inner in command.get_subcommands().filter(|inner| inner.get_name() != "help") {
            let path = format!("{id}-{}", inner.get_name());
            uses(texts, inner, path.trim_start_matches("anneau-"), found);
        }
    }

    #[test]
    fn every_text_has_its_french_and_none_is_left_over() {
        let (mut command, mut found) = (crate::Cli::command(), Vec::new());
        command.build();
        uses(&Texts::new(), &command, "anneau", &mut found);
        let missing: Vec<_> = found.iter().filter(|(_, used)| used.is_none()).collect();
        assert!(missing.is_empty(), "add to locales/help/fr.ftl: {missing:#?}");

        let used: BTreeSet<_> = found.into_iter().filter_map(|(_, used)| used).collect();
        let mut message = "";
        for (key, text) in FRENCH.lines().filter_map(|line| line.split_once(" =")) {
            let attribute = key.strip_prefix("    ").unwrap_or_else(|| {
                message = key;
                ""
            });
            let key = format!("{message}{attribute}");
            assert!(
                text.is_empty() || message == "frame" || used.contains(&key),
                "{key} is unused"
            );
        }
    }
}
