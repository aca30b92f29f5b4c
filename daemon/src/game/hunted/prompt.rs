//! The GM's decisions after a bad roll.

use crate::game::{
    Ruling, Turn, refuse,
    state::{PromptKind, Pursuer},
};
use heatsink_protocol::Answer;

impl PromptKind {
    /// The likeliest answer comes first.
    pub fn answers(self) -> &'static [Answer] {
        match self {
            Self::Found => &[Answer::Found, Answer::NotFound],
            Self::Ambush => &[Answer::Ambush, Answer::Found, Answer::NotFound],
            Self::Critical => &[Answer::HuntRunner, Answer::HuntTeam, Answer::Consequence],
            Self::Trouble | Self::Consequence => &[Answer::Done],
            Self::Deferred => &[],
        }
    }
}

impl Turn<'_> {
    pub fn answer(&mut self, id: &str, answer: Answer, note: &str) -> Ruling {
        let Some(prompt) = self.prompts.remove(id).filter(|prompt| prompt.kind.answers().contains(&answer)) else {
            refuse!("That decision is not waiting for this answer. Look at the Heat board again.")
        };
        let (runner, pursuer_id) = (&prompt.runner, prompt.pursuer.as_deref().unwrap_or_default());
        let (name, pursuer) = (self.name(runner), self.pursuers.get(pursuer_id).cloned());
        let who = pursuer.as_ref().map_or("A pursuer", Pursuer::public_name);
        match answer {
            Answer::Found => {
                self.warn(format!("{who} has found {name}.")).runner(runner).aside(note).chat();
            }
            // An ambush that is announced is none.
            Answer::Ambush => {
                self.warn(format!("{who} ambushes {name}.")).runner(runner).aside(note).secret();
            }
            Answer::NotFound => {
                self.note(format!("{name} is not found.")).runner(runner).aside(note).secret();
            }
            Answer::Done => {
                self.note(format!("Settled: {}", prompt.text)).runner(runner).aside(note).secret();
            }
            Answer::Consequence => {
                let from = pursuer.map_or("a pursuer".to_owned(), |pursuer| pursuer.name);
                let text = format!(
                    "{name}'s critical failure against {from} has its consequence on this run. {}",
                    note.trim()
                );
                self.prompt(PromptKind::Deferred, runner, None, text.trim_end().to_owned())?;
                self.note(format!("A consequence waits for {name} on the next run."))
                    .runner(runner)
                    .aside(note)
                    .secret();
            }
            Answer::HuntTeam | Answer::HuntRunner => {
                let old = self.pursuer(pursuer_id)?.clone();
                let runners = if answer == Answer::HuntTeam { Vec::new() } else { vec![runner.clone()] };
                let others_stay = answer == Answer::HuntRunner && self.targets(&old) != runners;
                let hunter = Pursuer { hunted: true, runners, ..old };
                return if others_stay { self.add_pursuer(hunter) } else { self.edit_pursuer(pursuer_id, hunter) };
            }
        }
        Ok(())
    }

    pub fn call_in_consequences(&mut self) {
        for (id, prompt) in self.state.prompts.iter().filter(|(_, prompt)| prompt.kind == PromptKind::Deferred) {
            self.prompts.edit(id).kind = PromptKind::Consequence;
            self.warn(&prompt.text).runner(&prompt.runner).secret();
        }
    }
}
