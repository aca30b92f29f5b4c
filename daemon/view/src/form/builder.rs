//! Lays out a form's fields while reading what has been typed into them, so that later fields can depend on earlier ones.

use heatsink_protocol::{
    CellField, Chance, Choice, Control, Draft, Field, Form, Grid, Label, Tick,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

pub struct Builder {
    given: Value,
    ticks: Vec<Tick>,
    only_edits: bool,
    form: Form,
}

/// Where a value sits in a command.
#[derive(Clone)]
pub struct Path(pub Vec<String>);

/// The [`Path`] of a field, as in `field!(self.roll.skill)`. A field that the command lacks is a compile error.
macro_rules! field {
    ($command:ident $(.$field:ident)+) => {{
        let _ = &$command$(.$field)+;
        $crate::form::builder::Path(vec![$(stringify!($field).trim_start_matches("r#").to_owned()),+])
    }};
}
pub(crate) use field;

impl Path {
    /// The path of one entry, where the field is a map.
    pub fn at(mut self, key: impl ToString) -> Self {
        self.0.push(key.to_string());
        self
    }

    /// The same field, of the command's part at `parent`.
    pub fn under(self, parent: &Self) -> Self {
        Self([parent.0.clone(), self.0].concat())
    }
}

/// `key` is under `field.` in the module's translations.
pub fn translated(key: &str) -> Label {
    Label::Key(format!("field.{key}"))
}

/// Words from the rules file or a sheet, shown as they are.
pub fn verbatim(text: impl Into<String>) -> Label {
    Label::Text(text.into())
}

pub fn choice(value: impl Serialize, label: Label) -> Choice {
    Choice {
        value: json!(value),
        label,
        hint: String::new(),
    }
}

impl Builder {
    pub fn new(draft: &Draft) -> Self {
        Self {
            given: draft.command.clone(),
            ticks: draft.ticks.clone(),
            only_edits: false,
            form: Form {
                command: draft.command.clone(),
                ..Form::default()
            },
        }
    }

    /// Every field starts with its default, whatever the command has there.
    pub fn with_defaults(command: Value) -> Self {
        Self {
            given: Value::Null,
            ..Self::new(&Draft {
                command,
                ticks: Vec::new(),
            })
        }
    }

    pub fn finish(self) -> Form {
        self.form
    }

    pub fn note(&mut self, note: impl Into<String>) {
        self.form.notes.push(note.into());
    }

    /// Links the form to the house rule with this dotted key.
    pub fn link_rule(&mut self, key: String) {
        self.form.rule = Some(key);
    }

    pub fn chance(&mut self, label: Label, chance: f64) {
        self.form.chances.push(Chance { label, chance });
    }

    pub fn grid(&mut self, grid: Grid) {
        self.form.grids.push(grid);
    }

    /// The field that was added last, to stand in a grid's cell.
    pub fn last_field(&self, caption: &str) -> CellField {
        CellField {
            index: self.form.fields.len() - 1,
            caption: caption.to_owned(),
        }
    }

    /// From here on, a field that shows its default stays out of the command. It is for commands that leave alone
    /// whatever they do not name.
    pub fn keep_only_edits(&mut self) {
        self.only_edits = true;
    }

    pub fn is_edited(&self, path: &Path) -> bool {
        self.given(path).is_some()
    }

    /// Whether a value was given that has no place in the command, as it has been laid out so far.
    pub fn has_dropped_edits(&self) -> bool {
        !holds_all_of(&self.form.command, &self.given)
    }

    /// Leaves one of the command's own fields to the form's fields that follow, so that nothing stale stays in it.
    pub fn clear(&mut self, path: Path) {
        if let Some(command) = self.form.command.as_object_mut() {
            command.remove(&path.0[0]);
        }
    }

    /// What the fields so far have made of this part of the command.
    pub fn value(&self, path: &Path) -> Option<&Value> {
        path.0
            .iter()
            .try_fold(&self.form.command, |value, key| value.get(key))
    }

    pub fn set(&mut self, path: &Path, value: Value) {
        let mut slot = &mut self.form.command;
        for key in &path.0 {
            if !slot.is_object() {
                *slot = Map::new().into();
            }
            slot = &mut slot[key];
        }
        *slot = value;
    }

    /// The default is used only until the field has been shown, so that it can be emptied.
    pub fn number(&mut self, path: Path, label: Label, default: impl Into<Value>) -> Option<f64> {
        let value = match self.given(&path) {
            // Text is what was typed and is no plain number. It stays, so that the command is refused.
            Some(given) if given.is_number() || given.is_null() || given.is_string() => {
                given.clone()
            }
            _ => default.into(),
        };
        let number = value.as_f64();
        self.add(Control::Number, path, label, Vec::new(), value);
        number
    }

    pub fn text(&mut self, path: Path, label: Label, default: &str) -> String {
        self.words(Control::Text, path, label, default)
    }

    /// Text with suggestions. `text` is shown whatever was given, so the caller reads [`Self::given_text`] first.
    pub fn suggest(&mut self, path: Path, label: Label, options: Vec<Choice>, text: &str) {
        self.add(Control::Text, path, label, options, text.into());
    }

    pub fn given_text(&self, path: &Path) -> Option<&str> {
        self.given(path)?.as_str()
    }

    pub fn prose(&mut self, path: Path, label: Label, default: &str) -> String {
        self.words(Control::Prose, path, label, default)
    }

    pub fn switch(&mut self, path: Path, label: Label, default: bool) -> bool {
        let on = self
            .given(&path)
            .and_then(Value::as_bool)
            .unwrap_or(default);
        self.add(Control::Switch, path, label, Vec::new(), on.into());
        on
    }

    /// Heads the fields under this path.
    pub fn heading(&mut self, path: Path, label: Label) {
        self.show(Control::Heading, path, label, Vec::new(), Value::Null);
    }

    /// Whether the fields under this path are wanted. Until they are, it is a button that asks for them.
    pub fn on_demand(&mut self, path: Path, label: Label) -> bool {
        let is_wanted = self.given(&path).is_some_and(Value::is_object);
        self.clear(path.clone());
        if !is_wanted {
            self.show(Control::Button, path, label, Vec::new(), json!({}));
        }
        is_wanted
    }

    /// Takes the given value, else the default, else the first option.
    pub fn select<T: Serialize + DeserializeOwned>(
        &mut self,
        path: Path,
        label: Label,
        options: Vec<Choice>,
        default: Option<T>,
    ) -> Option<T> {
        self.pick(Control::Select, path, label, options, default)
    }

    /// Like [`Self::select`], with every option in sight.
    pub fn radio<T: Serialize + DeserializeOwned>(
        &mut self,
        path: Path,
        label: Label,
        options: Vec<Choice>,
        default: Option<T>,
    ) -> Option<T> {
        self.pick(Control::Radio, path, label, options, default)
    }

    /// A select that never guesses. It takes the given value, else `known`, and otherwise stays unanswered.
    pub fn ask_select<T: Serialize + DeserializeOwned>(
        &mut self,
        path: Path,
        label: Label,
        options: Vec<Choice>,
        known: Option<T>,
    ) -> Option<T> {
        // A choice that is no longer on offer is asked for again, and not replaced.
        let answer = self
            .given(&path)
            .cloned()
            .or(known.map(|known| json!(known)));
        if let Some(answer) = answer.filter(|answer| is_offered(&options, answer)) {
            let typed = T::deserialize(&answer).ok();
            self.add(Control::Select, path, label, options, answer);
            return typed;
        }
        self.unset(&path);
        self.show(Control::Select, path, label, options, Value::Null)
            .unanswered = true;
        None
    }

    /// Corrects one box of the list that was given, before [`Self::ticks`] reads it. The user's own tick still wins.
    pub fn correct_tick(&mut self, path: Path, value: impl Serialize, ticked: bool) {
        let tick = Tick {
            path: path.0,
            value: json!(value),
            ticked,
        };
        self.ticks.insert(0, tick);
    }

    /// Takes the given list, else the default, and then the boxes that the user has changed.
    pub fn ticks<T: Serialize + DeserializeOwned>(
        &mut self,
        path: Path,
        label: Label,
        options: Vec<Choice>,
        default: &[T],
    ) -> Vec<T> {
        let mut ticked = match self.given(&path) {
            Some(Value::Array(given)) => given.clone(),
            _ => default.iter().map(|value| json!(value)).collect(),
        };
        for tick in self.ticks.iter().filter(|tick| tick.path == path.0) {
            if !tick.ticked {
                ticked.retain(|value| *value != tick.value);
            } else if !ticked.contains(&tick.value) {
                ticked.push(tick.value.clone());
            }
        }
        ticked.retain(|value| is_offered(&options, value));
        let typed = ticked
            .iter()
            .filter_map(|value| T::deserialize(value).ok())
            .collect();
        self.add(Control::Ticks, path, label, options, ticked.into());
        typed
    }

    fn words(&mut self, control: Control, path: Path, label: Label, default: &str) -> String {
        let text = self
            .given(&path)
            .and_then(Value::as_str)
            .unwrap_or(default)
            .to_owned();
        self.add(control, path, label, Vec::new(), text.as_str().into());
        text
    }

    fn pick<T: Serialize + DeserializeOwned>(
        &mut self,
        control: Control,
        path: Path,
        label: Label,
        options: Vec<Choice>,
        default: Option<T>,
    ) -> Option<T> {
        let default = json!(default);
        let first = options.first().map(|option| &option.value);
        let candidates = [self.given(&path), Some(&default), first];
        let picked = candidates
            .into_iter()
            .flatten()
            .find(|value| is_offered(&options, value));
        let picked = picked.cloned().unwrap_or(Value::Null);
        let typed = T::deserialize(&picked).ok();
        self.add(control, path, label, options, picked);
        typed
    }

    /// Leaves the command with the path's parents, and nothing at the path itself.
    fn unset(&mut self, path: &Path) {
        self.set(path, Value::Null);
        let Some((last, parents)) = path.0.split_last() else {
            return;
        };
        let parent = parents
            .iter()
            .fold(&mut self.form.command, |value, key| &mut value[key]);
        if let Some(parent) = parent.as_object_mut() {
            parent.remove(last);
        }
    }

    fn given(&self, path: &Path) -> Option<&Value> {
        path.0
            .iter()
            .try_fold(&self.given, |value, key| value.get(key))
    }

    fn add(
        &mut self,
        control: Control,
        path: Path,
        label: Label,
        options: Vec<Choice>,
        value: Value,
    ) {
        if !self.only_edits || self.is_edited(&path) {
            self.set(&path, value.clone());
        }
        self.show(control, path, label, options, value);
    }

    /// Adds a field, and leaves the command as it is.
    fn show(
        &mut self,
        control: Control,
        path: Path,
        label: Label,
        options: Vec<Choice>,
        value: Value,
    ) -> &mut Field {
        self.form.fields.push_mut(Field {
            path: path.0,
            label,
            control,
            options,
            value,
            unanswered: false,
            line: None,
            help: None,
        })
    }
}

fn holds_all_of(command: &Value, given: &Value) -> bool {
    let mut parts = given.as_object().into_iter().flatten();
    parts.all(|(key, part)| match command.get(key) {
        Some(kept) => holds_all_of(kept, part),
        None => false,
    })
}

fn is_offered(options: &[Choice], value: &Value) -> bool {
    options.iter().any(|option| option.value == *value)
}
