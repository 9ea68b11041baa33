//! The words that Bulwark shows its players, in each language.
