#[derive(clap::Subcommand)]
pub enum Command {
    Tournament,
}

pub fn run(_: Command) -> anyhow::Result<()> {
    anyhow::bail!("not built yet")
}
