//! Quick checks of what ships. `tests/shipping` does the whole installs.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use crate::support::network::Machine;
use crate::support::peer::Peer;
use crate::support::{BULWARK, succeeded};

#[test]
fn a_binary_serves_the_client_beside_it_or_says_how_to_get_one() {
    let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let binary = folder.path().join("bulwark");
    fs::hard_link(BULWARK, &binary).unwrap();
    let machine = Machine::new();
    let host = || {
        let mut command = machine.command(&binary);
        Peer::spawn(command.args(["host", "--headless", "--seats", "human,remote,easy,easy"]))
    };

    host().wait_for_text("cargo xtask web");

    fs::create_dir(folder.path().join("web")).unwrap();
    fs::write(
        folder.path().join("web/index.html"),
        "<title>Bulwark</title>",
    )
    .unwrap();
    host().wait_for_text("/#join=");
}

#[test]
fn the_package_holds_every_source_and_asset() {
    let lines = |program: &str, args: &str| {
        let mut command = Command::new(program);
        command
            .args(args.split(' '))
            .current_dir(env!("CARGO_MANIFEST_DIR"));
        succeeded(&command.output().unwrap())
    };
    let packaged = lines(
        env!("CARGO"),
        "package --package bulwark --list --allow-dirty --offline",
    );
    let needed = lines("find", "game/app assets -type f");
    assert!(needed.contains("main.rs") && needed.contains(".ttf"));
    for file in needed.lines() {
        assert!(
            packaged.lines().any(|line| line == file),
            "{file} is left out of the package"
        );
    }
}
