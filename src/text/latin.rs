//! Serbian in Latin letters. Each Cyrillic letter has one spelling, so one translation serves both scripts.

const CYRILLIC: &str = "абвгдђежзијклљмнњопрстћуфхцчџш";
const LATIN: [&str; 30] = [
    "a", "b", "v", "g", "d", "đ", "e", "ž", "z", "i", "j", "k", "l", "lj", "m", "n", "nj", "o", "p", "r", "s", "t",
    "ć", "u", "f", "h", "c", "č", "dž", "š",
];

pub fn in_latin_letters(serbian: &str) -> String {
    let mut latin = String::with_capacity(serbian.len());
    let (mut letters, mut before) = (serbian.chars().peekable(), ' ');
    while let Some(letter) = letters.next() {
        let small = (!letter.is_ascii()).then(|| letter.to_lowercase().next()).flatten();
        match small.and_then(|small| CYRILLIC.chars().position(|known| known == small)) {
            None => latin.push(letter),
            Some(index) if letter.is_lowercase() => latin += LATIN[index],
            Some(index) => {
                // Љ is Lj at the head of a word, and LJ in a word of capitals.
                let is_among_capitals = before.is_uppercase() || letters.peek().is_some_and(|next| next.is_uppercase());
                let mut spelling = LATIN[index].chars();
                latin
                    .extend(spelling.by_ref().take(if is_among_capitals { 2 } else { 1 }).flat_map(char::to_uppercase));
                latin.extend(spelling);
            }
        }
        before = letter;
    }
    latin
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_letter_is_spelt_in_both_cases() {
        let cyrillic = "Љубазни фењерџија чађавог лица хоће да ми покаже штос. ЊЕГОШ, КРАЉ, Џак, $d²$.";
        let latin = "Ljubazni fenjerdžija čađavog lica hoće da mi pokaže štos. NJEGOŠ, KRALJ, Džak, $d²$.";
        assert_eq!(super::in_latin_letters(cyrillic), latin);
    }
}
