//! Finds the mistakes in a translation.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser;

/// A language's own helpers, such as a noun's cases. Other languages need not have the same ones.
const FORM: &str = "form-";
const MAX_MESSAGE_BYTES: usize = 8 << 10;
/// Fluent's parser recurses at each of these.
const MAX_BRACKETS: usize = 100;

/// Something wrong in a Fluent file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mistake {
    /// From 1.
    pub line: usize,
    /// What is wrong there.
    pub fault: Fault,
}

/// A kind of [`Mistake`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    /// It is over a limit, or selects by something else than a variable. The file is not safe to use.
    TooComplex,
    /// Fluent cannot parse it.
    Syntax,
    /// The game has no such message.
    UnknownId(String),
    /// The game does not give the message this variable.
    UnknownVariable(String),
}

#[derive(Default)]
struct Message {
    line: usize,
    shown: BTreeSet<String>,
    selectors: BTreeSet<String>,
    references: BTreeSet<String>,
    is_too_complex: bool,
}

/// The messages of a Fluent source, and what each uses.
#[derive(Default)]
pub struct Catalogue {
    messages: BTreeMap<String, Message>,
    mistakes: Vec<Mistake>,
}

impl Catalogue {
    /// Any text will do.
    pub fn read(source: &str) -> Self {
        let mut catalogue = Self::default();
        if let Some(line) = first_oversized(source) {
            catalogue.note(line, Fault::TooComplex);
            return catalogue;
        }
        let breaks: Vec<_> = source.match_indices('\n').map(|(at, _)| at).collect();
        let line_at = |byte: usize| 1 + breaks.partition_point(|at| *at < byte);
        let line_of = |part: &str| line_at(part.as_ptr().addr() - source.as_ptr().addr());
        let (Ok(resource) | Err((resource, _))) = parser::parse(source);
        for entry in &resource.body {
            match entry {
                Entry::Message(message) => {
                    let mut found = Message {
                        line: line_of(message.id.name),
                        is_too_complex: !message.attributes.is_empty(),
                        ..Message::default()
                    };
                    message.value.iter().for_each(|value| found.add(value));
                    if found.is_too_complex {
                        catalogue.note(found.line, Fault::TooComplex);
                    }
                    catalogue.messages.insert(message.id.name.into(), found);
                }
                Entry::Term(term) => catalogue.note(line_of(term.id.name), Fault::TooComplex),
                Entry::Junk { content } => catalogue.note(line_of(content), Fault::Syntax),
                _ => {}
            }
        }
        catalogue
    }

    fn note(&mut self, line: usize, fault: Fault) {
        self.mistakes.push(Mistake { line, fault });
    }

    /// The messages that the game asks for.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        let ids = self.messages.keys().map(String::as_str);
        ids.filter(|id| !id.starts_with(FORM))
    }

    /// A message, and all that it refers to.
    fn reach(&self, id: &str) -> Vec<&Message> {
        let (mut seen, mut waiting, mut found) = (BTreeSet::new(), vec![id], Vec::new());
        // Fluent itself follows no more references than this.
        while let Some(id) = waiting.pop().filter(|_| found.len() < MAX_BRACKETS) {
            if let Some(message) = self.messages.get(id).filter(|_| seen.insert(id)) {
                waiting.extend(message.references.iter().map(String::as_str));
                found.push(message);
            }
        }
        found
    }

    /// The variables whose values a message shows.
    pub fn shown(&self, id: &str) -> BTreeSet<&str> {
        let names = self.reach(id).into_iter().flat_map(|it| &it.shown);
        names.map(String::as_str).collect()
    }

    /// Those, and the ones by which it only selects.
    pub fn variables(&self, id: &str) -> BTreeSet<&str> {
        let selectors = self.reach(id).into_iter().flat_map(|it| &it.selectors);
        let selectors = selectors.map(String::as_str);
        self.shown(id).into_iter().chain(selectors).collect()
    }

    /// Its mistakes as a translation of `english`, by line. It may lack messages.
    pub fn mistakes(&self, english: &Self) -> Vec<Mistake> {
        let mut mistakes = self.mistakes.clone();
        for (id, message) in &self.messages {
            let lacked = message.references.iter();
            let lacked = lacked.filter(|id| !self.messages.contains_key(*id));
            let mut faults: Vec<_> = lacked.cloned().map(Fault::UnknownId).collect();
            match english.messages.contains_key(id) {
                _ if id.starts_with(FORM) => {}
                true => {
                    let extra = &self.variables(id) - &english.variables(id);
                    faults.extend(
                        extra
                            .into_iter()
                            .map(|it| Fault::UnknownVariable(it.into())),
                    );
                }
                false => faults.push(Fault::UnknownId(id.clone())),
            }
            let line = message.line;
            mistakes.extend(faults.into_iter().map(|fault| Mistake { line, fault }));
        }
        mistakes.sort();
        mistakes
    }

    /// With the forms of the language that it corrects, which it may use.
    #[must_use]
    pub fn with_forms_of(mut self, base: Self) -> Self {
        let forms = base.messages.into_iter();
        for (id, form) in forms.filter(|(id, _)| id.starts_with(FORM)) {
            self.messages.entry(id).or_insert(form);
        }
        self
    }
}

impl Message {
    fn add(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else {
                continue;
            };
            match expression {
                Expression::Select {
                    selector: InlineExpression::VariableReference { id },
                    variants,
                } => {
                    self.selectors.insert(id.name.into());
                    variants.iter().for_each(|variant| self.add(&variant.value));
                }
                Expression::Inline(InlineExpression::VariableReference { id }) => {
                    self.shown.insert(id.name.into());
                }
                Expression::Inline(InlineExpression::MessageReference { id, .. }) => {
                    self.references.insert(id.name.into());
                }
                Expression::Inline(InlineExpression::StringLiteral { .. }) => {}
                _ => self.is_too_complex = true,
            }
        }
    }
}

/// The line on which the first entry that is over a limit starts.
fn first_oversized(source: &str) -> Option<usize> {
    let is_id = |id: &str| {
        let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
        !id.trim_end().is_empty() && id.trim_end().chars().all(is_plain)
    };
    let (mut start, mut bytes, mut brackets) = (1, 0, 0);
    for (number, line) in (1..).zip(source.lines()) {
        if line.split_once('=').is_some_and(|(id, _)| is_id(id)) {
            (start, bytes, brackets) = (number, 0, 0);
        }
        bytes += line.len();
        brackets += line.matches(['{', '(']).count();
        if bytes > MAX_MESSAGE_BYTES || brackets > MAX_BRACKETS {
            return Some(start);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    const ENGLISH: &str = "wins = { $name } wins\nback = Back\n";

    fn mistakes(source: &str) -> Vec<(usize, Fault)> {
        let found = Catalogue::read(source).mistakes(&Catalogue::read(ENGLISH));
        found.into_iter().map(|it| (it.line, it.fault)).collect()
    }

    #[test]
    fn each_mistake_is_named_with_its_line() {
        assert_eq!(
            mistakes("form-who = { $name }\r\n\r\nwins = { form-who }!"),
            []
        );
        let variable = || Fault::UnknownVariable("nom".into());
        for (source, fault) in [
            ("\nback Retour", Fault::Syntax),
            ("\nbakc = Retour", Fault::UnknownId("bakc".into())),
            ("\nback = { form-x }", Fault::UnknownId("form-x".into())),
            ("\nwins = { $nom }", variable()),
            ("form-who = { $nom }\nwins = { form-who }", variable()),
        ] {
            assert_eq!(mistakes(source), [(2, fault)], "{source}");
        }
    }

    #[test]
    fn what_would_overwhelm_fluent_is_refused_unparsed() {
        for value in [
            "{".repeat(100_000),
            format!("{{ {}", "A(\n".repeat(100_000)),
            "x".repeat(10_000),
            format!("{{ {} ->\n [one] a\n *[other] b\n }}", "9".repeat(40)),
        ] {
            let found = mistakes(&format!("back = Retour\nwins = {value}"));
            assert_eq!(found, [(2, Fault::TooComplex)], "{value:.20}");
        }
    }
}
