//! The manual's links.

use std::fs;
use std::path::{Path, PathBuf};

fn has_heading(page: &Path, anchor: &str) -> bool {
    let slug = |heading: &str| heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
    fs::read_to_string(page).unwrap().lines().any(|line| line.starts_with('#') && slug(line) == anchor)
}

#[test]
fn every_link_leads_somewhere_and_the_readme_leads_to_every_page() {
    let files = walkdir::WalkDir::new("docs").into_iter().map(|entry| entry.unwrap().into_path());
    let pages = Vec::from_iter(files.filter(|path| path.extension().is_some_and(|ending| ending == "md")));
    let readme = fs::read_to_string("README.md").unwrap();
    for page in &pages {
        assert!(readme.contains(&page.to_str().unwrap().replace('\\', "/")), "{page:?}");
    }
    for page in pages.into_iter().chain(["./README.md", "./CHANGELOG.md"].map(PathBuf::from)) {
        let text = fs::read_to_string(&page).unwrap();
        for link in text.split("](").skip(1).filter_map(|rest| rest.split(')').next()) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.parent().unwrap().join(file) };
            assert!(target.exists() && (anchor.is_empty() || has_heading(&target, anchor)), "{link} in {page:?}");
        }
    }
}
