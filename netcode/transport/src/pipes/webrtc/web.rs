//! What a channel needs from a browser.
//!
//! matchbox keeps its `RTCPeerConnection` to itself, never closes it, and holds back its
//! description until every STUN server has answered or timed out. So the connection is caught as
//! it is constructed, and both are put right from outside.

use std::cell::Cell;

use futures::{FutureExt, channel::mpsc, future};
use js_sys::{Array, Function, JSON, Object, Proxy, Reflect};
use matchbox_socket::{MessageLoopFuture, PeerSignal};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{RtcPeerConnection, RtcPeerConnectionIceEvent};

thread_local! {
    static IS_WATCHING: bool = watch_constructor().is_ok();
    static JUST_CONSTRUCTED: Cell<Option<RtcPeerConnection>> = const { Cell::new(None) };
}

/// Runs a matchbox socket to its end, and puts each of its candidates into `signals` when found.
pub(super) async fn run(
    mut message_loop: MessageLoopFuture,
    signals: mpsc::UnboundedSender<PeerSignal>,
) -> Result<(), String> {
    if !IS_WATCHING.with(|is_watching| *is_watching) {
        return Err("WebRTC is turned off in this browser".to_owned());
    }
    let mut adopted = None;
    let _ = future::poll_fn(|context| {
        JUST_CONSTRUCTED.take();
        let poll = message_loop.poll_unpin(context);
        if let Some(connection) = JUST_CONSTRUCTED.take() {
            adopted.replace(Adopted::new(connection, signals.clone()));
        }
        poll
    })
    .await;
    Ok(())
}

fn watch_constructor() -> Result<(), JsValue> {
    // matchbox would panic where a policy makes this throw.
    RtcPeerConnection::new()?.close();
    let (global, name) = (js_sys::global(), "RTCPeerConnection".into());
    let constructor: Function = Reflect::get(&global, &name)?.dyn_into()?;
    let construct = Closure::<dyn Fn(Function, Array) -> Result<JsValue, JsValue>>::new(
        |constructor: Function, arguments: Array| {
            let connection = Reflect::construct(&constructor, &arguments)?;
            JUST_CONSTRUCTED.set(Some(connection.clone().unchecked_into()));
            Ok(connection)
        },
    );
    let traps = object_with("construct", &construct.into_js_value());
    Reflect::set(&global, &name, &Proxy::new(&constructor, &traps)).map(drop)
}

fn object_with(key: &str, value: &JsValue) -> Object {
    let object = Object::new();
    let _ = Reflect::set(&object, &key.into(), value);
    object
}

/// A connection that trickles its candidates, and is closed when this is dropped.
struct Adopted {
    connection: RtcPeerConnection,
    on_candidate: Closure<dyn Fn(RtcPeerConnectionIceEvent)>,
}

impl Adopted {
    fn new(connection: RtcPeerConnection, signals: mpsc::UnboundedSender<PeerSignal>) -> Self {
        // matchbox reads this to decide whether to wait.
        let complete = object_with("value", &"complete".into());
        let _ = Reflect::define_property(&connection, &"iceGatheringState".into(), &complete);
        let on_candidate = Closure::<dyn Fn(_)>::new(move |event: RtcPeerConnectionIceEvent| {
            if let Some(Ok(json)) = event.candidate().map(|found| JSON::stringify(&found)) {
                let _ = signals.unbounded_send(PeerSignal::IceCandidate(json.into()));
            }
        });
        let listener = on_candidate.as_ref().unchecked_ref();
        let _ = connection.add_event_listener_with_callback("icecandidate", listener);
        Self {
            connection,
            on_candidate,
        }
    }
}

impl Drop for Adopted {
    fn drop(&mut self) {
        let listener = self.on_candidate.as_ref().unchecked_ref();
        let _ = (self.connection).remove_event_listener_with_callback("icecandidate", listener);
        self.connection.set_onicecandidate(None);
        self.connection.close();
    }
}
