//! Which function is meant, and how it is called.

use nearmiss::job;
use nearmiss::judge::call::{has_usual_name, likeliest_test, reads_constants, work_out};
use nearmiss::judge::{Report, judge_all};
use nearmiss::python::{Machine, Source};
use nearmiss::rule::program::Test;
use nearmiss::text::Lang;

fn call(text: &str, test: Test) -> Option<String> {
    let source = Source::parse(text).unwrap();
    job::finish(work_out(&source, &mut Machine::load(&source).unwrap(), test))
}

fn homework(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/fixtures/homework/{name}.py", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// An empty call stands for none.
fn check<T: AsRef<str>>(rows: impl IntoIterator<Item = (T, Test, &'static str)>) {
    let fault = |(text, test, expected): (T, Test, &str)| {
        let found = call(text.as_ref(), test).unwrap_or_default();
        (found != expected).then(|| format!("{}\n{test:?}: {found:?}, not {expected:?}", text.as_ref()))
    };
    let faults: Vec<_> = rows.into_iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n\n"));
}

#[test]
fn calls_read_as_a_pupil_would_write_them() {
    let rows = [
        ("two_classes", Test::Rect, "Bird(cx, cy, r).hits(Pipe(x, y, w, h))"),
        ("tuples_unpacked", Test::Rect, "overlap((cx, cy, r), (x, y, w, h))"),
        ("list_of_pipes", Test::Rect, "any_hit(cx, cy, r, [Rect(x, y, w, h)])"),
        ("with_normal", Test::Rect, "test(Vector2(cx, cy), r, x, y, x + w, y + h)[0]"),
        ("literal_sizes", Test::Rect, "r = 12; w = 50; bumped(cx, cy, x, y, h)"),
        ("flappy_game", Test::Rect, "r = RADIUS; like(Bird, x=cx, y=cy).touches(Rect(x, y, w, h))"),
        ("four_edges", Test::Rect, "hit_pipe(cx, cy, r, x, y, w, h)"),
        ("four_edges", Test::Vertical, "hit_edge(cx, cy, r, x, y1, y2)"),
        ("named_tuples", Test::Circles, "meet(Disc(x1, y1, r1), Disc(x2, y2, r2))"),
        ("widths_swapped", Test::Boxes, "hit(x1, y1, w1, h1, x2, y2, w2, h2)"),
    ];
    check(rows.map(|(name, test, call)| (homework(name), test, call)));
}

#[test]
fn a_function_with_the_usual_name_always_gets_a_call() {
    for test in Test::ALL {
        let texts = [format!("def {}: pass", test.usual_call()), format!("def {}(): 1 / 0", test.function())];
        for text in texts {
            assert!(has_usual_name(&Source::parse(&text).unwrap(), test));
            assert_eq!(call(&text, test), Some(test.usual_call()));
        }
    }
    check([
        ("def hits_rect(x, y, w, h, cx, cy, r):\n while True: pass", Test::Rect, "hits_rect(x, y, w, h, cx, cy, r)"),
        ("def hits_rect(a, b, c, d, e, f, g): pass", Test::Rect, "hits_rect(cx, cy, r, x, y, w, h)"),
    ]);
}

#[test]
fn an_attempt_that_fails_is_still_found() {
    let bodies =
        ["return math.sqrt(r - cx - x - w - cy - y - h) < 1", "return cx + radius > x", "print(cx < x)", "pass"];
    check(bodies.map(|body| {
        (format!("def collide(cx, cy, r, x, y, w, h): {body}"), Test::Rect, "collide(cx, cy, r, x, y, w, h)")
    }));
}

#[test]
fn a_function_about_something_else_fits_no_test() {
    let texts = [
        "def distance(x1, y1, x2, y2): return math.hypot(x1 - x2, y1 - y2)",
        "def room(a, b): return math.hypot(a.x - b.x, a.y - b.y) - a.r - b.r",
        "def hit(px, py, rect): return rect.collidepoint(px, py)",
        "def clicked(pos, circle): return math.dist(pos, circle.center) <= circle.radius",
        "def contains(a, b): return a.left <= b.left and a.top <= b.top and a.right >= b.right and a.bottom >= b.bottom",
        "def hits_left(b, p): return b.x + b.r >= p.left > b.x and p.top < b.y < p.bottom",
        "def draw(screen, cx, cy, r, x, y, w, h): pygame.draw.circle(screen, 0, (cx, cy), r)",
        "def collide(a, b):\n if a.rect.colliderect(b.rect): a.kill()",
        "def collide(a, b): return pygame.sprite.collide_mask(a, b)",
        "def move(x, y, dx, dy): return x + dx, y + dy, dx, dy",
    ];
    check(texts.into_iter().flat_map(|text| Test::ALL.map(|test| (text, test, ""))));
}

#[test]
fn the_answer_is_taken_from_wherever_the_function_leaves_it() {
    let rows = [
        ("def safe(a, b): return not a.colliderect(b)", "not safe(Rect(x1, y1, w1, h1), Rect(x2, y2, w2, h2))"),
        ("def hit(a, b): return not a.colliderect(b)", "hit(Rect(x1, y1, w1, h1), Rect(x2, y2, w2, h2))"),
        (
            "def check_collision(a, pipes): return all(not a.colliderect(b) for b in pipes)",
            "not check_collision(Rect(x1, y1, w1, h1), [Rect(x2, y2, w2, h2)])",
        ),
        (
            "def push(a, b):\n if a.colliderect(b): return Vector2()",
            "push(Rect(x1, y1, w1, h1), Rect(x2, y2, w2, h2)) is not None",
        ),
        (
            "def check(self, b):\n if self.rect.colliderect(b): self.alive = False",
            "it = SimpleNamespace(rect=Rect(x1, y1, w1, h1)); it.alive = True; check(it, Rect(x2, y2, w2, h2)); not it.alive",
        ),
    ];
    check(rows.map(|(text, call)| (text, Test::Boxes, call)));
}

#[test]
fn a_test_on_one_pair_of_shapes_is_not_taken_for_another() {
    let own = [
        ("clamp_flat", Test::Rect),
        ("indexed", Test::Rect),
        ("radii_last", Test::Circles),
        ("vectors", Test::Circles),
        ("colliderect", Test::Boxes),
        ("sides", Test::Boxes),
        ("square_constants", Test::Boxes),
        ("chord", Test::Vertical),
        ("ledge", Test::Horizontal),
    ];
    let others = |(name, own)| {
        Test::ALL.into_iter().filter(move |test| *test != own).map(move |test| (homework(name), test, ""))
    };
    check(own.into_iter().flat_map(others));
}

const FLAT_PONG: &str = "
SIZE, HEIGHT = 10, 300
def step(bx, by, vx, vy, right, left):
    bx, by = bx + vx, by + vy
    if by < 0 or by > HEIGHT - SIZE: vy = -vy
    ball = Rect(bx, by, SIZE, SIZE)
    if vx < 0 and ball.colliderect(left) or vx > 0 and ball.colliderect(right): vx = -vx
    return bx, by, vx, vy
";

const PONG_WITH_A_CLASS: &str = "
class Ball:
    def __init__(self): self.image = pygame.image.load('ball.png')
    def update(self, paddles, height):
        self.x += self.speed_x
        self.y += self.speed_y
        if not 0 < self.y < height - self.size: self.speed_y *= -1
        for p in paddles:
            if p.rect.colliderect((self.x, self.y, self.size, self.size)): self.speed_x *= -1
";

const PONG_WITH_GLOBALS: &str = "
screen_height = 480
ball, player, opponent = Rect(0, 0, 30, 30), Rect(0, 0, 10, 90), Rect(0, 0, 10, 90)
ball_speed_x = ball_speed_y = 7
def animate():
    global ball_speed_x, ball_speed_y
    ball.x += ball_speed_x
    ball.y += ball_speed_y
    if ball.top <= 0 or ball.bottom >= screen_height: ball_speed_y *= -1
    if ball.colliderect(player) or ball.colliderect(opponent): ball_speed_x *= -1
";

#[test]
fn a_ball_is_handed_over_as_the_function_wants_it() {
    check([
        (FLAT_PONG, Test::Pong, "Y = HEIGHT; s = SIZE; step(x, y, dx, dy, paddles[1], paddles[0])"),
        (
            PONG_WITH_A_CLASS,
            Test::Pong,
            "ball = like(Ball, x=x, speed_x=dx, y=y, speed_y=dy, size=s); \
             ball.update([SimpleNamespace(rect=paddle) for paddle in paddles], Y); \
             (ball.x, ball.y, ball.speed_x, ball.speed_y)",
        ),
        (
            PONG_WITH_GLOBALS,
            Test::Pong,
            "Y = screen_height; ball = Rect(x, y, s, s); ball_speed_x = dx; ball_speed_y = dy; \
             player = paddles[0]; opponent = paddles[1]; animate(); (ball.x, ball.y, ball_speed_x, ball_speed_y)",
        ),
        (
            "def move_ball(x, y, vx, vy, size, height, bats): return x + vx, y + vy, vx, vy",
            Test::Pong,
            "move_ball(x, y, dx, dy, s, Y, paddles)",
        ),
    ]);
}

#[test]
fn a_dropped_pong_is_taken_for_pong() {
    let source = Source::parse(&(homework("sides") + FLAT_PONG)).unwrap();
    let found = job::finish(likeliest_test(&source, &mut Machine::load(&source).unwrap()));
    assert_eq!(found.map(|(test, _)| test), Some(Test::Pong));
}

#[test]
fn code_that_knows_of_a_screen_is_told_apart() {
    let source = "HEIGHT = 400\nbird_y = 0\ndef floor(y): return y > HEIGHT\ndef dead(y): return floor(y)\ndef up(): return bird_y < 0";
    let source = Source::parse(source).unwrap();
    let machine = Machine::load(&source).unwrap();
    assert!(reads_constants(&source, &machine, "dead(cy)"));
    assert!(!reads_constants(&source, &machine, "bird_y = cy; up()"));
}

#[test]
fn tangled_code_takes_a_bounded_number_of_slices() {
    let parameters: Vec<_> = (0..40).map(|index| format!("p{index}")).collect();
    let chain =
        (0..200).map(|index| format!("def hit{index}(a, b): return hit{0}(a.a, b) or hit{0}(b, a[7])\n", index + 1));
    let endless = (0..200)
        .map(|index| format!("def hit{index}(a, b, c, d, e, f, g):\n while a < b + c + d + e + f + g + 999: pass\n"));
    let texts = [
        format!("def hit({}): return {} > 0", parameters.join(", "), parameters.join(" + ")),
        format!("def hit(a, b):\n{} return a[4000000000] < b[:99999]", " a = (a, a)\n".repeat(2000)),
        "class A(B):\n def hit(self, b): return super().hit(b.b)\nclass B(A): pass".into(),
        chain.collect(),
        endless.collect(),
    ];
    for text in texts {
        let mut search = job::Job::new(async move {
            let source = Source::parse(&text).unwrap();
            likeliest_test(&source, &mut Machine::load(&source).unwrap()).await
        });
        assert!((0..20_000).any(|_| search.advance().is_some()));
    }
}

#[test]
fn a_dropped_file_gets_the_findings_of_its_heading() {
    let files = include_str!("../fixtures/dropped.txt").replace('\r', "");
    let fault = |file: &str| {
        let (heading, text) = file.split_once('\n').unwrap();
        let reports = job::finish(judge_all(text.into()));
        let words =
            |report: &Report| [report.test.name(), report.finding.name(), report.mistake.unwrap_or("")].join(" ");
        let found = Vec::from_iter(reports.iter().map(|report| words(report).trim().to_owned())).join(", ");
        (found != heading).then(|| format!("{file}\n{found} by {:?}", reports[0].call))
    };
    let faults = Vec::from_iter(files.split("\n== ").skip(1).filter_map(fault));
    assert!(faults.is_empty(), "\n{}", faults.join("\n\n"));
}

#[test]
fn a_file_that_fits_no_test_is_told_what_to_do() {
    let rows = [("", false, false), ("while True: pass", true, false), ("def draw(): pass", false, true)];
    for (text, has_loop, has_function) in rows {
        let about = job::finish(judge_all(text.into()))[0].about.text(Lang::default());
        assert!(about.contains("def hits_rect("), "{about}");
        assert_eq!((about.contains("record the game"), about.contains("give its call")), (has_loop, has_function));
    }
}
