//! The real app on a port of its own, and visitors who use it as a browser without scripts would.

mod browser;
mod page;
mod site;

pub use browser::Browser;
pub use page::Page;
pub use site::Site;
