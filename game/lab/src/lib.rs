//! Bulwark's bot protocol, tournaments and data sets.
