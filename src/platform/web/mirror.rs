//! eframe drops the accessibility tree on the web, so its words are copied into elements of the page.

use std::collections::HashMap;

use eframe::egui::accesskit::{Live, Node, NodeId, Role, Toggled, TreeUpdate};

use super::host;
use crate::text::Lang;

pub fn mirror(update: &TreeUpdate, lang: Lang) {
    let nodes: HashMap<NodeId, &Node> = update.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let (mut figures, mut replies, mut notices, mut prose) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    let mut unread: Vec<_> = update.tree.iter().map(|tree| tree.root).collect();
    while let Some(node) = unread.pop().and_then(|id| nodes.get(&id)) {
        unread.extend(node.children().iter().rev());
        let region = match (node.role(), node.live()) {
            (Role::Image, _) => &mut figures,
            (_, Some(Live::Polite)) => &mut replies,
            (_, Some(Live::Assertive)) => &mut notices,
            (Role::Label | Role::Heading | Role::Code, _) => &mut prose,
            _ => continue,
        };
        region.push(words(node, lang));
    }
    let focus = nodes.get(&update.focus).map(|node| words(node, lang)).unwrap_or_default();
    host::mirror(lang.code(), &figures.join(" "), &replies.join(" "), &focus, &notices.join(" "), prose);
}

fn words(node: &Node, lang: Lang) -> String {
    let state = (node.toggled() == Some(Toggled::True)).then(|| lang.format("spoken-on", &[]));
    [node.label(), node.value(), state.as_deref()].into_iter().flatten().collect::<Vec<_>>().join(", ")
}
