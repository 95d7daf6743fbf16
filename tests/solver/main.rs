//! The solver and what rests on it, checked against brute force and by playing every line through `Game`.

mod advice;
mod blame;
mod boards;
mod brute_force;
mod course;
mod reviews;
mod shuffles;
mod undo;
mod verdicts;
