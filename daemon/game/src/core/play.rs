//! What the game must know of each command.

use super::permission::Needs;
use super::refusal::Ruling;
use super::turn::Turn;

pub trait Play {
    /// This also guards the command's form, so it must make do with a command that is half filled in.
    fn needs(&self) -> Needs<'_>;

    /// After a refusal the turn is thrown away, so nothing has to be put back.
    fn play(&self, turn: &mut Turn) -> Ruling;
}
