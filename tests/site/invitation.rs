//! A site with an invite code.
