//! Tests of the whole product: real processes, real WebRTC, a real window.

mod campaign;
mod daily;
mod lab;
mod log;
mod nothing_lost;
mod offline;
mod online;
mod profile;
mod replay_viewer;
mod shipping;
mod structure;
mod support;
mod tron;
mod window;
