//! The arena editor: an arena is made, tried, saved and shared, and nothing is lost on the way.

use bulwark_sim::{PieceKind, Plan};

use super::{close, open, slow_home};
use crate::support::Home;
use crate::support::display::Window;

/// The plans in a home's folder, in the order of their files' names.
fn saved(home: &Home) -> Vec<Plan> {
    let files = std::fs::read_dir(home.path("arenas")).into_iter().flatten();
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.sort();
    let texts = paths.into_iter().flat_map(std::fs::read_to_string);
    texts.flat_map(|text| Plan::from_toml(&text)).collect()
}

/// The pixel at a point of the arena, as xdotool takes it.
fn pixel(window: &Window, [x, y]: [i32; 2]) -> String {
    let [left, top, side, _] = window.widget("editor-canvas").rect;
    format!(
        "{} {}",
        left + (x + 30) * side / 1060,
        top + (y + 30) * side / 1060
    )
}

#[test]
fn an_arena_is_made_by_mouse_and_keys_then_tried_and_saved() {
    let home = slow_home("");
    let window = open(&home, "");
    window.click("title-editor");
    window.click("shelf-new");
    window.click("editor-add-stone");
    window.wait_for_text("Click or tap where it goes");
    window.xdotool(&format!("mousemove {} click 1", pixel(&window, [200, 200])));
    window.wait_for_text("Stone 1 comes too near to a castle");
    window.wait_for("no way to try it", |outline| {
        (!outline.has("editor-try")).then_some(())
    });
    window.press("ctrl+z");
    window.wait_for_text("Choose a piece above");

    window.click("editor-add-portal");
    window.wait_for_text("Click or tap where it goes");
    window.press("Down Down Left Return");
    window.wait_for_text("It plays well");
    window.click("editor-try");
    window.wait_for_text("menu button");
    window.press("Escape");
    window.click("Leave match");
    window.click("question-risky");

    window.click("common-back");
    window.wait_for_text("Leave without saving?");
    window.click("question-safe");
    window.click("common-save");
    window.wait_for_text("is among your arenas");
    let [plan] = &saved(&home)[..] else {
        panic!("{:?}", saved(&home))
    };
    let pieces: Vec<_> = plan
        .pieces
        .iter()
        .map(|piece| (piece.kind, piece.at))
        .collect();
    assert_eq!(
        (plan.name.as_str(), pieces),
        ("My arena", vec![(PieceKind::Portal, [490, 220])])
    );
    window.click("editor-share");
    window.wait_for_text(&plan.code().unwrap());
    close(window);
    assert_eq!(saved(&home).len(), 1);
}

#[test]
#[ignore = "run by tests/shipping"]
fn a_code_opens_and_neither_another_window_nor_closing_this_one_loses_work() {
    let (home, damaged) = (slow_home(""), "version = 1\nname = ");
    let theirs = Plan {
        name: "Gift".into(),
        .."mill".parse().unwrap()
    };
    std::fs::create_dir(home.path("arenas")).unwrap();
    home.write("arenas/damaged.toml", damaged);
    let window = open(&home, "");
    window.click("title-editor");
    window.wait_for_text("damaged.toml is left as it is");
    window.click("shelf-code");
    window.type_text(&format!(
        "https://example.org/#arena={}\n",
        theirs.code().unwrap()
    ));
    window.click("common-save");
    window.wait_for_text("“Gift” is among your arenas");
    assert_eq!(saved(&home), std::slice::from_ref(&theirs));

    let changed_elsewhere = Plan {
        runes: true,
        ..theirs
    };
    home.write("arenas/gift-1.toml", changed_elsewhere.to_toml());
    window.click("editor-remove");
    window.click("common-save");
    window.wait_for_text("“Gift 2” is among your arenas");
    window.click("editor-add-fire");
    window.wait_for_text("Fire 1");
    close(window);

    let plans = saved(&home);
    assert!(
        plans.len() == 3 && plans.contains(&changed_elsewhere),
        "{plans:?}"
    );
    assert!(plans.iter().any(|plan| {
        plan.pieces
            .iter()
            .any(|piece| piece.kind == PieceKind::Fire)
    }));
    assert_eq!(
        std::fs::read_to_string(home.path("arenas/damaged.toml")).unwrap(),
        damaged
    );
}
