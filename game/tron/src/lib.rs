//! Tron, a learner that strikes out its mistakes, and the 4x4 duel it plays.
