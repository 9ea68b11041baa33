//! Which HTTP proxy the environment names, read as curl reads it.

use std::{fmt, net::IpAddr, sync::LazyLock};

use base64::{Engine, prelude::BASE64_STANDARD as BASE64};
use hyper::Uri;
use ipnet::IpNet;
use percent_encoding::percent_decode_str;

pub(super) static PROXIES: LazyLock<Proxies> =
    LazyLock::new(|| Proxies::read(|name| std::env::var(name).ok()));

/// The proxy for servers on the internet, without its login.
pub(crate) fn proxy_address() -> Option<String> {
    PROXIES
        .choose("internet.invalid", true)
        .map(Proxy::to_string)
}

/// It has no `Debug`, so that no log gets its login.
pub(super) struct Proxy {
    pub(super) host: String,
    pub(super) port: u16,
    /// `USER:PASSWORD` in base 64.
    pub(super) login: Option<String>,
}

impl Proxy {
    /// Reads `[http://][USER:PASSWORD@]HOST[:PORT]`.
    fn parse(text: &str) -> Option<Self> {
        let (scheme, rest) = text
            .trim()
            .split_once("://")
            .unwrap_or(("http", text.trim()));
        let (login, place) = rest
            .rsplit_once('@')
            .map_or((None, rest), |(login, place)| (Some(login), place));
        let uri: Uri = format!("http://{place}").parse().ok()?;
        scheme.eq_ignore_ascii_case("http").then_some(Self {
            host: uri.host()?.to_owned(),
            port: uri.port_u16().unwrap_or(80),
            login: login.map(|login| BASE64.encode(percent_decode_str(login).collect::<Vec<_>>())),
        })
    }
}

impl fmt::Display for Proxy {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.host, self.port)
    }
}

pub(super) struct Proxies {
    https: Option<Proxy>,
    http: Option<Proxy>,
    all: Option<Proxy>,
    exceptions: String,
}

impl Proxies {
    fn read(variable: impl Fn(&str) -> Option<String>) -> Self {
        let value = |name: &str| {
            let values = [name, &name.to_uppercase()].map(&variable);
            values.into_iter().flatten().find(|value| !value.is_empty())
        };
        let proxy = |name| Proxy::parse(&value(name)?);
        Self {
            https: proxy("https_proxy"),
            http: proxy("http_proxy"),
            all: proxy("all_proxy"),
            exceptions: value("no_proxy").unwrap_or_default().to_lowercase(),
        }
    }

    /// A websocket is tunnelled with or without TLS, so either variable serves if the other is unset.
    pub(super) fn choose(&self, host: &str, secure: bool) -> Option<&Proxy> {
        let mut exceptions =
            self.exceptions
                .split([',', ' '])
                .chain(["localhost", "127.0.0.0/8", "::1"]);
        if exceptions.any(|exception| covers(exception, host)) {
            return None;
        }
        let order = match secure {
            true => [&self.https, &self.all, &self.http],
            false => [&self.http, &self.all, &self.https],
        };
        order.into_iter().flatten().next()
    }
}

/// An exception is `*`, an address, a network, or a domain with all that is under it.
fn covers(exception: &str, host: &str) -> bool {
    let domain = exception.trim_start_matches(['*', '.']);
    exception == "*"
        || match (ip_of(host), exception.parse::<IpNet>()) {
            (Some(address), Ok(network)) => network.contains(&address),
            (Some(address), Err(_)) => ip_of(exception) == Some(address),
            (None, _) => !domain.is_empty() && format!(".{host}").ends_with(&format!(".{domain}")),
        }
}

pub(super) fn ip_of(host: &str) -> Option<IpAddr> {
    host.trim_matches(['[', ']']).parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn proxies(variables: &[(&str, &str)]) -> Proxies {
        Proxies::read(|name| Some(variables.iter().find(|pair| pair.0 == name)?.1.to_owned()))
    }

    fn chosen(proxies: &Proxies, host: &str, secure: bool) -> Option<String> {
        proxies.choose(host, secure).map(Proxy::to_string)
    }

    #[test]
    fn each_variable_is_read_in_either_case_and_socks_is_passed_over() {
        let both = proxies(&[
            ("http_proxy", "plain:1"),
            ("https_proxy", ""),
            ("HTTPS_PROXY", " HTTP://ann:p@ss%21@safe/ "),
        ]);
        assert_eq!(chosen(&both, "a.example", false).unwrap(), "plain:1");
        assert_eq!(chosen(&both, "[2a00::1]", true).unwrap(), "safe:80");
        assert_eq!(both.https.unwrap().login, Some(BASE64.encode("ann:p@ss!")));
        let one = proxies(&[("HTTPS_PROXY", "safe:2"), ("ALL_PROXY", "socks5://other:3")]);
        assert_eq!(chosen(&one, "a.example", false).unwrap(), "safe:2");
    }

    #[test]
    fn this_machine_and_the_exceptions_have_no_proxy() {
        let some = proxies(&[
            ("all_proxy", "p:1"),
            ("NO_PROXY", ".Near.example, 11.0.0.0/8,2a00::1,"),
        ]);
        for host in [
            "localhost",
            "127.0.0.1",
            "[::1]",
            "near.example",
            "a.near.example",
            "11.0.0.1",
            "[2a00::1]",
        ] {
            assert_eq!(chosen(&some, host, false), None, "{host}");
        }
        for host in ["linear.example", "12.0.0.1", "[2a00::2]"] {
            assert!(chosen(&some, host, false).is_some(), "{host}");
        }
        let all = proxies(&[("all_proxy", "p:1"), ("no_proxy", "*")]);
        assert_eq!(chosen(&all, "12.0.0.1", true), None);
    }
}
