//! The STUN and TURN servers that help WebRTC past routers.

use matchbox_socket::RtcIceServerConfig;
use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};

use crate::{Error, Flaw};

const MAX_SERVERS: usize = 8;
const MAX_URL_BYTES: usize = 512;

/// STUN and TURN servers. The default is none, so that nobody else is contacted.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct IceServers {
    as_given: Vec<String>,
    urls: Vec<String>,
    /// The user and password. matchbox has one pair for all servers.
    login: Option<(String, String)>,
}

/// Without the login, so that no log holds a password.
impl std::fmt::Debug for IceServers {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_tuple("IceServers").field(&self.urls).finish()
    }
}

impl IceServers {
    /// Two public STUN servers.
    pub fn public_stun() -> Self {
        let urls = [
            "stun:stun.cloudflare.com:3478",
            "stun:stun.l.google.com:19302",
        ];
        let urls = urls.map(String::from).to_vec();
        Self {
            as_given: urls.clone(),
            urls,
            login: None,
        }
    }

    /// Whether there are no servers.
    pub fn is_empty(&self) -> bool {
        self.urls.is_empty()
    }

    /// These servers and, if there is room, a STUN server at `HOST:PORT`.
    pub(crate) fn with_stun(&self, address: &str) -> Self {
        let (mut servers, url) = (self.clone(), format!("stun:{address}"));
        if !servers.urls.contains(&url) {
            let _ = servers.add(&url);
        }
        servers
    }

    /// Each server as `HOST:PORT`. A TURN server answers STUN too.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn hosts_and_ports(&self) -> impl Iterator<Item = String> {
        let addresses = self.urls.iter().filter_map(|url| url.split_once(':'));
        addresses.map(|(_, address)| {
            let port = if address.contains(':') { "" } else { ":3478" };
            format!("{address}{port}")
        })
    }

    pub(crate) fn for_matchbox(&self) -> RtcIceServerConfig {
        let (username, credential) = self.login.clone().unzip();
        RtcIceServerConfig {
            urls: self.urls.clone(),
            username,
            credential,
        }
    }

    fn add(&mut self, text: &str) -> Result<(), Flaw> {
        if text.len() > MAX_URL_BYTES || self.urls.len() == MAX_SERVERS {
            return Err(Flaw::IceLimit);
        }
        let (scheme, rest) = text.trim().split_once(':').ok_or(Flaw::NoScheme)?;
        let (scheme, rest) = (scheme.to_ascii_lowercase(), rest.trim_start_matches("//"));
        let (login, address) = rest.rsplit_once('@').unwrap_or(("", rest));
        let address = address.to_ascii_lowercase();
        let address = address.trim_end_matches("?transport=udp");
        match scheme.as_str() {
            "stun" => {}
            "turn" if !address.contains('?') => self.log_in(login)?,
            "turn" | "turns" => return Err(Flaw::TurnOverTcp),
            _ => return Err(Flaw::IceScheme),
        }
        if address.contains('/') || address.parse::<crate::ServerUrl>().is_err() || !plain(address)
        {
            return Err(Flaw::IceAddress);
        }
        self.urls.push(format!("{scheme}:{address}"));
        self.as_given.push(text.to_owned());
        Ok(())
    }

    fn log_in(&mut self, login: &str) -> Result<(), Flaw> {
        // The last colon, because time-limited user names hold one themselves.
        let (user, password) = login
            .rsplit_once(':')
            .filter(|(user, password)| !user.is_empty() && !password.is_empty())
            .ok_or(Flaw::NoLogin)?;
        let decode = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let login = (decode(user), decode(password));
        if *self.login.get_or_insert_with(|| login.clone()) != login {
            return Err(Flaw::TwoLogins);
        }
        Ok(())
    }
}

/// Whether this is a bare `HOST[:PORT]`, which is all that a browser takes without throwing.
fn plain(address: &str) -> bool {
    address.parse::<std::net::SocketAddr>().is_ok()
        || (address.matches(':').count() <= 1
            && address
                .chars()
                .all(|mark| mark.is_ascii_alphanumeric() || ".-:".contains(mark)))
}

impl TryFrom<Vec<String>> for IceServers {
    type Error = Error;

    /// Takes `stun:HOST:PORT` and `turn:USER:PASSWORD@HOST:PORT`.
    fn try_from(urls: Vec<String>) -> Result<Self, Error> {
        let mut servers = Self::default();
        urls.iter()
            .try_for_each(|url| servers.add(url))
            .map_err(Error::BadIce)?;
        Ok(servers)
    }
}

impl From<IceServers> for Vec<String> {
    fn from(servers: IceServers) -> Self {
        servers.as_given
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(urls: &[&str]) -> Result<IceServers, Error> {
        urls.iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>()
            .try_into()
    }

    #[test]
    fn credentials_leave_the_url() {
        let urls = [
            " STUN:A.example:3478",
            "turn://17:Ann:p%3A@ss@b.example:3478?transport=udp",
        ];
        let config = parse(&urls).unwrap().for_matchbox();
        assert_eq!(config.urls, ["stun:a.example:3478", "turn:b.example:3478"]);
        assert_eq!(config.username.as_deref(), Some("17:Ann"));
        assert_eq!(config.credential.as_deref(), Some("p:@ss"));
    }

    #[test]
    fn every_server_can_be_asked_for_stun() {
        let servers = parse(&["stun:a.example", "turn:u:p@b.example:9"]).unwrap();
        let servers = servers.with_stun("[fd00::1]:7").with_stun("[fd00::1]:7");
        let asked: Vec<_> = servers.hosts_and_ports().collect();
        assert_eq!(asked, ["a.example:3478", "b.example:9", "[fd00::1]:7"]);
    }

    #[test]
    fn the_default_contacts_nobody() {
        assert!(IceServers::default().for_matchbox().urls.is_empty());
    }

    #[test]
    fn unusable_servers_are_refused_with_the_cause() {
        for (urls, cause) in [
            (&["a.example:3478"][..], "neither"),
            (&["turn:a.example:3478"], "user and a password"),
            (&["turns:u:p@a.example"], "UDP only"),
            (&["stun:a.example:port"], "not valid"),
            (&["stun:a example"], "not valid"),
            (&["turn:u:p@a.example", "turn:u:q@b.example"], "share one"),
            (&["stun:a.example"; 9], "at most 8"),
        ] {
            let message = parse(urls).unwrap_err().to_string();
            assert!(message.contains(cause), "{urls:?}: {message}");
        }
    }
}
