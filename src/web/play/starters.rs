//! Pictures to start a drawing from. Each fits the grid.

use strum::{IntoStaticStr, VariantArray};

use crate::variants::named;

#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Starter {
    Heart,
    Sheep,
    Tree,
    Fish,
}
named!(Starter);

impl Starter {
    pub fn drawing(self) -> &'static str {
        match self {
            Self::Heart => ".33...33.\n3553.3553\n355535553\n355555553\n.3555553.\n..35553..\n...353...\n....3....\n",
            Self::Sheep => "......33.\n.33333553\n355555553\n3555553..\n3555553..\n.33333...\n.3...3...\n.3...3...\n",
            Self::Tree => {
                "....3....\n...353...\n..35553..\n...555...\n..35553..\n.3555553.\n335555533\n....5....\n....5....\n"
            }
            Self::Fish => "...33....\n.35553..3\n3.5555353\n355555553\n355555353\n.35553..3\n...33....\n",
        }
    }
}
