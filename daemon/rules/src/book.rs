//! From the bytes of a rules file to validated [`Rules`], whole or not at all.

use crate::bind::{self, ListedFormula};
use crate::depth::check_depth;
use crate::keys::{self, Key, Section, Written, shipped};
use crate::merge::{self, DEFAULTS};
use crate::model::Rules;
use crate::problem::{self, Fault};
use crate::{check, house_bind, house_check, input, secrecy};
use heatsink_protocol::RulesProblem;
use heatsink_text::{Language, digest, from_key, text};
use std::collections::BTreeMap;
use std::io::Read;
use std::ops::Deref;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

pub const MAX_FILE_BYTES: usize = 256 * 1024;

/// Finding a slip's line takes a reading of the file.
const MOST_SLIPS: usize = 20;

/// Rules, with the text that they came from.
#[derive(Debug, Clone)]
pub struct Rulebook {
    rules: Rules,
    /// The file laid over the defaults.
    pub(super) merged: toml::Table,
    /// The same, with each thing written in one way.
    tidy: toml::Table,
    formulas: Vec<ListedFormula>,
    pub slips: Vec<Slip>,
    pub text: String,
    /// Identifies the text in the history.
    pub digest: String,
    language: Language,
    translations: Arc<Mutex<Vec<Arc<Self>>>>,
}

/// A likely mistake in a formula. It is refused in new rules, and played as it is in those that had it already.
#[derive(Debug, Clone)]
pub struct Slip {
    formula: String,
    pub problem: RulesProblem,
}

impl Deref for Rulebook {
    type Target = Rules;

    fn deref(&self) -> &Rules {
        &self.rules
    }
}

impl Rulebook {
    pub fn built_in() -> Self {
        Self::parse(DEFAULTS).expect("the built-in rules are valid")
    }

    pub fn parse(text: &str) -> Result<Self, RulesProblem> {
        check_depth(text)?;
        let file: toml::Table = text
            .parse()
            .map_err(|error| problem::of_syntax(text, &error))?;
        Self::load(text, file).map_err(|fault| fault.locate(text))
    }

    fn load(text: &str, file: toml::Table) -> Result<Self, Fault> {
        Self::of_merged(text, shipped::translate_rules(merge::over_defaults(file)?))
    }

    pub(super) fn of_merged(text: &str, merged: toml::Table) -> Result<Self, Fault> {
        let tidy = keys::tidy(&merged);
        let mut rules = Rules::read(&tidy.clone().into(), Key::of_the_rules())?;
        keys::check(&tidy)?;
        input::sort_out(&mut rules);
        check::check(&rules)?;
        house_check::check(&rules)?;
        name_the_rolls(&mut rules);
        let formulas = bind::formulas(&mut rules)?;
        house_bind::bind(&mut rules)?;
        secrecy::decide(&mut rules);
        Ok(Self {
            slips: slips(&rules, &formulas, text),
            rules,
            merged,
            tidy,
            formulas,
            text: text.to_owned(),
            digest: digest(text),
            language: Language::current(),
            translations: Arc::default(),
        })
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, RulesProblem> {
        if bytes.len() > MAX_FILE_BYTES {
            let cause = text!(
                "The file is larger than {most} KiB. Check that it is the rules file.",
                most = MAX_FILE_BYTES / 1024
            );
            return Err(problem::of_file(cause));
        }
        let (text, _, damaged) = encoding_rs::UTF_8.decode(bytes);
        if damaged || text.contains('\0') {
            let at = text.find(['\u{fffd}', '\0']).unwrap_or(0);
            return Err(problem::at(
                &text,
                at..at,
                &text!(
                    "The file is not in UTF-8. In your editor, use Save As and save it as UTF-8."
                ),
            ));
        }
        Self::parse(&text)
    }

    /// The first slip that the `played` rules do not have.
    pub fn new_slip(&self, played: &Self) -> Option<RulesProblem> {
        let is_new = |slip: &&Slip| played.slips.iter().all(|old| old.formula != slip.formula);
        Some(self.slips.iter().find(is_new)?.problem.clone())
    }

    /// The same rules, with the built-in labels and the recipes' sentences in this language.
    pub fn in_language(self: &Arc<Self>, language: Language) -> Arc<Self> {
        self.translation(language).unwrap_or_else(|| self.clone())
    }

    /// `None` if they are in that language as they are.
    pub(super) fn translation(&self, language: Language) -> Option<Arc<Self>> {
        if language == self.language {
            return None;
        }
        let mut translations = self
            .translations
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = translations.iter().find(|known| known.language == language) {
            return Some(known.clone());
        }
        let translated = language.speak(|| Self::parse(&self.text)).ok()?;
        Some(translations.push_mut(Arc::new(translated)).clone())
    }

    /// The keys of a section's entries, each with its label.
    pub fn entries(&self, section: Section) -> Vec<(String, String)> {
        section.entries(&self.tidy)
    }

    pub fn formulas(&self) -> &[ListedFormula] {
        &self.formulas
    }

    pub fn open(path: &Path) -> Result<Self, RulesProblem> {
        Self::decode(&read(path)?)
    }
}

pub fn read(path: &Path) -> Result<Vec<u8>, RulesProblem> {
    read_bytes(path).map_err(|error| {
        problem::of_file(text!(
            "The file cannot be read: {error}. Check its name and folder, or put it back."
        ))
    })
}

/// Reads no more than it takes to see that the file is too large.
pub(super) fn read_bytes(path: &Path) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let file = std::fs::File::open(path)?;
    file.take(MAX_FILE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A problem as a terminal shows it.
pub fn describe(path: &Path, problem: &RulesProblem) -> String {
    let RulesProblem {
        line,
        column,
        cause,
        excerpt,
    } = problem;
    format!("{}:{line}:{column}: {cause}\n{excerpt}", path.display())
        .trim_end()
        .to_owned()
}

fn slips(rules: &Rules, listed: &[ListedFormula], text: &str) -> Vec<Slip> {
    let listed = listed.iter().map(|listed| (&listed.path, &listed.formula));
    let rewards = rules
        .hunted
        .actions
        .values()
        .flat_map(|action| action.rewards());
    let of_rules = rules.when.values().map(|rule| &rule.bound);
    let bounds = of_rules.chain(rewards.map(|(_, reward)| &reward.bound));
    let all: BTreeMap<_, _> = listed
        .chain(bounds.flat_map(|bound| &bound.slips))
        .collect();
    let slips = all.into_iter().filter_map(|(path, formula)| {
        let slip = formula.slip()?;
        let fault = Fault::new(path.iter().map(String::as_str), slip.cause);
        Some(Slip {
            formula: formula.source().to_owned(),
            problem: fault.within(slip.offset).locate(text),
        })
    });
    slips.take(MOST_SLIPS).collect()
}

/// A roll with no label is named after its attribute and its skill.
fn name_the_rolls(rules: &mut Rules) {
    let rolls = rules
        .remedies
        .values_mut()
        .flat_map(|remedy| &mut remedy.rolls);
    for roll in rolls.filter(|roll| roll.label.is_empty()) {
        roll.label = format!("{} + {}", from_key(&roll.attribute), from_key(&roll.skill));
    }
}
