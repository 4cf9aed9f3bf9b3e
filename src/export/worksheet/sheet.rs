//! One version's problems, or its key, as markup.

use super::{Chapter, Problem};
use crate::export::page::Page;
use crate::proof::{Step, yes_or_no};
use crate::say;

pub struct Sheet<'a> {
    pub page: &'a mut Page,
    pub letter: char,
    pub seed: u32,
    pub is_key: bool,
}

impl Sheet<'_> {
    pub(super) fn write(mut self, chapters: &[Chapter]) -> String {
        let (mut body, mut number) = (self.header(), 0);
        for (topic, problems) in chapters {
            // The heading goes inside the first problem, so that no page ends with it.
            let mut opening = format!("<h2>{}</h2>", self.page.prose(&topic.title(self.page.lang)));
            if !self.is_key {
                opening += &format!("<p>{}</p>", self.say(&format!("topic-{}-hint", topic.name())));
            }
            for problem in problems {
                number += 1;
                body +=
                    &format!("<article>{}{}</article>\n", std::mem::take(&mut opening), self.problem(number, problem));
            }
        }
        format!("<section class=\"{}\">\n{body}</section>\n", if self.is_key { "key" } else { "problems" })
    }

    fn say(&mut self, key: &str) -> String {
        self.page.prose(&say!(self.page.lang, key))
    }

    fn header(&mut self) -> String {
        let title = self.say(if self.is_key { "worksheet-key" } else { "worksheet-title" });
        let version =
            self.page.prose(&say!(self.page.lang, "worksheet-version", letter = self.letter, seed = self.seed));
        let mut header = format!(r#"<div class="row"><h1>{title}</h1><span>{version}</span></div>"#);
        if !self.is_key {
            let blanks = ["worksheet-name", "worksheet-class", "worksheet-date"]
                .map(|key| format!(r#"<span class="blank">{}</span>"#, self.say(key)));
            header += &format!(r#"<div class="row">{}</div>"#, blanks.concat());
        }
        format!("<header>{header}</header>\n")
    }

    /// Its number holds the version's letter, so that a loose page can be told apart.
    fn problem(&mut self, number: usize, problem: &Problem) -> String {
        let (lead, figure) = match self.is_key {
            true => (&problem.answer, &problem.worked_figure),
            false => (&problem.question, &problem.figure),
        };
        let mut text =
            format!(r#"<p class="lead"><b>{}{number}.</b><span>{}</span></p>"#, self.letter, self.page.prose(lead));
        text += &self.table(&problem.table);
        if self.is_key && !problem.steps.is_empty() {
            text += &format!("<ol>{}</ol>", problem.steps.iter().map(|step| self.step(step)).collect::<String>());
        }
        let description = say!(self.page.lang, "worksheet-figure", number = format!("{}{number}", self.letter));
        format!(r#"<div class="problem"><div>{text}</div>{}</div>"#, self.page.figure(figure, &description))
    }

    fn step(&mut self, step: &Step) -> String {
        let mut item = self.page.prose(&step.title);
        if let Some(answer) = step.answer {
            item += &format!(r#" <b class="answer">{}</b>"#, self.page.prose(&yes_or_no(answer, self.page.lang)));
        }
        for working in &step.working {
            let [letters, mut numbers] = [&working.letters, &working.numbers].map(|formula| self.page.prose(formula));
            if !letters.is_empty() && !numbers.is_empty() {
                numbers = format!(r#"<span class="here">{}</span>{numbers}"#, self.say("here"));
            }
            item += &format!(r#"<div class="working">{letters}<span>{numbers}</span></div>"#);
        }
        format!("<li>{item}</li>")
    }

    fn table(&mut self, rows: &[[String; 5]]) -> String {
        if rows.is_empty() {
            return String::new();
        }
        let mut table = String::new();
        for (row, cells) in rows.iter().enumerate() {
            let tag = if row == 0 { "th" } else { "td" };
            table += "<tr>";
            for (column, cell) in cells.iter().enumerate() {
                let is_shown = self.is_key || row < 2 || column == 0;
                table += &format!("<{tag}>{}</{tag}>", self.page.prose(if is_shown { cell } else { "" }));
            }
            table += "</tr>";
        }
        format!("<table>{table}</table>")
    }
}
