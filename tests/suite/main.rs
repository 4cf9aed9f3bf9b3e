//! One test program, so that the libraries are linked once.

mod command_line;
mod dialogs;
mod export;
mod faulty_rules;
mod files;
mod flappy;
mod journeys;
mod known_faults;
mod labels;
mod languages;
mod lessons;
mod links;
mod monkey;
mod pairs;
mod pong;
mod proofs;
mod python;
mod readers;
mod storage;
mod support;
mod time;
mod user;
mod verdicts;
