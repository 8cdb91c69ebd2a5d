//! An export as the file that the page hands to the player.

use mastermind_play::storage::export;

shared! {
    pub struct ExportFile {
        pub name: String,
        pub text: String,
        /// A sentence on what the file lacks, if it is partial.
        pub warning: Option<String>,
    }
}

/// Why the tab does not have every stored game.
#[derive(Clone, Copy, Debug)]
pub enum Gap {
    UnreadableStorage,
    DamagedGames(usize),
}

impl ExportFile {
    /// Makes the file. A partial export gets a different name, so that it is not mistaken for a backup later.
    pub(crate) fn new(text: String, gap: Option<Gap>) -> Self {
        let name =
            if gap.is_some() { "mastermind-games-partial.json" } else { "mastermind-games.json" };
        let warning = gap.map(|gap| match gap {
            Gap::UnreadableStorage => "This export is partial: the browser's storage cannot be \
                read, so earlier games may be missing. Export again once it works."
                .into(),
            Gap::DamagedGames(games) => export::partial_warning(games),
        });
        Self { name: name.into(), text, warning }
    }
}
