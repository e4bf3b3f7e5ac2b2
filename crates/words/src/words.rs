//! Renders phrases. `web/words/words.js` does the same in the browser.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::{Argument, Explanation, Lang, Phrase, PieceSet, catalogue};

type Bundle = FluentBundle<FluentResource>;

/// One reader's words. The Fluent files are parsed on first use, so making one costs nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Words {
    lang: Lang,
    set: PieceSet,
}

impl Words {
    pub fn new(lang: Lang, set: PieceSet) -> Words {
        Words { lang, set }
    }

    pub fn lang(self) -> Lang {
        self.lang
    }

    /// The sentence. A message that does not exist shows as its id.
    pub fn say(self, phrase: &Phrase) -> String {
        self.render(phrase).unwrap_or_else(|_| phrase.id.clone())
    }

    /// The sentence, or what Fluent found missing: a message, or one of its arguments.
    pub fn render(self, phrase: &Phrase) -> Result<String, String> {
        let bundle = self.bundle();
        let pattern = bundle.get_message(&phrase.id).and_then(|message| message.value());
        let pattern = pattern.ok_or_else(|| format!("no message {}", phrase.id))?;
        let mut args = FluentArgs::new();
        for (name, argument) in &phrase.args {
            match argument {
                Argument::Number(number) => args.set(name, *number),
                Argument::Text(text) | Argument::Square { square: text } => args.set(name, text),
                Argument::San { san } => args.set(name, self.local_san(san)),
                Argument::Piece { piece: key }
                | Argument::Role { role: key }
                | Argument::Side { side: key } => self.set_name_forms(&mut args, name, key),
            }
        }
        let mut errors = Vec::new();
        let sentence = bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
        match errors.first() {
            None => Ok(sentence),
            Some(error) => Err(format!("{}: {error}", phrase.id)),
        }
    }

    /// The sentences of an explanation, as one paragraph.
    pub fn explain(self, explanation: &Explanation) -> String {
        explanation.phrases.iter().map(|phrase| self.say(phrase)).collect::<Vec<_>>().join(" ")
    }

    /// English SAN, in the reader's letters.
    pub fn local_san(self, san: &str) -> String {
        let french = |letter| match letter {
            'K' => 'R',
            'Q' => 'D',
            'R' => 'T',
            'B' => 'F',
            'N' => 'C',
            other => other,
        };
        match self.lang {
            Lang::En => san.into(),
            Lang::Fr => san.chars().map(french).collect(),
        }
    }

    fn set_name_forms(self, args: &mut FluentArgs, name: &str, key: &str) {
        let bundle = self.bundle();
        let Some(message) = bundle.get_message(&format!("name-{key}")) else { return };
        let text = |pattern| bundle.format_pattern(pattern, None, &mut Vec::new()).into_owned();
        let form = |id| message.get_attribute(id).map(|attribute| text(attribute.value()));
        let bare = message.value().map(text).unwrap_or_default();
        let the = form("the").unwrap_or_else(|| bare.clone());
        args.set(format!("{name}Of"), form("of").unwrap_or_else(|| format!("of {the}")));
        args.set(format!("{name}To"), form("to").unwrap_or_else(|| format!("to {the}")));
        args.set(format!("{name}Gender"), form("gender").unwrap_or_default());
        args.set(format!("{name}Name"), bare);
        args.set(capitalised(name), capitalised(&the));
        args.set(name.to_owned(), the);
    }

    fn bundle(self) -> &'static Bundle {
        static BUNDLES: [[OnceLock<Bundle>; 2]; 2] = [const { [const { OnceLock::new() }; 2] }; 2];
        BUNDLES[self.lang as usize][self.set as usize].get_or_init(|| {
            let locale: unic_langid::LanguageIdentifier =
                self.lang.code().parse().unwrap_or_default();
            let mut bundle = Bundle::new_concurrent(vec![locale]);
            // Isolation marks show as boxes in terminals, and neither language needs them.
            bundle.set_use_isolating(false);
            let sources =
                [catalogue::messages(self.lang), catalogue::piece_names(self.lang, self.set)];
            for source in sources {
                let resource = FluentResource::try_new(source).unwrap_or_else(|(sound, _)| sound);
                bundle.add_resource_overriding(resource);
            }
            bundle
        })
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
