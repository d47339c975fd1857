//! Gives the page's picture a whole address, without which a chat app shows no preview of a link.

use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};

use crate::server::PublicUrl;

const PICTURE: &str = "property=\"og:image\" content=\"";

/// What the server knows of its own address.
pub struct Site {
    pub public_url: Option<PublicUrl>,
    pub has_tls: bool,
}

impl Site {
    /// Returns `page` with its picture's address made whole, or `None` if it has no picture.
    pub fn with_picture(&self, page: &str, request: &HeaderMap) -> Option<String> {
        let (before, after) = page.split_once(&format!("{PICTURE}./"))?;
        let folder = self.public_url.as_ref().map(ToString::to_string).or_else(|| {
            // An authority has no quote or angle bracket, so it cannot leave the attribute.
            let host = Authority::try_from(request.get(header::HOST)?.as_bytes()).ok()?;
            let is_secure = request.get("x-forwarded-proto").is_some_and(|it| it == "https");
            Some(format!("{}://{host}", if self.has_tls || is_secure { "https" } else { "http" }))
        })?;
        Some(format!("{before}{PICTURE}{folder}/{after}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picture(public_url: Option<&str>, headers: &[(&'static str, &str)]) -> Option<String> {
        let site = Site { public_url: public_url.map(|it| it.parse().unwrap()), has_tls: false };
        let headers = headers.iter().map(|it| (it.0.parse().unwrap(), it.1.parse().unwrap()));
        let page = site.with_picture(&format!("{PICTURE}./p.png"), &headers.collect())?;
        Some(page[PICTURE.len()..].into())
    }

    #[test]
    fn the_picture_is_where_the_link_led_and_a_host_cannot_inject_markup() {
        let (host, tunnel) = (("host", "a.example:81"), ("x-forwarded-proto", "https"));
        assert_eq!(picture(None, &[host]).unwrap(), "http://a.example:81/p.png");
        assert_eq!(picture(None, &[host, tunnel]).unwrap(), "https://a.example:81/p.png");
        let public = Some("https://b.example/game");
        assert_eq!(picture(public, &[host]).unwrap(), "https://b.example/game/p.png");
        assert_eq!(picture(None, &[("host", "a\"><script>")]), None);
    }
}
