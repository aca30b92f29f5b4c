//! The requests that make no record in a journal, remembered so that each is carried out once. They outlast any campaign.

use crate::database::Database;
use crate::error::Stored;

/// Starts the stored text of a request that has begun. Any other text is that of one that is done.
const BEGUN: &str = "begun:";

pub struct Answers<'a> {
    pub(super) db: &'a Database,
}

/// Which request this is. One that is sent again is the same.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct RequestKey {
    pub world: String,
    pub sender: String,
    pub request: String,
}

#[derive(PartialEq)]
pub enum Progress {
    /// It was about to write to a rules file that had this digest.
    Begun(String),
    Done,
}

impl Answers<'_> {
    pub fn remember(&self, key: &RequestKey, progress: &Progress) -> Stored {
        let text = match progress {
            Progress::Begun(digest) => format!("{BEGUN}{digest}"),
            Progress::Done => String::new(),
        };
        let sql = "INSERT OR REPLACE INTO import_answers VALUES (?, ?, ?, ?)";
        self.db
            .execute(sql, (&key.world, &key.sender, &key.request, text))?;
        Ok(())
    }

    pub fn progress(&self, key: &RequestKey) -> Stored<Option<Progress>> {
        let sql =
            "SELECT answer FROM import_answers WHERE world = ? AND sender = ? AND request = ?";
        let key = (&key.world, &key.sender, &key.request);
        let text: Option<String> = self.db.rows(sql, key, |row| Ok(row.get(0)?))?.pop();
        Ok(text.map(|text| match text.strip_prefix(BEGUN) {
            Some(digest) => Progress::Begun(digest.to_owned()),
            None => Progress::Done,
        }))
    }
}
