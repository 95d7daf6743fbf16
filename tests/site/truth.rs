//! One tap destroys nothing, and every message is true.
