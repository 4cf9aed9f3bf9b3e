//! The code on a lesson's page, which is judged with that of the earlier pages in scope.

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

use super::MyCode;
use crate::document::code::Code;
use crate::document::lesson::Lesson;
use crate::judge::Report;
use crate::judge::listed::{self, Exercise};

#[derive(Debug)]
pub struct CodePage {
    pub lesson: Arc<Lesson>,
    pub index: usize,
    earlier: Vec<Option<String>>,
    /// The earlier pages are judged once, and not at each key.
    exercise: OnceCell<Option<Exercise>>,
}

impl CodePage {
    /// Absent until the code has first been judged.
    pub fn exercise(&self) -> Option<&Exercise> {
        self.exercise.get()?.as_ref()
    }

    pub(super) async fn judge(&self, code: &str) -> Report {
        if self.exercise.get().is_none() {
            _ = self.exercise.set(self.lesson.exercise(self.index, &self.earlier).await);
        }
        match self.exercise() {
            Some(exercise) => exercise.judge(code).await,
            None => listed::unwritten(Default::default()),
        }
    }

    fn stub(&self) -> &str {
        self.lesson.code_task(self.index).map_or("", |task| &task.stub)
    }
}

impl MyCode {
    pub(in crate::session) fn for_page(lesson: &Arc<Lesson>, index: usize) -> Self {
        let page = CodePage { lesson: lesson.clone(), index, earlier: Vec::new(), exercise: OnceCell::new() };
        let test = lesson.code_task(index).and_then(|task| task.test());
        let code = Code { source: page.stub().into(), test, ..Code::default() };
        Self { page: Some(page.into()), ..Self::new(code) }
    }

    /// Takes its own text, and that of the earlier pages, from the code of each page.
    pub(in crate::session) fn take_pages(&mut self, mut code: Vec<Option<String>>) {
        let Some(page) = self.page.clone() else { return };
        let source = code.get(page.index).and_then(Option::as_deref).unwrap_or(page.stub()).into();
        code.truncate(page.index);
        if code != page.earlier {
            let (lesson, index) = (page.lesson.clone(), page.index);
            self.page = Some(Rc::new(CodePage { lesson, index, earlier: code, exercise: OnceCell::new() }));
            self.is_stale = true;
        }
        if source != self.code.source {
            self.change(Code { source, ..self.code.clone() });
        }
    }

    /// Whether nobody has written any of it.
    pub fn is_untouched(&self) -> bool {
        self.page.as_ref().map_or_else(|| self.code.is_blank(), |page| *self.code.source == *page.stub())
    }

    /// All that runs, with the teacher's solution for an earlier page that does not pass. It is not for showing.
    pub fn whole_program(&self) -> Option<String> {
        match &self.page {
            Some(page) => Some(page.exercise()?.program(&self.code.source)),
            None => Some(self.code.source.to_string()),
        }
    }
}
