//! Where a field's value stands, in the form and in the rules.

#[derive(Clone, Default)]
pub struct Place {
    /// Its key among the command's `fields`. Rows are numbered, so that they can be renamed.
    pub id: String,
    /// Its key in the rules.
    pub path: Vec<String>,
}

impl Place {
    /// One of a record's keys.
    pub fn key(&self, key: &str) -> Self {
        self.step(key, key)
    }

    /// A row of a map or a list, which the rules know as `name`.
    pub fn row(&self, number: usize, name: &str) -> Self {
        self.step(&number.to_string(), name)
    }

    /// A field that has no key of its own in the rules, such as a row's name.
    pub fn beside(&self, id: &str) -> Self {
        Self {
            id: dotted(&self.id, id),
            ..self.clone()
        }
    }

    pub fn with_id(&self, id: &str) -> Self {
        Self {
            id: id.to_owned(),
            ..self.clone()
        }
    }

    pub fn last_key(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    fn step(&self, id: &str, key: &str) -> Self {
        let mut path = self.path.clone();
        path.push(key.to_owned());
        Self {
            id: dotted(&self.id, id),
            path,
        }
    }
}

fn dotted(start: &str, step: &str) -> String {
    if start.is_empty() {
        return step.to_owned();
    }
    format!("{start}.{step}")
}
