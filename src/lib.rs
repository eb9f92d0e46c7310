//! One backtracking template, and the few pieces that solutions on it share.
//!
//! Start with [`backtrack`]. [`board`] and [`queens`] are two models of N-Queens written on it.

#![warn(missing_docs)]

pub mod backtrack;
pub mod board;
pub mod io;
pub mod queens;
