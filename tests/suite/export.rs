//! Pictures, worksheets and notes, read back as a teacher would get them.

use std::collections::HashSet;
use std::io::Cursor;

use nearmiss::collision::Verdict;
use nearmiss::document::scene::{ProbeScene, Scene};
use nearmiss::export::{self, Format, Part, PictureOptions, Sheets, Topic, WorksheetOptions};
use nearmiss::figure::{Palette, Tone};
use nearmiss::picture::Look;
use nearmiss::proof::verdict_name;
use nearmiss::text::Lang;
use proptest::prelude::*;

use crate::support::{any_shapes, nearmiss, pong_run, scene, seeded, with_a_rule};

fn without_answers() -> PictureOptions {
    PictureOptions::default().without_answers()
}

fn svg(scene: &Scene, options: PictureOptions) -> String {
    String::from_utf8(export::picture(scene, &options)).unwrap()
}

fn uses(svg: &str, tone: Tone) -> bool {
    let [red, green, blue] = Palette::Light.rgb(tone);
    svg.contains(&format!("#{red:02x}{green:02x}{blue:02x}"))
}

fn between<'a>(text: &'a str, start: &'a str, end: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).map(move |rest| rest.split(end).next().unwrap())
}

/// What a screen reader would say: the text, with each formula's label in its place.
fn spoken(markup: &str) -> String {
    let words = markup.split('<').map(|piece| {
        let (tag, text) = piece.split_once('>').unwrap_or(("", piece));
        format!("{}{text}", between(tag, "aria-label=\"", "\"").next().unwrap_or_default())
    });
    html_escape::decode_html_entities(&words.collect::<String>()).replace('\u{2060}', "")
}

fn numbers(text: &str) -> Vec<i64> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

fn sheet(seed: u32, topic: Topic, sheets: Sheets) -> String {
    export::worksheet(&WorksheetOptions { seed, topics: vec![topic], sheets, ..WorksheetOptions::default() })
}

/// The questions or the answers, version A first.
fn leads(page: &str) -> Vec<String> {
    between(page, ".</b><span>", "</p>").map(spoken).collect()
}

fn questions_and_answers(seed: u32, topic: Topic) -> Vec<(String, String)> {
    leads(&sheet(seed, topic, Sheets::Problems)).into_iter().zip(leads(&sheet(seed, topic, Sheets::Key))).collect()
}

#[test]
fn an_svg_needs_no_font_and_defines_each_glyph_once() {
    let picture = svg(&scene("[probe]"), PictureOptions::default());
    assert!(!picture.contains("<text") && !picture.contains("<image") && !picture.contains("font"));
    let outlines: Vec<_> = between(&picture, "<path id=", "/>").map(|path| path.split_once(' ').unwrap().1).collect();
    assert_eq!(outlines.len(), HashSet::<&&str>::from_iter(&outlines).len());
    assert!(picture.matches("<use ").count() > 2 * outlines.len());
}

#[test]
fn a_png_fills_a_slide_with_the_figure() {
    let options = PictureOptions { format: Format::Png, formulas: false, ..PictureOptions::default() };
    let bytes = export::picture(&scene("[probe]"), &options);
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    assert_eq!(reader.info().size(), (1920, 1080));
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    for tone in [Tone::Paper, Tone::Circle, Tone::Across, Tone::Bound, Tone::Ink] {
        let count = pixels.as_chunks().0.iter().filter(|pixel| **pixel == Palette::Light.rgb(tone)).count();
        assert!(count > 500, "{tone:?}: {count}");
    }
}

#[test]
fn without_answers_no_verdict_result_or_shading_is_drawn() {
    let touch = scene("[probe]");
    let shown = svg(&touch, PictureOptions::default());
    assert!(uses(&shown, Tone::TouchWash) && shown.contains("A touch is a hit"));
    let hidden = svg(&touch, without_answers());
    assert!(!uses(&hidden, Tone::TouchWash) && !uses(&hidden, Tone::Touch) && !hidden.contains("hit"));

    // The figure's "d = 40" and both limits are its only purple text. Of those, "d = ?" is left.
    let [red, green, blue] = Palette::Light.rgb(Tone::Bound);
    let purple_text = format!(")\" fill=\"#{red:02x}{green:02x}{blue:02x}\"><use");
    let purple_runs =
        |options| svg(&touch, PictureOptions { formulas: false, ..options }).matches(&purple_text).count();
    assert_eq!((purple_runs(PictureOptions::default()), purple_runs(without_answers())), (15, 3));

    let faulty = scene("[probe]\nrule = 'no-d'");
    assert!(uses(&svg(&faulty, PictureOptions::default()), Tone::Overlap));
    assert!(!uses(&svg(&faulty, without_answers()), Tone::Overlap));
}

#[test]
fn without_answers_the_diagram_keeps_the_state_before_the_bounce() {
    let at = |frame| scene(&format!("[pong]\nball = [100, 6]\nframe = {frame}"));
    let drawing = |frame, options| {
        let picture = svg(&at(frame), PictureOptions { part: Part::Diagram, formulas: false, ..options });
        picture.split_once("</title>").unwrap().1.to_owned()
    };
    assert_eq!(drawing(2, without_answers()), drawing(1, PictureOptions::default()));
    assert_ne!(drawing(2, without_answers()), drawing(2, PictureOptions::default()));
}

#[test]
fn a_faulty_rule_is_named_on_every_part_whatever_is_left_out() {
    for (table, name) in [("probe", "no-d"), ("flappy", "left-edge"), ("pong", "textbook")] {
        let scene = scene(&format!("[{table}]\nrule = '{name}'"));
        for part in Part::all_for(&scene) {
            let picture = svg(&scene, PictureOptions { part: *part, formulas: false, ..without_answers() });
            assert!(picture.contains("<title>Faulty rule") && uses(&picture, Tone::TouchWash), "{table} {part:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_shapes_give_a_picture((shapes, rule) in with_a_rule(any_shapes()), step in 0..7_usize, lang in 0..3_usize) {
        let mut probe = ProbeScene::judged_by(shapes, rule);
        probe.step = step % probe.step_count();
        let options = PictureOptions { look: Look { lang: Lang::all().nth(lang).unwrap(), ..Look::default() }, ..PictureOptions::default() };
        let picture = svg(&Scene::Probe(probe), options);
        let drawing = picture.split_once("</title>").unwrap().1;
        prop_assert!(!drawing.contains("NaN") && !drawing.contains("inf") && drawing.len() < 1 << 20);
    }
}

#[test]
fn the_key_agrees_with_the_distance_to_the_nearest_point() {
    for (seed, topic) in (0..12).flat_map(|seed| [(seed, Topic::Verdicts), (seed, Topic::Reflection)]) {
        let mut verdicts = Vec::new();
        for (question, answer) in questions_and_answers(seed, topic) {
            assert!(!question.contains('−'), "{question}");
            let [cx, cy, r, x, y, mut right, mut bottom] = numbers(&question)[..] else { panic!("{question}") };
            if question.contains("rectangle") {
                (right, bottom) = (x + right, y + bottom);
            }
            let squared = (cx - cx.clamp(x, right)).pow(2) + (cy - cy.clamp(y, bottom)).pow(2);
            let verdict = [Verdict::Overlap, Verdict::Touch, Verdict::Miss][(1 + (squared - r * r).signum()) as usize];
            assert!(answer.starts_with(&verdict_name(verdict, Lang::default())), "{question} {answer}");
            verdicts.push(verdict);
        }
        assert!(!spoken(&sheet(seed, topic, Sheets::Key)).contains('≈'));
        for version in verdicts.chunks(4).filter(|_| topic == Topic::Verdicts) {
            assert!([Verdict::Miss, Verdict::Touch, Verdict::Overlap].iter().all(|kind| version.contains(kind)));
        }
    }
}

#[test]
fn the_key_puts_each_contact_where_the_shapes_just_meet() {
    for (question, answer) in (0..12).flat_map(|seed| questions_and_answers(seed, Topic::Contact)) {
        match (&numbers(&question)[..], &numbers(&answer)[..]) {
            (&[r, cx, cy, x, y1, _, y2], &[first_x, first_y, .., last_x, last_y, _, _]) => {
                assert!((first_x, last_x) == (cx, cx) && cy < first_y && first_y < y1 && y2 < last_y);
                assert_eq!([y1 - first_y, last_y - y2].map(|d| d * d + (cx - x).pow(2)), [r * r; 2]);
            }
            (&[x, y, w, h, s], found) => {
                assert_eq!(found, [if question.contains("left paddle") { x + w } else { x - s }, y - s, y + h]);
            }
            _ => panic!("{question} {answer}"),
        }
    }
}

#[test]
fn a_traced_table_is_the_real_game_and_is_blank_for_the_pupil() {
    let rows = |table| -> Vec<Vec<_>> {
        between(table, "<tr>", "</tr>").skip(1).map(|row| between(row, "<td>", "</td>").collect()).collect()
    };
    let pages: Vec<_> =
        (0..8).map(|seed| [Sheets::Problems, Sheets::Key].map(|sheets| sheet(seed, Topic::States, sheets))).collect();
    for [problems, key] in &pages {
        let tables = |page| between(page, "<table>", "</table>").map(rows);
        for ((question, blank), filled) in leads(problems).iter().zip(tables(problems)).zip(tables(key)) {
            assert!(blank[0] == filled[0] && blank[1..].iter().all(|row| row[1..].concat().is_empty()));
            let [x, y, left_x, left_y, right_x, right_y] = numbers(question)[..] else { panic!("{question}") };
            let heading = |row: &[&str]| row[3].split_once(' ').unwrap().1.to_lowercase();
            let keys = format!(
                "court = [16, 12]\nball_size = 2\npaddle_size = [1, 4]\nspeed = 1\nball = [{x}, {y}]\nheading = '{}'\n\
                 left_paddle = [{left_x}, {left_y}]\nright_paddle = [{right_x}, {right_y}]",
                heading(&filled[0]),
            );
            for (frame, row) in (0..).zip(&filled) {
                let state = *pong_run(&keys, frame).state();
                assert_eq!(row[1..3], [state.court.ball.x.to_string(), state.court.ball.y.to_string()]);
                assert_eq!(heading(row), state.heading.name());
                assert_eq!(row[4].replace(' ', "-"), state.events.names());
            }
        }
    }
}

#[test]
fn a_seed_fixes_the_problems_and_the_versions_share_none() {
    let page = |seed| export::worksheet(&WorksheetOptions { seed, sheets: Sheets::Problems, ..Default::default() });
    assert_eq!(page(7), page(7));
    let questions = leads(&page(7));
    assert_ne!(questions, leads(&page(8)));
    assert_eq!((questions.len(), HashSet::<&String>::from_iter(&questions).len()), (20, 20));
    assert!(leads(&sheet(7, Topic::States, Sheets::Problems)).iter().all(|question| questions.contains(question)));
    // A key printed today has to fit a sheet printed last year.
    assert_eq!(numbers(&leads(&page(1))[0]), [59, 25, 20, 43, 39, 43, 64]);
}

#[test]
fn every_language_has_the_same_problems_and_a_page_that_stands_alone() {
    let page = |lang| export::worksheet(&WorksheetOptions { lang, ..WorksheetOptions::default() });
    let all_numbers = |page: &str| numbers(&leads(page).concat());
    let english = page(Lang::default());
    for lang in Lang::all().skip(1) {
        let page = page(lang);
        assert_eq!(all_numbers(&page), all_numbers(&english));
        assert!(leads(&page).iter().all(|lead| !lead.contains("circle") && !lead.contains("ball")));
        assert!(!page.contains("http:") && !page.contains("https:") && !page.contains("<script"));
    }
}

#[test]
fn a_users_text_stays_text_in_notes() {
    let typed = r#"</title><i a="b">1 < 2 & 3</i>"#;
    let prose = format!("{typed}\n\n**{typed}** and ${typed}$, ${}$ or $ж \\frac{{ [ √(", "√(".repeat(5000));
    let page = export::notes_page(typed, &[(typed, prose.as_str())], Lang::default());
    assert!(!page.contains("<i ") && page.matches("</title>").count() == 1);
    assert_eq!(spoken(&page).matches(typed).count(), 5);
    assert_eq!(page.matches("<p>").count(), 2);
}

#[test]
fn the_commands_write_files_and_refuse_what_they_cannot_do() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str, name: &str| {
        let path = folder.path().join(name);
        nearmiss(&format!("{arguments} -o {}", path.display())).map(|_| std::fs::read(path).unwrap())
    };
    let pong = "export tests/fixtures/format-1/pong.toml";
    assert!(run(&format!("{pong} --part diagram --no-answers --lang sr"), "a.svg").unwrap().starts_with(b"<svg"));
    assert!(run(&format!("{pong} --no-formulas"), "a.PNG").unwrap().starts_with(b"\x89PNG"));
    let page = run("worksheet --seed 3 --topics states --sheets key", "a.html").unwrap();
    assert_eq!(page, sheet(3, Topic::States, Sheets::Key).into_bytes());

    assert!(run(pong, "b.jpg").unwrap_err().contains(".svg or .png"));
    assert!(run(&format!("{pong} --part close-up"), "b.svg").unwrap_err().contains("figure, diagram"));
    assert!(run("worksheet --topics contact,reflexion", "b.html").unwrap_err().contains("“reflection”?"));
    assert!(run("worksheet", "missing/b.html").unwrap_err().contains("could not be saved"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 3);
}
