//! A class that is being marked. None of it is ever stored, since the computer may be shared.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::Notice;
use super::{Attempt, Effect, MyCode, Session, Sheet, Tab};
use crate::document::code::Code;
use crate::document::lesson::Progress;
use crate::export::class;
use crate::job::Job;
use crate::marking::{self, Column, HandIn, MOST_FILES, Marks, Written, without_names};
use crate::text::Lang;
use crate::text::Message;

#[derive(Clone, Debug, PartialEq)]
pub enum ClassCommand {
    /// Asks for files.
    Choose,
    /// A file takes the place of one of the same name.
    Add(Vec<HandIn>),
    /// Returns to the table, or to the commonest mistakes.
    Show {
        common: bool,
    },
    OpenCell(usize, Column),
    OpenCommon(usize),
    /// Gives this answer on the column's page, to see why it cannot be.
    TryAnswer(Column, String),
    SaveTable,
    SaveFeedback,
    Close,
}

#[derive(Clone, Debug, Default)]
pub struct Class {
    files: Vec<HandIn>,
    pub marks: Option<Rc<Marks>>,
    pub shows_common: bool,
    /// A pupil's code, in place of the table.
    pub code: Option<MyCode>,
    marking: Option<Rc<RefCell<Job<Marks>>>>,
    marked: Rc<Cell<usize>>,
}

impl Class {
    pub fn is_open(&self) -> bool {
        !self.files.is_empty()
    }

    /// How many files have been marked, and of how many, until all are.
    pub fn progress(&self) -> Option<[usize; 2]> {
        self.marking.as_ref().map(|_| [self.marked.get(), self.files.len()])
    }

    pub(super) fn work(&mut self) {
        if let Some(marks) = self.marking.as_ref().and_then(|job| job.borrow_mut().advance()) {
            (self.marks, self.marking) = (Some(marks.into()), None);
        }
    }
}

impl Session {
    pub(super) fn apply_to_class(&mut self, command: ClassCommand) -> Result<Option<Effect>, Message> {
        let (lang, save) =
            (self.preferences.lang, |name: &str, bytes| Ok(Some(Effect::Save { name: name.into(), bytes })));
        match (command, self.class.marks.clone()) {
            (ClassCommand::Choose, _) => return Ok(Some(Effect::OpenClass)),
            (ClassCommand::Add(files), _) => self.add_to_class(files)?,
            (ClassCommand::Close, _) => {
                self.class = Class::default();
                self.show_tab(Tab::Lessons);
            }
            (ClassCommand::Show { common }, _) if self.class.is_open() => {
                self.show_tab(Tab::Class);
                (self.class.shows_common, self.class.code) = (common, None);
            }
            (ClassCommand::SaveTable, Some(marks)) => return save("marks.csv", class::csv(&marks, lang)),
            (ClassCommand::SaveFeedback, Some(marks)) => {
                return save("feedback.html", class::page(&marks, lang).into_bytes());
            }
            (ClassCommand::OpenCell(row, column), Some(marks)) => {
                self.class.code = code_in(&marks, row, column, true, lang);
                self.show_sheet(self.class.code.is_none().then_some(Sheet::Answer(row, column)));
            }
            (ClassCommand::OpenCommon(index), Some(marks)) => match marks.common.get(index) {
                Some(common) if let Some(answer) = &common.answer => self.try_answer(&marks, common.column, answer),
                Some(common) => self.class.code = code_in(&marks, common.row, common.column, false, lang),
                None => {}
            },
            (ClassCommand::TryAnswer(column, answer), Some(marks)) => self.try_answer(&marks, column, &answer),
            _ => {}
        }
        Ok(None)
    }

    /// A lesson among the new files may mark the old ones, so all are marked again.
    fn add_to_class(&mut self, new: Vec<HandIn>) -> Result<(), Message> {
        let kept = self.class.files.iter().filter(|old| new.iter().all(|file| file.name != old.name));
        let files = Vec::from_iter(kept.chain(&new).cloned());
        match files.len() {
            0 => return Err(Message::new("error-class-empty")),
            count if count > MOST_FILES => return Err(Message::new("error-class-too-large").with("most", MOST_FILES)),
            _ => self.show_tab(Tab::Class),
        }
        let is_replaced = |old: &&HandIn| new.iter().any(|file| file.name == old.name && file.bytes != old.bytes);
        let replaced = Vec::from_iter(self.class.files.iter().filter(is_replaced).map(|old| old.name.as_str()).take(5));
        if !replaced.is_empty() {
            self.notify(Notice::Done(Message::new("class-replaced").with("files", replaced.join(", "))));
        }
        let (done, own_lessons) = (Rc::new(Cell::new(0)), Vec::from_iter(self.course.own_lessons().cloned()));
        let (to_mark, count) = (files.clone(), done.clone());
        let job = Job::new(async move { marking::mark(&to_mark, own_lessons, |done| count.set(done)).await });
        self.class = Class { files, marking: Some(Rc::new(job.into())), marked: done, ..Class::default() };
        Ok(())
    }

    /// It is not counted as the teacher's answer.
    fn try_answer(&mut self, marks: &Marks, column: Column, answer: &str) {
        let Some((lesson, page)) = marks.page(column) else { return };
        let mut attempt = Attempt::new(lesson.clone(), page, None);
        if let Some(answer) = attempt.open_task().and_then(|task| task.read_answer(answer)) {
            attempt.type_in(&answer, self.preferences.lang);
            attempt.answer(&answer, &mut Progress::default());
        }
        self.course.take_up(attempt);
        self.show_tab(Tab::Lessons);
    }
}

/// The code in a cell, under its pupil's name or else with every name taken out.
fn code_in(marks: &Marks, row: usize, column: Column, is_named: bool, lang: Lang) -> Option<MyCode> {
    let row = marks.rows.get(row)?;
    let cell = row.cells.get(&column)?;
    let shown = |source: &str| if is_named { source.to_owned() } else { without_names(source) };
    let mut my_code = match cell.code.as_ref()? {
        Written::File(code) => {
            let test = cell.report.as_ref().map(|report| report.test);
            MyCode::new(Code { source: shown(&code.source).into(), test, ..code.clone() })
        }
        Written::Pages(pages) => {
            let (lesson, page) = marks.page(column)?;
            let mut my_code = MyCode::for_page(lesson, page);
            my_code.take_pages(pages.iter().map(|code| code.as_deref().map(shown)).collect());
            my_code
        }
    };
    let place = marks.full_name(column, lang);
    my_code.code.file = if is_named { format!("{} • {place}", row.name) } else { place };
    Some(my_code)
}
