//! A page as AccessKit's tree, and AccessKit's requests as ours.

use accesskit::{
    Action, ActionData, ActionRequest, Affine, Live, Node, NodeId, Rect, Role as Kind, TreeId,
    TreeInfo, TreeUpdate,
};

use crate::reader::{Item, Page, Request, Role};

const ROOT: NodeId = NodeId(0);
/// Added to a field's id, for the node that holds its text.
const TEXT_RUN: u64 = 1 << 32;

pub fn of(page: &Page) -> TreeUpdate {
    let mut root = Node::new(Kind::Window);
    root.set_label("Bulwark");
    root.set_language(page.language.as_str());
    root.set_transform(Affine::scale(page.density.into()));
    let mut nodes = Vec::new();
    for item in &page.items {
        let (id, mut node) = (NodeId(item.id.into()), node(item));
        if item.role == Role::Field {
            node.push_child(NodeId(id.0 + TEXT_RUN));
            nodes.push((NodeId(id.0 + TEXT_RUN), text_run(&item.value)));
        }
        root.push_child(id);
        nodes.push((id, node));
    }
    nodes.push((ROOT, root));
    TreeUpdate {
        nodes,
        tree: Some(TreeInfo::new(ROOT)),
        tree_id: TreeId::ROOT,
        focus: page.focus.map_or(ROOT, |id| NodeId(id.into())),
    }
}

fn node(item: &Item) -> Node {
    let mut node = Node::new(match item.role {
        Role::Heading => Kind::Heading,
        Role::Text | Role::News => Kind::Label,
        Role::Button | Role::Disabled => Kind::Button,
        Role::Switch { .. } => Kind::Switch,
        Role::Choice { .. } => Kind::ComboBox,
        Role::Slider { .. } => Kind::Slider,
        Role::Field => Kind::TextInput,
    });
    let [x, y, width, height] = item.rect.map(f64::from);
    node.set_bounds(Rect::new(x, y, x + width, y + height));
    node.set_label(item.name.as_str());
    if !item.hint.is_empty() {
        node.set_description(item.hint.as_str());
    }
    let actions: &[Action] = match item.role {
        Role::Choice { .. } => &[Action::Click, Action::Increment, Action::Decrement],
        Role::Slider { .. } => &[Action::SetValue, Action::Increment, Action::Decrement],
        Role::Field => &[Action::Click, Action::SetValue],
        Role::Button | Role::Switch { .. } => &[Action::Click],
        Role::Heading | Role::Text | Role::News | Role::Disabled => &[],
    };
    for action in actions {
        node.add_action(*action);
    }
    if item.role.takes_focus() {
        node.add_action(Action::Focus);
    }
    add_value(&mut node, item);
    node
}

fn add_value(
    node: &mut Node,
    Item {
        role, name, value, ..
    }: &Item,
) {
    match *role {
        Role::Button => {}
        Role::Heading => node.set_level(0),
        Role::Text => node.set_value(name.as_str()),
        Role::News => {
            node.set_value(name.as_str());
            node.set_live(Live::Polite);
        }
        Role::Disabled => node.set_disabled(),
        Role::Switch { on } => node.set_toggled(on.into()),
        // AT-SPI has no place for a value that is neither a number nor editable.
        Role::Choice { .. } if cfg!(target_os = "linux") => {
            node.set_label(format!("{name}: {value}"));
        }
        Role::Choice { .. } | Role::Field => node.set_value(value.as_str()),
        Role::Slider { now, min, max } => {
            node.set_numeric_value(now.into());
            node.set_min_numeric_value(min.into());
            node.set_max_numeric_value(max.into());
        }
    }
}

fn text_run(text: &str) -> Node {
    let mut run = Node::new(Kind::TextRun);
    let lengths: Vec<_> = text.chars().map(|letter| letter.len_utf8() as u8).collect();
    run.set_value(text);
    run.set_character_lengths(lengths);
    run
}

pub fn request(asked: ActionRequest) -> Option<(u32, Request)> {
    let request = match (asked.action, asked.data) {
        (Action::Focus | Action::ScrollIntoView, _) => Request::Focus,
        (Action::Click, _) => Request::Press,
        (Action::Increment, _) => Request::Step(1),
        (Action::Decrement, _) => Request::Step(-1),
        (Action::SetValue, Some(ActionData::NumericValue(to))) => Request::SetNumber(to as f32),
        (Action::SetValue, Some(ActionData::Value(to))) => Request::SetText(to.into()),
        _ => return None,
    };
    Some((asked.target_node.0.try_into().ok()?, request))
}
