//! What the window's export sheets save.

use eframe::egui::Key;
use nearmiss::export::{self, PictureOptions, Sheets};
use nearmiss::figure::Tone;
use nearmiss::picture::Look;
use nearmiss::session::{Command, Export, GameCommand, Session};

use crate::support::*;
use crate::user::User;

fn exported(session: &mut Session, export: Export) -> (String, String) {
    saved(session.apply(Command::Export(export)))
}

fn title(svg: &str) -> &str {
    svg.split(['<', '>']).skip_while(|part| *part != "title").nth(1).unwrap()
}

#[test]
fn a_trace_opens_in_columns_in_each_languages_spreadsheet() {
    for (tag, start) in
        [("en", "1,153.5,113.5,up-left,"), ("sv", "1;153,5;113,5;up-left;"), ("sr", "1;153,5;113,5;up-left;")]
    {
        let mut session = Session::speaking([tag.to_owned()]);
        session.open(scene("[pong]\nspeed = 2.5"));
        session.apply(GameCommand::RunTo(1).into());
        let (_, csv) = exported(&mut session, Export::Frames);
        assert!(csv.lines().nth(2).unwrap().starts_with(start), "{csv}");
        assert!(csv.lines().all(|row| row.split(&start[1..2]).count() == 10), "{csv}");
    }
}

#[test]
fn a_worksheets_name_says_whether_it_holds_the_key() {
    let mut session = Session::default();
    let names = Sheets::ALL.map(|sheets| {
        session.export_choices.worksheet.sheets = sheets;
        exported(&mut session, Export::Worksheet).0
    });
    assert_eq!(names, ["worksheet-1-with-key.html", "worksheet-1-problems.html", "worksheet-1-key.html"]);
}

#[test]
fn a_picture_hides_the_answers_that_the_screen_hides() {
    let mut user = User::new();
    let shown = exported(user.session(), Export::Picture).1;
    let hidden = exported(user.press(Key::H).session(), Export::Picture).1;
    assert!(title(&shown).contains("A touch is a hit") && !title(&hidden).contains("touch"));
    user.click("Menu").click("Export…").sees("Preview of the picture").sees("so the picture hides them too");
    user.press(Key::Escape).press(Key::H).session().export_choices.picture.look.hides_answers = true;
    assert!(exported(user.session(), Export::Picture).1 == exported(user.press(Key::H).session(), Export::Picture).1);
}

#[test]
fn a_circle_that_is_whole_on_screen_is_whole_in_the_picture() {
    let mut user = User::with(Session::default(), [1366.0, 625.0]);
    user.drag((170.0, 60.0), (-1.0, 153.0)).click("Menu").click("Export…");
    let (scene, options) = (user.session().screens.scene(), user.session().picture_options());
    let ([width, _], rgb) = export::preview(&scene, &options, 1024.0);
    // The rim is the only blue that spans the figure's left third, and it is as wide as it is high.
    let is_rim =
        |(index, pixel): &(usize, &[u8])| *pixel == options.palette.rgb(Tone::Circle) && index % width < width / 4;
    let rim: Vec<_> =
        rgb.chunks(3).enumerate().filter(is_rim).map(|(index, _)| [index % width, index / width]).collect();
    let [across, down] = [0, 1].map(|axis| {
        let places = || rim.iter().map(|place| place[axis]);
        places().max().unwrap() - places().min().unwrap()
    });
    assert!(across > 100 && across.abs_diff(down) <= 2, "{across} × {down}");
}

#[test]
fn a_slide_of_a_faulty_rule_gives_the_true_verdict_too() {
    for (file, theirs, exact) in [
        (
            "[probe]\nrule = 'bounding-box'\ncircle = [92, 92, 10]\nrect = [100, 100, 50, 200]",
            "finds a hit",
            "Exact rule: Miss",
        ),
        ("[flappy]\nrule = 'no-d'\npipes = [[420, 185]]", "Clear of", "Exact rule: Overlap"),
    ] {
        let drawn = |answers: bool| {
            let look = Look { hides_answers: !answers, ..Look::default() };
            export::picture(&scene(file), &PictureOptions { look, ..PictureOptions::default() })
        };
        let [with, without] = [true, false].map(|answers| String::from_utf8(drawn(answers)).unwrap());
        assert!(title(&with).contains(theirs) && title(&with).contains(exact), "{}", title(&with));
        assert!(!title(&without).contains("Exact"));
        let (_, rgb) = export::preview(&scene(file), &PictureOptions::default(), 320.0);
        for wash in [Tone::MissWash, Tone::OverlapWash] {
            assert!(rgb.chunks(3).filter(|pixel| *pixel == PictureOptions::default().palette.rgb(wash)).count() > 1000);
        }
    }
}

#[test]
fn without_answers_a_slides_column_is_the_same_for_a_hit_and_a_miss() {
    let column = |cx| {
        let scene = scene(&format!("[probe]\ncircle = [{cx}, 140, 50]\nsegment = [200, 100, 200, 180]\nstep = 3"));
        let ([width, _], rgb) = export::preview(&scene, &PictureOptions::default().without_answers(), 320.0);
        Vec::from_iter(rgb.chunks(3 * width).flat_map(|row| &row[2 * width..]).copied())
    };
    assert!(column(170) == column(100));
}
