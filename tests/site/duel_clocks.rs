//! Nobody loses a duel to a clock that they could not see or answer.
