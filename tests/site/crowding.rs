//! One visitor, or a crowd, cannot spoil the site for the rest.
