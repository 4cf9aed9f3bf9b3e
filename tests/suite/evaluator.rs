//! The evaluator's own promises: its errors, its budgets, what it leaves out, and its trace.

use nearmiss::python::{
    Argument, Error, ErrorKind, Global, Highlight, LARGEST_SOURCE, Machine, Returned, Source, decode, highlights, trace,
};

fn load(program: &str) -> Machine {
    Machine::load(&Source::parse(program).unwrap()).unwrap()
}

fn run(program: &str, call: &str) -> Result<Returned, Error> {
    let mut machine = Machine::load(&Source::parse(program)?)?;
    let call = machine.prepare(call, &[])?;
    machine.run(call, &[])
}

/// The body starts on line 2.
fn failure(body: &str) -> Error {
    run(&format!("def f():\n    {}", body.replace('\n', "\n    ")), "f()").expect_err(body)
}

fn says(error: &Error, words: &str) -> bool {
    error.message().text(Default::default()).contains(words)
}

#[test]
fn a_syntax_error_has_its_line_and_names_the_slip() {
    for (program, expected) in [
        ("x = 1\nreturn x", "Line 2, SyntaxError: “return” belongs inside"),
        ("for x in y:\n    def f():\n        break", "Line 3, SyntaxError: “break” belongs inside"),
        ("def f(a, a): pass", "Line 1, SyntaxError: “a” is given twice"),
        ("f(a=1, a=2)", "Line 1, SyntaxError: “a” is given twice"),
        ("def f():\n    nonlocal x", "Line 2, SyntaxError: No function around"),
        ("'''\n'''\nx = max(1, (2)\ny = 2\n\nz = 3\n", "Line 3, SyntaxError: The bracket ( is never"),
        ("def f():\n    x = [1,\n    return x", "Line 2, SyntaxError: The bracket [ is never"),
        ("x = 1\ny = 2)", "Line 2, SyntaxError: Python cannot read “y = 2)”"),
        ("x = 1\nprint('hit)\ny = 2", "Line 2, SyntaxError: A text has no closing"),
        ("def f():\n    x = 1\n\treturn x", "Line 3, TabError"),
        ("def f():\n\tx = 1\n        return x", "Line 3, TabError"),
        ("def f():\n\n# note\nreturn 1", "Line 4, IndentationError: After a line"),
        ("def f():\n", "Line 1, IndentationError: After a line"),
        ("def f():\n    x = 1\n      y = 2", "Line 3, IndentationError: The indentation"),
        ("def f():\n    x = 1\n  y = 2", "Line 3, IndentationError: The indentation"),
        ("def f(x)\n    return x", "Line 1, SyntaxError: The line needs a colon"),
        ("def f(x):\r\n    if x = 1:\r\n        pass", "Line 2, SyntaxError: One = gives"),
        ("def f(x):\n    if (x = 1):\n        pass", "Line 2, SyntaxError: One = gives"),
        ("y = x =< 1", "Line 1, SyntaxError: The equals sign comes last"),
        ("if |a - b| > r: pass", "Line 1, SyntaxError: For |a|, write abs(a)"),
        ("y = a && b", "Line 1, SyntaxError: Python writes “and”"),
        ("x = 1\ny = (3 − x)", "Line 2, SyntaxError: The sign − (U+2212)"),
    ] {
        let error = run(program, "0").expect_err(program);
        assert!(error.kind == ErrorKind::Syntax && says(&error, expected), "{program}\n{error:?}");
    }
}

#[test]
fn the_usual_slips_get_a_sentence() {
    for (body, words) in [
        ("return 1.5 ^ 2", "write ** and not ^"),
        ("return math.sqrt(-1)", "A negative number has no square root"),
        ("return (-1) ** 0.5 < 2", "A root of a negative number"),
        ("return (lambda: None)() < 2", "without return"),
        ("return Vector2(1, 2).length < 2", "put () after"),
        ("return F()", "F has no value, but f has"),
        ("return range(4 / 2)", "int(…) makes one"),
        ("return 2(3)", "write * before"),
        ("return WIDTH", "add a line that starts with “WIDTH =”"),
    ] {
        let error = failure(body);
        assert!(error.line == Some(2) && says(&error, words), "{body}\n{error:?}");
    }
    for call in ["f(1)", "f(", "x = 1", "g()"] {
        assert_eq!(run("def f(): pass", call).unwrap_err().line, None, "{call}");
    }
}

#[test]
fn budgets_stop_a_run_on_a_small_stack_and_cannot_be_caught() {
    let nest = "x = y = 0\nfor i in range(999):\n    ";
    let cases = [
        ("while True: pass", "steps"),
        ("while True:\n    try: f()\n    except: pass\n    finally: pass", "deep"),
        ("return sum(range(10 ** 12))", "steps"),
        ("return 1 + f()", "deep"),
        ("return sorted([1], key=lambda x: f())", "deep"),
        ("return max(f() for x in [1])", "deep"),
        ("class A:\n    def __eq__(a, b): return [a] == [A()]\nreturn A() in [A()]", "deep"),
        ("class A:\n    def __repr__(a): return f'{[a]}'\nprint(A())", "deep"),
        ("class A:\n    def __init__(a): A()\nA()", "deep"),
        ("class A:\n    @property\n    def x(a): return a.x\nA().x", "deep"),
        ("class A:\n    def __call__(a): a()\nA()()", "deep"),
        (&format!("{nest}x, y = [x], [y]\nreturn x == y"), "deep"),
        (&format!("{nest}x = [x]\nreturn str(x)"), "deep"),
        (&format!("{nest}x = (x,)\nreturn {{x}}"), "deep"),
        (&format!("{nest}x = zip(x or [1])\nreturn list(x)"), "deep"),
        ("x = 0\nfor i in range(60): x = (x, x)\nreturn str(x)", "steps"),
        ("return 9 ** 9 ** 9", "large"),
        ("return 1 << 10 ** 12", "large"),
        ("x = 3\nwhile x: x *= x", "large"),
        ("return math.factorial(10 ** 9)", "large"),
        ("return [0] * 10 ** 12", "memory"),
        ("return 'ab' * 10 ** 9", "memory"),
        ("x = 'ab'\nwhile x: x += x", "memory"),
        ("x = 'a' * 9999\nreturn x.replace('a', x)", "memory"),
        ("x = 'a' * 9999\nreturn x.join([x] * 9999)", "memory"),
    ]
    .map(|(body, word)| (body.to_owned(), word));
    let check = move || {
        for (body, word) in cases {
            let error = failure(&body);
            assert!(error.kind == ErrorKind::Budget && says(&error, word), "{body}\n{error:?}");
        }
    };
    // As large as the web's stack.
    std::thread::Builder::new().stack_size(1 << 20).spawn(check).unwrap().join().unwrap();
}

#[test]
fn deep_nesting_is_refused_before_parsing_but_a_long_table_is_not() {
    for piece in ["(", "[0, ", "-", "not ", "1 + ", "x.", "2 ** ", "lambda a, b: ", "1 if a or b else ", "f'{"] {
        for closing in ["", ")", "]"] {
            let program = format!("\nx = {}x{}", piece.repeat(5_000), closing.repeat(5_000));
            assert_eq!(Source::parse(&program).unwrap_err().line, Some(2), "{piece}");
        }
    }
    let stairs: String = (0..200).map(|depth| format!("{}if 1:\n", " ".repeat(depth))).collect();
    assert_eq!(Source::parse(&stairs).unwrap_err().kind, ErrorKind::Budget);
    let table = format!("table = [{}]\nany_hit = {}0", "(-1, 2 * 3),\n".repeat(5_000), "1 < -2 or ".repeat(999));
    assert!(run(&table, "len(table) == 5000 and not any_hit").unwrap().truth);
}

#[test]
fn what_is_outside_the_subset_is_refused_by_name_when_it_is_reached() {
    for (body, name) in [
        ("open('x')", "open"),
        ("eval('1')", "eval"),
        ("exec('1')", "exec"),
        ("input()", "input"),
        ("__import__('os')", "__import__"),
        ("import os\nif os.getcwd(): pass", "os"),
        ("().__class__", "__class__"),
        ("getattr(f, '__globals__', 0)", "__globals__"),
        ("import random\nreturn random.random() + 1 < 2", "random"),
        ("import random\nrandom.shuffle([1, 2])", "random"),
        ("import sys\nsys.exit()", "sys.exit"),
        ("return pygame.mouse.get_pos()[0]", "pygame.mouse"),
        ("from enum import Enum\nclass Side(Enum): LEFT = 1", "enum"),
        ("import turtle\nclass A(turtle.Turtle):\n    def __init__(a): super().__init__(1)\nA().goto(1, 2)", "turtle"),
        ("class A:\n    def __getattr__(self, name): pass", "__getattr__"),
        ("with x: pass", "with"),
        ("return 2j", "2j"),
        ("return 'a'.zfill(3)", "str.zfill"),
        ("for x in {1, 2}: pass", "set"),
        ("return 1000 is 999 + 1", "“is”"),
        ("try: 1 / 0\nexcept Exception as error: return str(error)", "str(ZeroDivisionError)"),
    ] {
        let guarded = format!("try:\n    {}\nexcept: pass", body.replace('\n', "\n    "));
        let error = failure(&guarded);
        assert!(error.kind == ErrorKind::Unsupported && says(&error, name), "{body}\n{error:?}");
        let unreached = format!("def f():\n    return 1\n    {}", body.replace('\n', "\n    "));
        assert!(run(&unreached, "f()").unwrap().truth);
    }
}

const GAME: &str = "\
import pygame, random
pygame.init()
WIDTH, HEIGHT = 800, 600.5
screen = pygame.display.set_mode((WIDTH, HEIGHT))
middle = screen.get_width() // 2
walls = []
walls.append(pygame.Rect(0, 0, WIDTH, 9))
broken = walls.pop() and GRAVITY
def main():
    while True: pass
endless = main()
while True:
    WIDTH = 0
if __name__ == '__main__':
    WIDTH = 0
main()
class Ball(pygame.sprite.Sprite):
    def __init__(self, image):
        super().__init__()
        self.__r = image.get_width()
    def top(self):
        pygame.draw.circle(screen, 'red', [1, 2], random.randint(1, 2))
        return self.y - self.__r
";

#[test]
fn a_whole_game_loads_without_its_window_or_its_main_loop() {
    let machine = load(GAME);
    let found = ["WIDTH", "HEIGHT", "middle", "broken", "GRAVITY", "Ball", "abs"].map(|name| machine.global(name));
    let [missing, other] = [Global::Missing, Global::Other];
    assert_eq!(found, [Global::Number(800.0), Global::Number(600.5), missing, missing, missing, other, other]);
    assert!(run(GAME, "len(walls) == 1 and like(Ball, y=5, __r=2).top() == 3 and Ball(screen)").unwrap().truth);
    assert!(run(GAME, "middle = 4; broken = 1; middle + broken == 5").unwrap().truth);
    let error = run(GAME, "broken").unwrap_err();
    assert!(error.line == Some(8) && says(&error, "GRAVITY has no value"));
    assert_eq!(run(GAME, "endless").unwrap_err().kind, ErrorKind::Budget);
    assert!(says(&run(GAME, "middle < 1").unwrap_err(), "pygame.display"));
    let elsewhere = "from things import Thing\nclass Box(Thing):\n    def left(self): return self.x";
    assert!(run(elsewhere, "like(Box, x=1).left() == 1").unwrap().truth);
    let wasteful = "x = sum(range(10 ** 9))\n".repeat(500) + "def f(): return 1";
    assert!(run(&wasteful, "f()").unwrap().truth);
}

#[test]
fn a_paste_may_start_indented_and_lack_its_imports() {
    let method = "\tdef gap(self):\n\t\t'''Text\nat the margin'''\n\t\treturn sqrt(self.x) + PAD\n\n\tdef g(): pass\n";
    for program in [format!("{method}PAD = 1\nif PAD:\n\tPAD = 2"), format!("import math\nPAD = 2\n{method}")] {
        assert!(run(&program, "gap(SimpleNamespace(x=9)) == 5").unwrap().truth);
        assert_eq!(Source::parse(&program).unwrap().text(), program);
    }
}

#[test]
fn a_run_leaves_the_program_as_it_was() {
    let mut machine = load(
        "count, seen, table, box, v = 0, [], {}, Rect(0, 0, 1, 1), Vector2()\nnumbers = iter(range(9))\n\
         class A: n = 0\na = A()\n\
         def f(k, kept=[]):\n global count, v\n count += 1\n seen.append(1)\n kept.append(1)\n table[len(table)] = 1\n \
         box.x += 1\n v += (1, 0)\n A.n += 1\n a.n += 1\n \
         return (count + len(seen + kept) + len(table) + box.x + a.n + next(numbers)) // k, v.x, extra, 0",
    );
    let call = machine.prepare("extra = k + 1; f(k)", &["k"]).unwrap();
    let mut costs = Vec::new();
    for _ in 0..3 {
        let before = machine.steps();
        let numbers = machine.run(call, &[Argument::Int(1)]).unwrap().numbers;
        assert_eq!(numbers, Some([Argument::Int(7), Argument::Float(1.0), Argument::Int(2), Argument::Int(0)]));
        assert_eq!(machine.run(call, &[Argument::Int(0)]).unwrap_err().name, "ZeroDivisionError");
        costs.push(machine.steps() - before);
    }
    assert!(costs[0] > 0 && costs == [costs[0]; 3], "{costs:?}");
    assert_eq!(machine.global("extra"), Global::Missing);
    let call = machine.prepare("paddles[1].right == 7", &["paddles"]).unwrap();
    assert!(machine.run(call, &[Argument::Rects([[0; 4], [3, 0, 4, 1]])]).unwrap().truth);
}

#[test]
fn a_trace_has_each_statement_with_its_values() {
    let program = "def twice(n):\n    return n * 2\ndef f(x):\n    d = twice(x) + 1\n    if d < 3:\n        pass\n    \
                   elif abs(d) > x:\n        print('far', d)\n    return [d] * 99";
    let traced = trace(&Source::parse(program).unwrap(), "len(f(a))", &["a"], &[Argument::Int(4)]);
    let steps: Vec<_> = traced
        .steps
        .iter()
        .map(|step| {
            let values = step.values.iter().map(|(place, value)| format!("{}: {value}", &program[place.clone()]));
            (step.line, step.depth, step.outcome.as_deref().unwrap_or(""), Vec::from_iter(values).join("; "))
        })
        .collect();
    let expected = [
        (4, 0, "9", "x: 4; twice(x): 8; twice(x) + 1: 9"),
        (2, 1, "8", "n: 4; n * 2: 8"),
        (5, 0, "False", "d: 9; d < 3: False"),
        (7, 0, "True", "d: 9; abs(d): 9; x: 4; abs(d) > x: True"),
        (8, 0, "", "d: 9; print('far', d): None"),
    ];
    assert_eq!(steps[..5], expected.map(|(line, depth, outcome, values)| (line, depth, outcome, values.to_owned())));
    assert_eq!((steps.len(), steps[5].2.chars().count()), (6, 60));
    assert_eq!((traced.printed.as_str(), traced.result, traced.is_cut_short), ("far 9\n", Ok("99".into()), false));

    let long = Source::parse("def f():\n    for i in range(9999):\n        x = i\n    return x").unwrap();
    let traced = trace(&long, "f()", &[], &[]);
    assert_eq!((traced.steps.len(), traced.is_cut_short, traced.result), (2_000, true, Ok("9998".into())));
}

#[test]
fn broken_code_is_highlighted() {
    use Highlight::*;
    let text = "def träff(x1, # if\n  return 1.5e-3 + f'a\\'#' or \"open\nclass";
    let found: Vec<_> = highlights(text).into_iter().map(|(place, kind)| (&text[place], kind)).collect();
    let expected = [
        ("def", Keyword),
        ("träff", Definition),
        ("# if", Comment),
        ("return", Keyword),
        ("1.5e-3", Number),
        ("f'a\\'#'", Text),
        ("or", Keyword),
        ("\"open", Text),
        ("class", Keyword),
    ];
    assert_eq!(found, expected);
}

#[test]
fn a_file_is_decoded_to_plain_lines() {
    assert_eq!(decode(b"\xef\xbb\xbfa\r\nb\rc\n").unwrap(), "a\nb\nc\n");
    assert!(decode(b"\xe5").unwrap_err().is("error-not-utf8"));
    for wide in [b"\xff\xfe\xe5\0\r\0\n\0", b"\xfe\xff\0\xe5\0\r\0\n"] {
        assert_eq!(decode(wide).unwrap(), "å\n");
    }
    assert!(decode(b"a\0=\x001\0").unwrap_err().is("error-not-utf8"));
    for pasted in ["if a:\n\u{a0}\u{a0}b", "a = “b”", "a = b – c"] {
        assert!(Source::parse(pasted).unwrap_err().message().text(Default::default()).contains("pasted"), "{pasted}");
    }
    assert!(decode(&vec![b' '; LARGEST_SOURCE + 1]).unwrap_err().is("python-too-long"));
}
