//! The clients: who gets in, what each may ask, and what each is sent.

pub mod admission;
mod audience;
pub mod clients;
pub mod inbox;
pub mod lease;
pub mod publish;
pub mod redraw;
pub mod request;
