//! What a name says about the thing that it names, in English, Serbian or Swedish.

use std::collections::HashMap;
use std::sync::LazyLock;

use enumset::{EnumSet, EnumSetType, enum_set};

#[derive(Debug, EnumSetType)]
pub enum Sense {
    X,
    Y,
    Left,
    Right,
    Top,
    Bottom,
    Low,
    High,
    Middle,
    Place,
    Width,
    Height,
    Size,
    Radius,
    Diameter,
    Half,
    Squared,
    Speed,
    /// From here on a word says whose number it is, or what a function is for.
    Circle,
    /// Some games draw it as a circle, and some as a box.
    Ball,
    Box,
    Line,
    Paddle,
    Screen,
    Gap,
    FirstPlayer,
    SecondPlayer,
    Alive,
    Collision,
    Miss,
    OtherJob,
    Restart,
}

use Sense::*;

pub type Senses = EnumSet<Sense>;

pub const SIDES: Senses = enum_set!(Left | Right | Top | Bottom);
pub const SIZES: Senses = enum_set!(Width | Height | Size | Radius | Diameter | Half);
pub const PLACES: Senses = enum_set!(X | Y | Low | High | Middle | Place | SIDES);
pub const ROLES: Senses = enum_set!(PLACES | SIZES | Squared | Speed);
pub const KINDS: Senses = enum_set!(Circle | Ball | Box | Line | Paddle | Screen);

/// A star stands for any ending. Serbian is in Latin letters, and no word has accents.
const VOCABULARY: &[(Senses, &str)] = &[
    (enum_set!(X), "x xcor"),
    (enum_set!(Y), "y ycor"),
    (enum_set!(Left), "left levo leva levi lijevo vanster vanstra"),
    (enum_set!(Right), "right desno desna desni hoger hogra"),
    (enum_set!(Top), "top upper gore gornj* vrh topp toppen ovre overkant"),
    (enum_set!(Bottom), "bottom bot lower dole donj* dno botten nedre underkant"),
    (enum_set!(Low), "min lo low start begin from pocetak od"),
    (enum_set!(High), "max hi high end stop kraj slut"),
    (enum_set!(Middle), "center* centre* centar centr* mid middle sredin* mitt mitten mittpunkt"),
    (enum_set!(Place), "pos position* loc location coord* xy origin corner pozicij* polozaj koordinat* ugao horn"),
    (enum_set!(Width), "w width wid wide sirin* bredd*"),
    (enum_set!(Height), "h height heigth hight hgt tall visin* hojd*"),
    (enum_set!(Size), "size sizes sz dim dims dimension* length len velicin* duzin* stranic* storlek* langd sida"),
    (enum_set!(Radius), "r rad radius radii radie* radij* poluprecn* poluprecnik polumjer"),
    (enum_set!(Diameter), "diameter diam dia precnik*"),
    (enum_set!(Half), "half extent extents pola polu halv halva"),
    (enum_set!(Half | Width), "hw"),
    (enum_set!(Half | Height), "hh"),
    (enum_set!(Squared), "sq sqr squared"),
    (enum_set!(Speed), "v vel velocity speed spd change delta gravity brzin* fart hastighet*"),
    (enum_set!(Speed | X), "dx vx"),
    (enum_set!(Speed | Y), "dy vy"),
    (enum_set!(Middle | X), "cx xc"),
    (enum_set!(Middle | Y), "cy yc"),
    (enum_set!(Circle), "circle circles circ cir disc disk krug* kruzn* cirkel* cirklar*"),
    (enum_set!(Ball), "ball balls bird birds puck lopt* ptic* boll bollen bollar fagel fageln"),
    (enum_set!(Box), "rect rects rec rectangle* box boxes aabb square block blocks brick bricks platform wall walls"),
    (enum_set!(Box), "pipe pipes tile pravougaon* kutij* kvadrat* cev cevi zid prepreka rektang* lada ror roret vagg*"),
    (enum_set!(Box | Paddle), "paddle* pad pads bat bats racket* reket* palic* racke*"),
    (enum_set!(Line), "line seg segment edge vertical horizontal ivic* duz linij* vertikal* horizontal* uspravn*"),
    (enum_set!(Line), "vodoravn* kant kanten linje* stracka lodrat* vagrat* horisont*"),
    (enum_set!(Screen), "screen win window court field canvas display ground floor ceiling ekran* prozor* teren*"),
    (enum_set!(Screen), "skarm* fonster* mark base"),
    (enum_set!(Gap), "gap gaps hole opening spacing otvor* procep* rupa razmak lucka oppning* glapp"),
    (enum_set!(FirstPlayer), "player igrac spelare"),
    (enum_set!(SecondPlayer), "opponent enemy cpu ai computer protivnik dator"),
    (enum_set!(Alive), "alive active visible enabled solid running ziv* aktiv* lever"),
    (enum_set!(Collision), "hit hits hitting colli* colis* colid* overlap* intersect* touch* crash* contact"),
    (
        enum_set!(Collision),
        "sudar* udar* dodir* preklap* presek* sece seku kolizij* krock* kolli* traff* nudd* overlapp*",
    ),
    (enum_set!(Miss), "miss misses missed clear safe apart separate* no not promas* missar"),
    (enum_set!(OtherJob), "inside within contain* enclos* near* clos* dist distance above below pass* score* out off"),
    (enum_set!(OtherJob), "draw* render* update* move* bounce* resolve* handle* point mouse polygon triangle rotat*"),
    (enum_set!(OtherJob), "ellipse mask ray swe* will next side sides corners front face unutar rastojanj* crtaj"),
    (enum_set!(OtherJob), "nacrtaj pomeri tack* inuti avstand rita flytta punkt*"),
    (enum_set!(OtherJob | Restart), "reset* restart* respawn* spawn* serve init* servis* aterstall*"),
];

#[derive(Clone, Debug, Default)]
pub struct Meaning {
    pub senses: Senses,
    /// What is left of the name without its role: `pipe` of `pipe_x`, and `2` of `w2`.
    pub owner: String,
}

impl Meaning {
    pub fn of(name: &str) -> Self {
        let words: Vec<_> = words(name).iter().flat_map(|word| parts(word)).collect();
        let mut meaning = Self::default();
        for (index, (word, senses)) in words.iter().enumerate() {
            let rest = || words[index + 1..].iter().map(|(_, senses)| *senses);
            let has_other_role =
                !meaning.senses.is_disjoint(X | Y) || rest().any(|next| !next.is_disjoint(PLACES | (SIZES - Half)));
            let senses = match *senses {
                _ if word == "get" => continue,
                // The r of `rx` and of `xr` is a rectangle, and the left of `left_paddle_x` is no side of it.
                _ if matches!(word.as_str(), "r" | "w" | "h") && has_other_role => Senses::empty(),
                side if !side.is_disjoint(SIDES) && rest().next().is_some_and(|next| next.contains(Box)) => {
                    let players = [(Left, FirstPlayer), (Right, SecondPlayer)];
                    players.into_iter().filter(|(own, _)| side.contains(*own)).map(|(_, player)| player).collect()
                }
                senses => senses,
            };
            meaning.senses |= senses;
            if senses.is_disjoint(ROLES) {
                meaning.owner += word;
            }
        }
        meaning
    }
}

pub fn senses(name: &str) -> Senses {
    Meaning::of(name).senses
}

/// Cuts at underscores, digits and camel's humps.
fn words(name: &str) -> Vec<String> {
    let mut words = vec![String::new()];
    let mut previous = '_';
    for letter in name.chars().take(60) {
        let is_hump = previous.is_lowercase() && letter.is_uppercase();
        if is_hump || !previous.is_alphanumeric() || previous.is_numeric() != letter.is_numeric() {
            words.push(String::new());
        }
        if let Some(word) = words.last_mut().filter(|_| letter.is_alphanumeric()) {
            word.extend(letter.to_lowercase());
        }
        previous = letter;
    }
    words.iter().filter(|word| !word.is_empty()).map(|word| unaccented(word)).collect()
}

fn unaccented(word: &str) -> String {
    let plain = |letter| "åäöšđčćž".chars().zip("aaosdccz".chars()).find(|(accented, _)| *accented == letter);
    // Cyrillic х and у are typed for the axes, because they look like them.
    let word = match word {
        "х" => "x".into(),
        "у" => "y".into(),
        _ => crate::text::in_latin_letters(word),
    };
    word.chars().map(|letter| plain(letter).map_or(letter, |(_, plain)| plain)).collect()
}

/// A word, or the two that were run together in it, as in `ballx`, `xmin` and `rw`.
fn parts(word: &str) -> Vec<(String, Senses)> {
    let cuts = || word.char_indices().skip(1).map(|(at, _)| word.split_at(at));
    let is_whole = |part| WHOLE_WORDS.contains_key(part);
    let is_axis = |part| matches!(part, "x" | "y");
    let is_known = |part: &str| !look_up(part).is_empty();
    let is_long = |part: &str| part.len() > 2;
    let cut =
        cuts().find(|&(a, b)| is_whole(a) && is_whole(b) || is_known(a) && (is_axis(b) || is_long(b) && is_whole(b)));
    let cut = cut.or_else(|| {
        let is_initialled = |a: &str, b| a.len() == 1 && is_whole(b) && look_up(b).is_subset(ROLES) && b != "v";
        cuts().find(|&(a, b)| {
            !is_known(word)
                && (is_initialled(a, b) || is_axis(a) && b.len() == 1 || is_axis(b) && !word.ends_with("ity"))
        })
    });
    let parts = cut.filter(|_| !is_whole(word)).map_or_else(|| vec![word], |(a, b)| vec![a, b]);
    parts.into_iter().map(|part| (part.to_owned(), look_up(part))).collect()
}

static WHOLE_WORDS: LazyLock<HashMap<&str, Senses>> =
    LazyLock::new(|| entries().map(|(word, senses)| (word.trim_end_matches('*'), senses)).collect());

static STEMS: LazyLock<Vec<(&str, Senses)>> =
    LazyLock::new(|| entries().filter_map(|(word, senses)| Some((word.strip_suffix('*')?, senses))).collect());

fn entries() -> impl Iterator<Item = (&'static str, Senses)> {
    VOCABULARY.iter().flat_map(|(senses, words)| words.split(' ').map(|word| (word, *senses)))
}

fn look_up(word: &str) -> Senses {
    let by_stem = || STEMS.iter().find(|(stem, _)| word.starts_with(stem)).map(|(_, senses)| senses);
    WHOLE_WORDS.get(word).or_else(by_stem).copied().unwrap_or_default()
}
