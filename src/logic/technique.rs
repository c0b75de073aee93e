//! The names of the techniques.

use crate::names::named_enum;

named_enum! {
    /// A way to place a digit or rule one out, simplest first.
    #[allow(missing_docs)]
    #[non_exhaustive]
    pub enum Technique as "technique" {
        FullHouse = "full-house",
        HiddenSingle = "hidden-single",
        NakedSingle = "naked-single",
        Pointing = "pointing",
        Claiming = "claiming",
        NakedPair = "naked-pair",
        HiddenPair = "hidden-pair",
        NakedTriple = "naked-triple",
        HiddenTriple = "hidden-triple",
        XWing = "x-wing",
        XyWing = "xy-wing",
        XyzWing = "xyz-wing",
        Swordfish = "swordfish",
        NakedQuad = "naked-quad",
        HiddenQuad = "hidden-quad",
        Jellyfish = "jellyfish",
        Skyscraper = "skyscraper",
        TwoStringKite = "two-string-kite",
        WWing = "w-wing",
        UniqueRectangle = "unique-rectangle",
        XyRing = "xy-ring",
    }
}
