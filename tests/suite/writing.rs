//! Lessons as teachers write them: their letters and signs, their LaTeX, and their slips in TOML.

use std::fs;

use nearmiss::document::Document;
use nearmiss::figure::{Block, Face, Style, add_missing_glyphs, notation, typeset};
use nearmiss::text::Lang;

use crate::support::{load, nearmiss};
use crate::user::User;

/// A lesson whose line 6 is `text = {text}`.
fn lesson(text: &str) -> String {
    format!("format = 1\n[lesson]\ntitle = 'T'\n[[page]]\ntitle = 'P'\ntext = {text}\n[page.probe]\n")
}

/// The page's text, and what was noted of it.
fn read(text: &str) -> (String, String) {
    let (document, notes) = Document::read_with_notes(lesson(text).as_bytes()).unwrap();
    let Document::Lesson(lesson, _) = document else { unreachable!() };
    let notes = notes.into_iter().map(|note| note.cause.text(Lang::default()));
    (lesson.pages[0].text.get(Lang::default()).to_owned(), notes.collect())
}

fn refusal(file: &str) -> String {
    Document::read(file.as_bytes()).unwrap_err().in_file("x").text(Lang::default())
}

fn set(prose: &str) -> Block {
    Block::clone(&typeset(prose, Style::new(Face::Regular, 17.0), f32::INFINITY))
}

fn glyphs(prose: &str) -> String {
    set(prose).runs.into_iter().map(|run| run.text).collect()
}

#[test]
fn names_greek_and_school_signs_are_drawn_in_every_weight() {
    let prose = "Nguyễn Ștefan Ǧ ẞ π α Δ Ώ ∠ABC ⊥ ∥ ∈ ≅ △ ° ± ∞ ⇒ x³ a₃ € e\u{301}";
    let mut missing = Vec::new();
    add_missing_glyphs(notation::Span::Words(prose), &mut missing);
    assert_eq!(String::from_iter(missing), "");
    for face in [Face::Regular, Face::Medium, Face::Bold] {
        for run in &typeset(prose, Style::new(face, 17.0), f32::INFINITY).runs {
            assert!(run.face.covers(&run.text), "{run:?}");
        }
    }
}

#[test]
fn any_other_sign_is_a_box_with_ink_and_check_names_it() {
    use skrifa::MetadataProvider;
    for face in [Face::Regular, Face::Medium, Face::Bold] {
        let (outline, mut path) =
            (face.font().outline_glyphs().get(0_u32.into()).unwrap(), skrifa::outline::pen::SvgPen::new());
        outline.draw(skrifa::instance::Size::new(17.0), &mut path).unwrap();
        assert!(path.contains('L'), "{face:?}");
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, lesson(r"'円 and $a \therefore b$ 円'")).unwrap();
    let printed = nearmiss(&format!("check {}", file.path().display())).unwrap();
    assert!(
        printed.contains("line 6: The fonts lack 円 (U+5186), ∴ (U+2234), so") && printed.ends_with("valid\n"),
        "{printed}"
    );
}

#[test]
fn latex_is_set_as_the_same_formula_in_plain_notation() {
    for (latex, plain) in [
        (r"$d \neq 5$", "$d ≠ 5$"),
        (r"$\sqrt{13^2-5^2}$", "$√(13² − 5²)$"),
        (r"$c_{x} \le [across x] \cdot 10^{12}$", "$c_x ≤ [across x] · 10^(12)$"),
        (r"$\sqrt{12} + \frac{1}{2} + \sqrt{x}$", r"$√12 + \frac12 + √x$"),
        (r"$$\pi r^2$$", "$π r²$"),
        (r"\(\text{radius}\)", "$\"radius\"$"),
    ] {
        assert_eq!(read(&format!("'{latex}'")).1, "", "{latex}");
        let [latex, plain] = [set(&read(&format!("'{latex}'")).0), set(plain)];
        let marks = |block: &Block| {
            (Vec::from_iter(block.runs.iter().map(|run| (run.text.clone(), run.tone))), block.strokes.len())
        };
        assert_eq!(marks(&latex), marks(&plain));
    }
    let half = set(r"$\frac{1}{2}$");
    let height = |digit: &str| half.runs.iter().find(|run| run.text == digit).unwrap().y;
    assert!(height("1") < half.strokes[0].points[0][1] && half.strokes[0].points[0][1] < height("2"));
}

#[test]
fn no_sign_of_a_formula_is_dropped_or_swapped() {
    assert_eq!(glyphs("$(x^2 + 8) + 3$"), "(x2+8)+3");
    assert_eq!(glyphs("$t ∈ [0, 1]$"), "t∈[0,1]");
    assert_eq!(glyphs("$50%$"), "50%");
    assert_eq!(glyphs(r"$\text{ако је } x$"), "ако јеx");
    assert_eq!(notation::plain("$[bound t] ∈ [0, 1]$"), "t ∈ [0, 1]");
}

#[test]
fn a_backslash_between_double_quotes_gets_advice() {
    for (written, meant) in [
        (r#""So $d \neq 5$\n\nand $\frac{1}{2} \times \\beta$""#, "So $d \\neq 5$\nand $\\frac{1}{2} \\times \\beta$"),
        ("\"\"\"\n$$\\theta$$\"\"\"", r"$\theta$"),
    ] {
        let (text, note) = read(written);
        assert!(text == meant && note.contains("single quotes"), "{text} {note}");
    }
    assert_eq!(read(r#""$a +\nb \\neq \u03c0$""#), (r"$a + b \neq π$".into(), String::new()));
    for written in [r#""$\sqrt{2}$""#, r#""$\underline{x}$""#, r#""$\xi$""#] {
        assert!(refusal(&lesson(written)).starts_with("x, line 6: Between double quotes"), "{written}");
    }
}

#[test]
fn latex_that_cannot_be_set_is_named_and_shown_as_written() {
    for formula in [r"\frca{1}{2}", r"\hspace{9999em}x", r"\def\a{\a\a}\a", r"\begin{alignat}{999999999}x\end{alignat}"]
    {
        let (text, note) = read(&format!("'${formula}$'"));
        assert!(note.contains("cannot be typeset"), "{formula}");
        assert_eq!(glyphs(&text), formula);
    }
}

#[test]
fn single_brackets_around_a_page_are_named() {
    let once = lesson("''").replace("[[page]]", "[page]");
    for file in [once.clone(), format!("{once}[page]\ntitle = 'Q'"), format!("{once}[[page]]\ntitle = 'Q'")] {
        assert!(refusal(&file).contains("[page] needs double brackets each time: [[page]]."), "{}", refusal(&file));
    }
}

#[test]
fn check_tells_of_a_rounding_and_whether_it_could_decide() {
    let notes = |cx: &str| {
        let file = format!("format = 1\n[probe]\ncircle = [{cx}, 5, 10]\nsegment = [113.3, 0, 113.3, 10]");
        let (_, notes) = Document::read_with_notes(file.as_bytes()).unwrap();
        String::from_iter(notes.into_iter().map(|note| note.in_file("x").text(Lang::default())))
    };
    assert!(notes("103.30000000000001").contains("could decide"));
    assert_eq!(
        notes("105.30000000000001"),
        "x, line 3: “105.30000000000001” was rounded to six decimal places: 105.3."
    );
    assert!(notes("'103,366'").contains("was read as 103.366."));
    assert_eq!(notes("103.3"), "");
}

#[test]
fn the_course_needs_no_notes_and_reads_the_same_with_either_line_ending() {
    for entry in fs::read_dir("lessons").unwrap() {
        let source = fs::read_to_string(entry.unwrap().path()).unwrap();
        let [unix, windows] = ["\n", "\r\n"].map(|end| {
            let file: String = source.lines().flat_map(|line| [line, end]).collect();
            let (Document::Lesson(lesson, _), notes) = Document::read_with_notes(file.as_bytes()).unwrap() else {
                unreachable!()
            };
            assert_eq!(notes, []);
            (lesson.notes.clone(), lesson.pages.clone())
        });
        assert_eq!(unix, windows);
    }
}

#[test]
fn the_window_tells_of_a_files_notes() {
    let file = "format = 1\n[probe]\ncircle = [103.30000000000001, 60, 50]";
    User::new().send(load("x.toml", file)).sees("x.toml, line 3: “103.30000000000001” was rounded");
}
