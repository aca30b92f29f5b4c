//! How storage fails. `advice.rs` says what the GM can do about it.

use rusqlite::ErrorCode;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0}")]
    Damaged(String),
    /// The open database is no longer in the data folder.
    #[error("it was deleted, moved or replaced while Heatsink was running")]
    Removed,
    #[error("it was written by a newer Heatsink")]
    Newer,
    /// The disk is full, read-only or failing.
    #[error("{0}")]
    Disk(String),
}

pub type Stored<T = ()> = Result<T, StoreError>;

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) | None => {
                Self::Damaged(error.to_string())
            }
            Some(_) => Self::Disk(error.to_string()),
        }
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(format!("a record cannot be read: {error}"))
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        Self::Disk(error.to_string())
    }
}

impl StoreError {
    /// Until the schema has been checked, SQL that does not fit it is a sign of damage.
    pub(super) fn of_unchecked_schema(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::Unknown | ErrorCode::TooBig | ErrorCode::ConstraintViolation) => {
                Self::Damaged(error.to_string())
            }
            _ => error.into(),
        }
    }

    /// A world's records do not lead to its state.
    pub fn does_not_add_up(title: &str) -> Self {
        Self::Damaged(format!("the history of {title} does not add up"))
    }

    /// Whether only a restore can put it right.
    pub fn needs_restore(&self) -> bool {
        matches!(self, Self::Damaged(_) | Self::Removed)
    }

    /// Leaves out the cause of damage, which may quote what was stored.
    pub fn log(&self) {
        match self {
            Self::Damaged(_) => tracing::error!("the database is damaged"),
            Self::Removed => tracing::error!("the database was removed"),
            Self::Newer => tracing::error!("the database is from a newer Heatsink"),
            Self::Disk(cause) => tracing::error!(cause, "cannot save"),
        }
    }
}
