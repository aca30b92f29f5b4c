//! "Take Heat instead": who lost the test on a chat card, by how much, and which trigger takes it.

use heatsink_protocol::{Inputs, Offer, RunnerId, Scalar, TestCard, TriggerRecord};
use heatsink_rules::Rules;

/// The one test in which a runner loses as the defender.
const MATRIX_PERCEPTION: &str = "matrix-perception";

/// A test that was lost, or may have been.
struct Loss<'a> {
    /// `None` where the card names nobody, and the GM must choose.
    loser: Option<&'a RunnerId>,
    /// `None` where the card does not tell.
    net_hits: Option<u32>,
    /// Whether the loser has an Overwatch Score.
    under_overwatch: bool,
}

impl Loss<'_> {
    /// Where the card names nobody, that too is the GM's to judge.
    fn qualifies_for(&self, offer: &Offer) -> bool {
        !offer.needs_overwatch || self.under_overwatch || self.loser.is_none()
    }
}

/// Each kind of test that the house rules take as Heat, with its trigger.
pub fn offers(rules: &Rules) -> Vec<Offer> {
    let mut offers = Vec::new();
    for (key, trigger) in &rules.triggers {
        for test in &trigger.cards {
            offers.push(Offer {
                test: test.clone(),
                trigger: key.clone(),
                input: trigger.net_hits_input().map(str::to_owned),
                needs_overwatch: trigger.needs_overwatch,
            });
        }
    }
    offers
}

/// The command that takes a card as Heat, filled in as far as the cards of its test go. `log` is where those are found.
pub fn take_as_heat(
    card: &TestCard,
    log: &[TestCard],
    offers: &[Offer],
    is_runner: impl Fn(&RunnerId) -> bool,
) -> Option<TriggerRecord> {
    let losses = deciding_cards(card, log)
        .into_iter()
        .filter_map(|card| runners_loss(card, &is_runner));
    let offered = losses.filter_map(|loss| {
        let mut for_this_test = offers.iter().filter(|offer| offer.test == card.test);
        let offer = for_this_test.find(|offer| loss.qualifies_for(offer))?;
        Some((loss, offer))
    });
    let (loss, offer) = offered.max_by_key(|(loss, _)| loss.net_hits)?;
    let mut inputs = Inputs::new();
    if let (Some(input), Some(net_hits)) = (&offer.input, loss.net_hits) {
        inputs.insert(input.clone(), Some(Scalar::Number(net_hits.into())));
    }
    Some(TriggerRecord {
        trigger: offer.trigger.clone(),
        runners: loss.loser.into_iter().cloned().collect(),
        inputs,
        card: Some(card.id.clone()),
        ..TriggerRecord::default()
    })
}

/// The roller's card never learns how an opposed test ended. Once defenders have rolled, their cards speak for it.
fn deciding_cards<'a>(card: &'a TestCard, log: &'a [TestCard]) -> Vec<&'a TestCard> {
    let defences: Vec<_> = log
        .iter()
        .filter(|other| other.id == card.id && other.defence.is_some())
        .collect();
    if card.defence.is_some() || defences.is_empty() {
        return vec![card];
    }
    defences
}

/// `None` unless a runner lost, or may have.
fn runners_loss(card: &TestCard, is_runner: impl Fn(&RunnerId) -> bool) -> Option<Loss<'_>> {
    let loss = if card.test == MATRIX_PERCEPTION {
        // A runner who looks for somebody else risks no Heat.
        if card.roller.as_ref().is_some_and(&is_runner) {
            return None;
        }
        defenders_loss(card)?
    } else {
        rollers_loss(card)?
    };
    loss.loser.is_none_or(is_runner).then_some(loss)
}

/// `None` if the roller won. A tie goes to the defender.
fn rollers_loss(card: &TestCard) -> Option<Loss<'_>> {
    let net_hits = match &card.defence {
        Some(defence) if defence.roller_net_hits > 0 => return None,
        Some(defence) => Some(defence.hits.saturating_sub(card.hits)),
        None if card.threshold == 0 => None,
        None if card.hits >= card.threshold => return None,
        None => Some(card.threshold - card.hits),
    };
    Some(Loss {
        loser: card.roller.as_ref(),
        net_hits,
        under_overwatch: card.overwatch_score > 0,
    })
}

/// `None` if the defender won.
fn defenders_loss(card: &TestCard) -> Option<Loss<'_>> {
    let net_hits = card.defence.as_ref().map(|defence| defence.roller_net_hits);
    if net_hits == Some(0) {
        return None;
    }
    let defender = card.defender.as_ref();
    Some(Loss {
        loser: defender.map(|defender| &defender.uuid),
        net_hits,
        under_overwatch: defender.is_some_and(|defender| defender.overwatch_score > 0),
    })
}
