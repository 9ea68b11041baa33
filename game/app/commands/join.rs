#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> anyhow::Result<()> {
    anyhow::bail!("not built yet")
}

#[derive(clap::Args)]
pub struct WatchArgs {}

pub fn watch(_: WatchArgs) -> anyhow::Result<()> {
    anyhow::bail!("not built yet")
}
