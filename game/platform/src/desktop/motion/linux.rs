//! The wish for less motion, from the desktop portal's settings.

use std::collections::HashMap;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use futures_lite::StreamExt;
use zbus::zvariant::{OwnedValue, Value};
use zbus::{Connection, Proxy};

use crate::target::dbus;

/// The standard setting, then those that GNOME and KDE had before it.
const SETTINGS: [(&str, &str); 3] = [
    ("org.freedesktop.appearance", "reduced-motion"),
    ("org.gnome.desktop.interface", "enable-animations"),
    ("org.kde.kdeglobals.KDE", "AnimationDurationFactor"),
];

static IS_REDUCED: AtomicBool = AtomicBool::new(false);

/// False until the desktop has answered.
pub fn is_reduced() -> bool {
    static WATCH: Once = Once::new();
    WATCH.call_once(|| dbus::in_background(watch));
    IS_REDUCED.load(Relaxed)
}

async fn watch(bus: Connection) -> zbus::Result<()> {
    let portal = Proxy::new(
        &bus,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings",
    )
    .await?;
    let mut changes = portal.receive_signal("SettingChanged").await?;
    let groups = SETTINGS.map(|(group, _)| group).to_vec();
    let all: HashMap<String, HashMap<String, OwnedValue>> = portal.call("ReadAll", &groups).await?;
    let mut wishes = SETTINGS.map(|(group, key)| {
        let value = all.get(group).and_then(|values| values.get(key));
        value.is_some_and(|value| asks_for_less(value))
    });
    loop {
        IS_REDUCED.store(wishes.contains(&true), Relaxed);
        let Some(change) = changes.next().await else {
            return Ok(());
        };
        let (group, key, value): (String, String, OwnedValue) = change.body().deserialize()?;
        if let Some(index) = SETTINGS.iter().position(|it| *it == (&*group, &*key)) {
            wishes[index] = asks_for_less(&value);
        }
    }
}

/// Each of the settings has a type of its own.
fn asks_for_less(value: &Value) -> bool {
    match value {
        Value::U32(choice) => *choice == 1,
        Value::Bool(animates) => !animates,
        Value::Str(factor) => factor.parse() == Ok(0.0_f32),
        _ => false,
    }
}
