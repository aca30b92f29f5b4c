//! The form of `rules-entry`: what its key stands for, what the GM has made of that, and whether it can be saved.

use super::changes::{self, Difference};
use super::layout::{Layout, Role, Shown};
use super::place::Place;
use super::takes::Takes;
use super::{formulas, options};
use crate::form::{HasForm, verbatim};
use heatsink_game::core::{refusal, refuse};
use heatsink_game::{Ruling, Table as GameTable};
use heatsink_protocol::{Code, Command, Control, Field, Form, Label, Refusal, RulesEntry};
use heatsink_rules::edit::{Change, read_key};
use heatsink_rules::keys::{Key, Kind, LABEL, Naming};
use heatsink_rules::{Rulebook, check_depth, trial};
use heatsink_text::{capitalised, labelled, list, same_name, text};
use serde_json::{Value as Json, json};
use toml::Value;

/// The id of the field for an entry that is a single value, or a list of them.
const VALUE: &str = "value";
/// The id of the field that names a new entry.
const NAME: &str = "name";

/// Its form needs the rules file, so the engine asks for it with [`read`].
impl HasForm for RulesEntry {}

pub struct FilledIn {
    /// With no preview. Its refusal says why the `changes` must not be made.
    pub form: Form,
    pub changes: Vec<Change>,
}

/// What a form is about.
struct FormTopic {
    place: Place,
    part: &'static Key,
    /// Where the entry is to be added, if it is new.
    collection: Option<(Place, &'static Key)>,
    title: String,
}

/// `book` is the rules file as it is now. With a `table`, the form also explains its formulas.
pub fn read(book: &Rulebook, command: &RulesEntry, table: Option<&GameTable>) -> Ruling<FilledIn> {
    let subject = FormTopic::find(book, command)?;
    subject.check_fields(command)?;
    let path = &subject.place.path;
    let was = match subject.collection {
        Some(_) => None,
        None => starting_point(&subject, book, command)?,
    };
    let mut layout = Layout {
        rules: book,
        typed: &command.fields,
        shown: Vec::new(),
    };
    let wanted = subject.lay_out(&mut layout, was.as_ref());
    let mut shown = layout.shown;
    if let Some(table) = table {
        formulas::explain(table, book, path, wanted.as_ref(), &mut shown);
    }

    let mut objection = subject.check_name(book, wanted.as_ref(), &mut shown);
    objection = objection.or_else(|| namesake(book, path, was.as_ref(), wanted.as_ref()));
    objection = objection.or_else(|| first_mistake(book, path, wanted.as_ref(), &mut shown));
    let differences = changes::differences(path, was.as_ref(), wanted.as_ref());
    let mut fields: Vec<_> = shown.into_iter().map(|shown| shown.field).collect();
    if subject.collection.is_none()
        && let Some(contest) = contest(book, &differences)
    {
        fields.push(replace_field(command.replace));
        objection = objection.or((!command.replace).then_some(contest));
    }
    let command = RulesEntry {
        was: was.map(|was| was.to_string()),
        ..command.clone()
    };
    let form = Form {
        subject: subject.title,
        command: json!(Command::from(command)),
        fields,
        keep: vec!["was".to_owned()],
        refusal: objection,
        ..Form::default()
    };
    let changes = differences.iter();
    let changes = changes.flat_map(|difference| difference.changes(book));
    Ok(FilledIn {
        form,
        changes: changes.collect(),
    })
}

impl FormTopic {
    fn find(book: &Rulebook, command: &RulesEntry) -> Ruling<Self> {
        let steps = read_key(&command.key).map_err(|error| refusal(error.to_string()))?;
        let mut part = Key::of_the_rules();
        let mut place = Place::default();
        let mut titles = Vec::new();
        for step in &steps {
            let Some(child) = part
                .child(step)
                .filter(|_| !matches!(part.kind, Kind::List(_)))
            else {
                refuse!(
                    "The rules have no key {key}. Check its spelling.",
                    key = command.key
                )
            };
            if matches!(part.kind, Kind::Map(_)) {
                let noun = part.word_for_one();
                place = place.row(0, step);
                let Some(entry) = trial::value_at(book, &place.path) else {
                    refuse!(
                        "The {noun} {step} is not in the rules, or is switched off. Look for it in the House rules window."
                    )
                };
                let label = entry.get(LABEL).and_then(Value::as_str);
                let label = label.map_or_else(|| part.title_of(step), str::to_owned);
                titles = vec![labelled(capitalised(&noun), label)];
            } else {
                place = place.key(step);
                titles.push(child.title());
            }
            part = child;
        }
        match &part.kind {
            Kind::Map(entry) if part.heading().is_some() => {
                Ok(Self::new_in(book, place, part, entry, command))
            }
            _ => Ok(Self {
                place: place.with_id(""),
                part,
                collection: None,
                title: titles.join(" › "),
            }),
        }
    }

    fn new_in(
        book: &Rulebook,
        collection: Place,
        map: &'static Key,
        part: &'static Key,
        command: &RulesEntry,
    ) -> Self {
        let typed = command.fields.get(naming_field(part));
        let name = typed.and_then(Json::as_str).unwrap_or_default();
        let key = options::key_for(book, map, name);
        Self {
            place: collection.row(0, &key).with_id(""),
            part,
            title: text!("New {noun}", noun = map.word_for_one()),
            collection: Some((collection, map)),
        }
    }

    /// What a program sends by mistake is refused, and not passed over.
    fn check_fields(&self, command: &RulesEntry) -> Ruling {
        let has_a_name = self.collection.is_some() && naming_field(self.part) == NAME;
        for (id, value) in &command.fields {
            let steps: Vec<_> = id.split('.').collect();
            let takes = match (&self.part.kind, &steps[..]) {
                (_, [NAME]) if has_a_name => Some(Takes::Text),
                (Kind::Record(_), steps) | (_, [VALUE, steps @ ..]) => Takes::at(self.part, steps),
                _ => None,
            };
            let message = match takes {
                Some(takes) if takes.fits(value) => continue,
                Some(takes) => takes.refusal(id),
                None => text!("This form has no field {id}. Ask for the form to see its fields."),
            };
            return Err(Refusal::new(Code::Malformed, message));
        }
        Ok(())
    }

    fn lay_out(&self, layout: &mut Layout, was: Option<&Value>) -> Option<Value> {
        if let Some((_, collection)) = &self.collection
            && naming_field(self.part) == NAME
        {
            let typed = layout.typed.get(NAME).and_then(Json::as_str);
            let place = self.place.with_id(NAME);
            layout.name_field(collection, &place, typed.unwrap_or_default());
        }
        let Kind::Record(_) = &self.part.kind else {
            return layout.part(&self.place.with_id(VALUE), self.part, was);
        };
        let record = layout.record(
            &self.place,
            self.part,
            was.map(|was| self.part.in_full(was)).as_ref(),
        );
        // A stat that is only a label stays written so.
        match (was, record.get(LABEL)) {
            (Some(Value::String(_)), Some(label)) if record.len() == 1 => Some(label.clone()),
            _ => Some(record.into()),
        }
    }

    /// An entry that is there exactly as typed is no clash, since its command may have been sent twice.
    fn check_name(
        &self,
        book: &Rulebook,
        wanted: Option<&Value>,
        shown: &mut [Shown],
    ) -> Option<Refusal> {
        let (collection, map) = self.collection.as_ref()?;
        let key = self.place.last_key();
        let noun = map.word_for_one();
        let id = naming_field(self.part);
        let field = shown.iter_mut().find(|shown| shown.place.id == id)?;
        if key.is_empty() {
            return Some(refusal(text!(
                "Give the {noun} a name, with a letter or a digit in it."
            )));
        }
        if map.naming == Naming::InFormulas {
            field.help().hint = text!("Formulas call it {name}.", name = key);
        }
        if trial::value_at(book, &self.place.path) == wanted && wanted.is_some() {
            return None;
        }
        let entries = trial::value_at(book, &collection.path).and_then(Value::as_table);
        let is_in_force = entries.into_iter().flatten().any(|(other, entry)| {
            let label = entry.get(LABEL).and_then(Value::as_str);
            let typed = field.field.value.as_str().unwrap_or_default();
            same_name(other, key) || label.is_some_and(|label| same_name(label, typed))
        });
        let in_file = changes::names_in_file(book, &collection.path);
        let is_switched_off = trial::built_in_at(&self.place.path).is_some()
            || in_file.iter().any(|other| same_name(other, key));
        let clash = if is_in_force {
            text!(
                "The rules have a {noun} of this name already. Choose another name, or change that one."
            )
        } else if is_switched_off {
            text!(
                "A {noun} of this name is switched off. Choose another name, or switch that one on."
            )
        } else {
            return None;
        };
        field.help().mistake = clash.clone();
        Some(refusal(clash))
    }
}

/// Refuses to give an entry the name of another.
fn namesake(
    book: &Rulebook,
    path: &[String],
    was: Option<&Value>,
    wanted: Option<&Value>,
) -> Option<Refusal> {
    let label = wanted?
        .get(LABEL)
        .filter(|label| was.is_some_and(|was| was.get(LABEL) != Some(label)))?
        .as_str()?;
    let (own, collection) = path.split_last()?;
    let mut others = trial::value_at(book, collection)?
        .as_table()?
        .keys()
        .filter(|key| *key != own);
    let is_called_so = |key: &String| {
        same_name(
            &trial::entry_at(book, &[collection, std::slice::from_ref(key)].concat()),
            label,
        )
    };
    let noun = Key::at(collection)?.word_for_one();
    others.any(is_called_so).then(|| {
        refusal(text!(
            "The rules have a {noun} of this name already. Choose another name, or change that one."
        ))
    })
}

fn naming_field(entry: &Key) -> &'static str {
    if entry.has_a_label() { LABEL } else { NAME }
}

/// What the GM has edited starts from what the form showed then. The rest follows the file.
fn starting_point(
    subject: &FormTopic,
    book: &Rulebook,
    command: &RulesEntry,
) -> Ruling<Option<Value>> {
    let now = trial::value_at(book, &subject.place.path).cloned();
    let Some(was) = command.was.as_ref().filter(|_| !command.fields.is_empty()) else {
        return Ok(now);
    };
    let Ok(Ok(was)) = check_depth(was).map(|()| was.parse::<Value>()) else {
        let message = text!(
            "This command's was cannot be read. Send it as its form gave it, or leave it out."
        );
        return Err(Refusal::new(Code::Malformed, message));
    };
    let (Kind::Record(_), Some(Value::Table(mut record)), true) =
        (&subject.part.kind, now, was.is_table())
    else {
        return Ok(Some(was));
    };
    for id in command.fields.keys() {
        let key = first_step(id);
        trial::put(&mut record, &[key.to_owned()], was.get(key).cloned());
    }
    Ok(Some(record.into()))
}

fn first_step(id: &str) -> &str {
    id.split_once('.').map_or(id, |(first, _)| first)
}

/// A mistake that the rules' own check finds is also put under its field.
fn first_mistake(
    book: &Rulebook,
    path: &[String],
    wanted: Option<&Value>,
    shown: &mut [Shown],
) -> Option<Refusal> {
    let missing = shown.iter().find(|shown| shown.is_missing).map(|shown| {
        let label = label_of(&shown.field);
        refusal(match (shown.field.control, shown.field.line.is_some()) {
            (_, true) => text!("A row has no “{label}” yet. Fill it in, or remove the row."),
            (Control::Select, false) => text!("Make a choice for “{label}”."),
            (_, false) => text!("Fill in “{label}”."),
        })
    });
    if missing.is_none()
        && let Err(fault) = trial::with(book, path, wanted.cloned())
    {
        let is_at_fault = |shown: &&mut Shown| {
            shown.place.path == fault.path() && shown.field.control != Control::Button
        };
        let mut at_fault: Vec<_> = shown.iter_mut().filter(is_at_fault).collect();
        // A row's name and its value have one key, and so have a new entry's name and the entry.
        at_fault.sort_by_key(|shown| {
            matches!(shown.role, Role::Name | Role::Target) != fault.is_at_key()
        });
        match at_fault.first_mut() {
            Some(shown) => shown.help().mistake = fault.for_a_form(),
            None if fault.path().starts_with(path) => return Some(refusal(fault.for_a_form())),
            None => {
                let other = trial::entry_at(book, fault.path());
                return Some(refusal(text!(
                    "This would break “{other}”. {fault}",
                    fault = fault.for_a_form()
                )));
            }
        }
    }
    let mistake = shown.iter().find_map(|shown| {
        let mistake = &shown.field.help.as_ref()?.mistake;
        let label = label_of(&shown.field);
        (!mistake.is_empty()).then(|| refusal(labelled(label, mistake)))
    });
    mistake.or(missing)
}

fn label_of(field: &Field) -> &str {
    let (Label::Text(label) | Label::Key(label)) = &field.label;
    label
}

/// The refusal for values that someone else has changed too.
fn contest(book: &Rulebook, differences: &[Difference]) -> Option<Refusal> {
    let contested = differences.iter().filter(|one| one.is_contested(book));
    let told: Vec<_> = contested
        .map(
            |Difference { path, .. }| match trial::value_at(book, path) {
                Some(now) => text!("{key} is now {now}", key = path.join(".")),
                None => text!("{key} is gone", key = path.join(".")),
            },
        )
        .collect();
    let message = text!(
        "Someone else has changed this meanwhile: {changes}. To save yours all the same, tick “Replace the other change”.",
        changes = list(&told)
    );
    (!told.is_empty()).then(|| Refusal::new(Code::Stale, message))
}

fn replace_field(on: bool) -> Field {
    Field::new(
        Control::Switch,
        vec!["replace".to_owned()],
        verbatim(text!("Replace the other change")),
        on.into(),
    )
}
