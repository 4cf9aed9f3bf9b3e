//! A mystery's file holds a token where the rule's name would stand. It stops a glance, not a programmer.

use super::fingerprint;
use crate::document::reader::{Read, Value};
use crate::rule::{Rule, Subject};
use crate::text::Message;

/// The rest of the scene salts it, so that one rule has no token to be known by.
pub(super) fn token(rule: &Rule, rest: &str) -> String {
    salted(rule, &fingerprint(rest))
}

fn salted(rule: &Rule, salt: &str) -> String {
    format!("{salt}-{}", fingerprint(&format!("{}{salt}", rule.name())))
}

pub(super) fn read(value: Value, subject: Subject) -> Read<Rule> {
    let token = value.text()?;
    let salt = token.split('-').next().unwrap_or_default();
    let found = Rule::known_for(subject).find(|rule| rule.is_faulty() && salted(rule, salt) == token);
    found.ok_or_else(|| value.problem(Message::new("error-mystery-damaged")))
}
