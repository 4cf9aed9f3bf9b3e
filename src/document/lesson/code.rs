//! A task that asks for Python, and how the code of one page is carried to the next.

use std::sync::Arc;

use super::given::LONGEST_ANSWER;
use super::{Kind, Lesson};
use crate::document::code::read_source;
use crate::document::reader::{Problem, Read, Table, Value};
use crate::judge::Report;
use crate::judge::listed::{self, Exercise, Standard};
use crate::python;
use crate::rule::program::Test;
use crate::text::Message;

const MOST_CALLS: usize = 40;

/// The game that a building course leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Game {
    Flappy,
    Pong,
}

impl Game {
    pub const ALL: [Self; 2] = [Self::Flappy, Self::Pong];

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// Each piece of code is empty, or ends with its line.
#[derive(Clone, Debug, PartialEq)]
pub struct CodeTask {
    /// Runs before the pupil's code.
    pub given: String,
    pub stub: String,
    pub solution: String,
    pub standard: Standard,
}

/// What the code pages so far leave to the next.
#[derive(Default)]
pub(super) struct Earlier {
    /// The pupil's code where it passes, and else the solution.
    code: String,
    /// The same with nothing but solutions.
    solutions: String,
    /// Runs before `code`, for the sake of a solution in it.
    lent: String,
}

impl Earlier {
    /// What a solution may lean on, and `code` may lack.
    fn behind(&self) -> &str {
        if self.code == self.solutions { "" } else { &self.solutions }
    }

    fn add(&mut self, task: &CodeTask, passing: Option<&str>) {
        if passing.is_none() {
            self.lent = self.behind().to_owned();
        }
        self.code.extend([&task.given, passing.unwrap_or(&task.solution), "\n"]);
        self.solutions.extend([&task.given, &task.solution, "\n"]);
    }
}

impl CodeTask {
    pub(super) fn read(table: &Table) -> Read<Self> {
        let standard = match (table.get("test"), table.get("calls"), table.get("tests")) {
            (Some(_), Some(_), _) => return Err(table.clash("test", "calls")),
            (None, Some(_), Some(_)) => return Err(table.clash("calls", "tests")),
            (None, None, _) => return Err(table.problem(&[], Message::new("error-code-needs-judge"))),
            (None, Some(calls), None) => Standard::Calls(read_calls(calls)?),
            (Some(test), None, cases) => {
                let cases = cases.map(Value::text).transpose()?.unwrap_or_default();
                let cases = cases.split([' ', ',', '\n']).filter(|name| !name.is_empty()).map(str::to_lowercase);
                Standard::Test(test.choice(&Test::ALL, Test::name)?, cases.collect())
            }
        };
        Ok(Self {
            given: table.optional("given", read_code)?.unwrap_or_default(),
            stub: read_code(table.require("stub")?)?,
            solution: read_code(table.require("solution")?)?,
            standard,
        })
    }

    /// Absent if it is judged on listed calls.
    pub fn test(&self) -> Option<Test> {
        if let Standard::Test(test, _) = self.standard { Some(test) } else { None }
    }

    fn after(&self, earlier: &Earlier) -> Exercise {
        let scope = [&earlier.lent, &earlier.code, &self.given].map(String::as_str).concat();
        let solution = [earlier.behind(), &earlier.code, &self.given, &self.solution].concat();
        Exercise { scope, solution, standard: self.standard.clone() }
    }

    pub(super) fn check_later(&self, table: &Table, earlier: &mut Earlier) {
        let (task, exercise) = (self.clone(), self.after(earlier));
        let lines = ["given", "tests", "solution", "stub"].map(|key| table.get(key).and_then(Value::line));
        table.check_later(async move { task.check(exercise, lines).await.map(|()| Vec::new()) });
        earlier.add(self, None);
    }

    /// Refuses a solution that does not pass, and a stub that does, on the line of the key at fault.
    async fn check(&self, exercise: Exercise, [given, tests, solution, stub]: [Option<usize>; 4]) -> Read<()> {
        let refuse = |line, cause| Err(Problem { line, cause });
        if let Err(error) = python::Source::parse(&self.given) {
            return refuse(given, error.message());
        }
        let report = exercise.judge(&self.solution).await;
        if let Standard::Test(_, wanted) = &self.standard
            && let Some(unknown) = wanted.iter().find(|name| report.cases.iter().all(|case| case.name != **name))
        {
            let all = Exercise { standard: Standard::Test(report.test, Vec::new()), ..exercise.clone() };
            let cases = all.judge(&self.solution).await.cases;
            if !cases.is_empty() {
                let names = cases.iter().map(|case| case.name);
                return refuse(tests, Message::unknown_name("error-unknown-name", unknown, names));
            }
        }
        if !report.finding.passes() {
            return refuse(solution, Message::new("error-solution-fails").because(report.about));
        }
        if exercise.judge(&self.stub).await.finding.passes() {
            return refuse(stub, Message::new("error-stub-passes"));
        }
        Ok(())
    }
}

fn read_calls(value: Value) -> Read<Vec<String>> {
    let calls = super::read::limited(value, MOST_CALLS)?;
    if calls.is_empty() {
        return Err(value.problem(Message::new("error-code-needs-judge")));
    }
    calls.into_iter().map(|call| Ok(call.text()?.trim().to_owned())).collect()
}

fn read_code(value: Value) -> Read<String> {
    let code = read_source(value)?;
    if code.len() >= LONGEST_ANSWER {
        return Err(value.problem(Message::new("error-text-too-long").with("most", LONGEST_ANSWER)));
    }
    Ok(listed::ended(code.trim_start_matches('\n')))
}

/// In all of these, `code_of_each_page` goes by the page's index, and may be shorter than the lesson.
impl Lesson {
    pub fn code_task(&self, page: usize) -> Option<&CodeTask> {
        if let Kind::Code(task) = &self.pages.get(page)?.task.as_ref()?.kind { Some(task) } else { None }
    }

    /// Each with its page.
    pub fn code_tasks(&self) -> impl Iterator<Item = (usize, &CodeTask)> {
        (0..self.pages.len()).filter_map(|page| Some((page, self.code_task(page)?)))
    }

    /// The reports on the code pages before `end`, and what those leave in scope.
    async fn work_through(&self, code_of_each_page: &[Option<String>], end: usize) -> (Vec<Option<Report>>, Earlier) {
        let (mut reports, mut earlier) = (vec![None; self.pages.len()], Earlier::default());
        for (page, task) in self.code_tasks().take_while(|(page, _)| *page < end) {
            let (exercise, code) = (task.after(&earlier), written_on(code_of_each_page, page));
            if let Some(code) = code {
                reports[page] = Some(exercise.judge(code).await);
            }
            let passes = reports[page].as_ref().is_some_and(|report: &Report| report.finding.passes());
            earlier.add(task, code.filter(|_| passes));
        }
        (reports, earlier)
    }

    /// What the code of this page is held against, if it is a code page.
    pub async fn exercise(&self, page: usize, code_of_each_page: &[Option<String>]) -> Option<Exercise> {
        Some(self.code_task(page)?.after(&self.work_through(code_of_each_page, page).await.1))
    }

    /// Lines count from the first of the page's own code. The finding is `Missing` if the page has none.
    pub async fn judge_code(lesson: Arc<Self>, page: usize, code_of_each_page: Vec<Option<String>>) -> Report {
        match lesson.exercise(page, &code_of_each_page).await {
            Some(exercise) => exercise.judge(written_on(&code_of_each_page, page).unwrap_or_default()).await,
            None => listed::unwritten(Test::default()),
        }
    }

    /// The same for every page that has code, at the cost of judging each once.
    pub async fn judge_all_code(lesson: Arc<Self>, code_of_each_page: Vec<Option<String>>) -> Vec<Option<Report>> {
        lesson.work_through(&code_of_each_page, lesson.pages.len()).await.0
    }

    /// One readable program: what is given, and then the code of the pages up to and including this one. A page without
    /// code has its stub. A function that a later page writes again is there once, in its later form.
    pub fn program(&self, code_of_each_page: &[Option<String>], up_to_page: usize) -> String {
        let tasks = Vec::from_iter(self.code_tasks().take_while(|(page, _)| *page <= up_to_page));
        let own = tasks.iter().map(|(page, task)| written_on(code_of_each_page, *page).unwrap_or(&task.stub));
        let (given, own) = (Vec::from_iter(tasks.iter().map(|(_, task)| task.given.as_str())), Vec::from_iter(own));
        super::joining::joined(&given, &own)
    }
}

fn written_on(code_of_each_page: &[Option<String>], page: usize) -> Option<&str> {
    code_of_each_page.get(page)?.as_deref()
}
