//! The house rules that ship ready-made: the files of `daemon/rules/recipes`.
//!
//! A recipe starts with the comments `Recipe:`, `Does:`, `Fits:` and `Credit:`, and an empty line. An indented comment
//! carries on the one above it. Its other comments stand above the line that they are about.

use heatsink_protocol::RuleSets;
use heatsink_text::{did_you_mean, text};
use include_dir::{Dir, File, include_dir};
use std::sync::LazyLock;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/recipes");

static RECIPES: LazyLock<Vec<Recipe>> = LazyLock::new(|| {
    let read = |file| Recipe::read(file).expect("a recipe starts with its four comments");
    let mut recipes: Vec<_> = FILES.files().map(read).collect();
    recipes.sort_by_key(|recipe| recipe.name);
    recipes
});

#[derive(Debug)]
pub struct Recipe {
    /// The file's name, without `.toml`.
    pub name: &'static str,
    pub title: String,
    pub does: String,
    /// The keys of rule sets and the ids of game systems.
    pub fits: Vec<String>,
    pub credit: String,
    /// The comments that say all of the above.
    pub header: &'static str,
    /// The rules, from the empty line on.
    pub body: &'static str,
}

/// By name.
pub fn all() -> &'static [Recipe] {
    &RECIPES
}

pub fn named(name: &str) -> Result<&'static Recipe, String> {
    let is_named = |recipe: &&Recipe| recipe.name.eq_ignore_ascii_case(name.trim());
    all().iter().find(is_named).ok_or_else(|| {
        let names = all().iter().map(|recipe| recipe.name);
        text!(
            "There is no recipe called {name}. {names}",
            names = did_you_mean(name, names)
        )
    })
}

impl Recipe {
    /// The comment by which it is found in a rules file.
    pub fn title_line(&self) -> String {
        format!("# Recipe: {}", self.title)
    }

    pub fn data(&self) -> toml::Table {
        self.body.parse().expect("a recipe is TOML")
    }

    /// Whether it is meant for this game system, or for one of these rule sets.
    pub fn fits(&self, system: &str, sets: &RuleSets) -> bool {
        let is_played = |word: &String| sets.iter().any(|set| set.key() == word);
        let fits = |word: &String| word == system || is_played(word);
        self.fits.iter().any(fits)
    }

    fn read(file: &'static File<'static>) -> Option<Self> {
        let text = file.contents_utf8()?;
        let lines = text.split_inclusive('\n');
        let comments = lines.take_while(|line| line.starts_with('#'));
        let (header, body) = text.split_at(comments.map(str::len).sum());
        let fits = field(header, "Fits")?;
        Some(Self {
            name: file.path().file_stem()?.to_str()?,
            title: field(header, "Recipe")?,
            does: field(header, "Does")?,
            fits: fits.split(", ").map(str::to_owned).collect(),
            credit: field(header, "Credit")?,
            header,
            body,
        })
    }
}

fn field(header: &str, name: &str) -> Option<String> {
    let (_, rest) = header.split_once(&format!("# {name}: "))?;
    let mut lines = rest.lines();
    let mut text = lines.next()?.to_owned();
    for more in lines.map_while(|line| line.strip_prefix("#  ")) {
        text.push(' ');
        text += more.trim();
    }
    Some(text)
}
