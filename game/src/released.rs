//! Names and paths that were released and have since moved. Programs that use them keep working.

pub use crate::base::resources;
pub use crate::tools::{check, gizmos};

pub mod activity {
    pub use crate::modes::{
        CENTER_SCENE, Center, CenterOptions as Visit, Context, Exercise, Lobby,
        LocalMatch as Contest, MATCH_SCENE, MatchOptions as Plan, Mode as Activity, Next, Practice,
        SavedMatches as Library, Viewer,
    };
    pub use crate::tools::{
        CloseUp, ContactKind as Sight, PoseOptions as Sitting, PoseStudio as Studio,
    };
}

pub mod camera {
    pub use crate::base::Lens;
    pub use crate::court::{Subject, View, Views};
}

pub mod online {
    pub use crate::modes::online::{
        Connecting as Calling, HostOptions, OnlineOptions as Outing, Route, dedicated_offer,
    };
}

pub mod replay {
    pub use crate::court::saved_matches::save;
}
