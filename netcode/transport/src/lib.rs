//! WebRTC links, signalling and web page hosting for Bulwark.
