pub mod dice;
pub mod formula;
pub mod game;
pub mod rules;
pub mod words;
