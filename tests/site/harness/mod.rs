//! The real app on a port of its own, and visitors who use it as a browser without scripts would.

mod browser;
mod open_page;
mod page;
mod site;

pub use browser::Browser;
pub use open_page::OpenPage;
pub use page::Page;
pub use site::Site;
