//! Recorded matches: their list, and the viewer.

mod bar;
mod coach;
mod list;
mod summary;
mod timeline;
mod viewer;

pub use list::ReplayList;
pub use viewer::Viewer;
