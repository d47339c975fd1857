//! Recorded matches: their list, and the viewer.

mod list;
mod timeline;
mod viewer;

pub use list::ReplayList;
pub use viewer::Viewer;
