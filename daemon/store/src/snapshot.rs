//! A world's state at one record, so that start-up need not replay them all.

use crate::database::Database;
use crate::error::{StoreError, Stored};
use crate::format::verify;
use crate::world::World;
use heatsink_game::state::State;

pub struct Snapshot {
    pub seq: u32,
    pub state: State,
}

pub fn save(db: &Database, world: &World) -> Stored {
    let sealed = db.format.seal(world.seq.into(), &world.state)?;
    db.execute(
        "INSERT OR REPLACE INTO snapshots (world, seq, state, version, checksum) VALUES (?, ?, ?, ?, ?)",
        (world.number, world.seq, sealed.json, sealed.version, sealed.checksum),
    )?;
    Ok(())
}

/// A damaged snapshot counts as none, since the journal holds all that it did.
pub fn load(db: &Database, world: i64) -> Stored<Option<Snapshot>> {
    let sql = "SELECT seq, state, version, checksum FROM snapshots WHERE world = ?";
    let found = db.rows(sql, [world], |row| {
        Ok(Snapshot {
            seq: row.get(0)?,
            state: db.format.read_state(&verify(row)?)?,
        })
    });
    if let Err(StoreError::Damaged(_)) = found {
        tracing::warn!("a snapshot is damaged, so its whole journal is replayed");
        return Ok(None);
    }
    Ok(found?.pop())
}
