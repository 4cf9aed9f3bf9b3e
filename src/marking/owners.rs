//! Puts a pupil's games in the row of their hand-in.

use std::collections::BTreeSet;

use super::{Column, Row, Work};

fn words(text: &str) -> BTreeSet<String> {
    text.split(|sign: char| !sign.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

fn folder(row: &Row) -> &str {
    row.file.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// A game is a pupil's if its path has all of their name, or if it shares with their hand-in a folder that has some of
/// it. One that two pupils could claim, or that is a second try at a test, keeps a row of its own.
pub(super) fn join(rows: Vec<Row>) -> Vec<Row> {
    let (games, mut rows): (Vec<_>, Vec<_>) = rows.into_iter().partition(|row| matches!(row.work, Work::Code(_)));
    let name =
        |row: &Row| if let Work::Progress(progress) = &row.work { words(&progress.name) } else { BTreeSet::new() };
    let pupils = Vec::from_iter(rows.iter().map(|row| (name(row), folder(row).to_owned())));
    for game in games {
        let (path, near) = (words(&game.name), words(folder(&game).rsplit('/').next().unwrap_or_default()));
        let is_owner = |index: &usize| {
            let (name, own_folder) = &pupils[*index];
            // One word may be the first of another pupil's name.
            let is_named = if name.len() > 1 {
                name.is_subset(&path)
            } else {
                !name.is_empty() && *name == &path - &words("flappy pong")
            };
            is_named || own_folder == folder(&game) && !name.is_disjoint(&near)
        };
        let is_second_try = |row: &Row| {
            game.cells.keys().any(|column| matches!(column, Column::Test(_)) && row.cells.contains_key(column))
        };
        match Vec::from_iter((0..pupils.len()).filter(is_owner))[..] {
            [owner] if !is_second_try(&rows[owner]) => {
                let row = &mut rows[owner];
                row.file.extend([" + ", &game.file]);
                row.notes.extend(game.notes);
                // A game is there to be changed, so the hand-in says how its pages were done.
                game.cells.into_iter().for_each(|(column, cell)| _ = row.cells.entry(column).or_insert(cell));
            }
            _ => rows.push(game),
        }
    }
    rows
}
