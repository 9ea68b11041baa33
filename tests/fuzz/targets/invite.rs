//! Whatever is pasted as an invite.
#![no_main]

use bulwark_transport::Invite;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Ok(invite) = String::from_utf8_lossy(data).parse::<Invite>() else {
        return;
    };
    // It is shown, passed on, and put into a request.
    let text = invite.to_string();
    assert!(text.len() <= 1024 && text.bytes().all(|byte| byte.is_ascii_graphic()));
    assert_eq!(Invite::new(invite.room, invite.ways()).as_ref(), Ok(&invite));
    for copy in [text, invite.link_from("https://a.example/play/")] {
        assert_eq!(copy.parse::<Invite>().map(|copy| copy.room), Ok(invite.room));
    }
});
